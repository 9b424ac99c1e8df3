/** Copy link and Print quiz. Both act on the case in the box, and wait for its answer if there is none yet. */
import { onClick, part } from "./dom.js";
import { fragmentOf } from "./link.js";
import { messages } from "./messages/language.js";
import { fillSheet } from "./sheet.js";

/** @import { Editor } from "./editor/editor.js" */
/** @import { Solved } from "./editor/puzzle.js" */

const TOAST_MS = 4000;

let toastTimer = 0;

function toast(/** @type {string} */ message, fades = true) {
  const element = part(document, "toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  if (fades) toastTimer = window.setTimeout(() => element.replaceChildren(), TOAST_MS);
}

/** @type {(solved: Solved, editor: Editor) => Promise<void>} */
async function copyLink({ text }, { puzzle, store }) {
  const fragment = fragmentOf(puzzle.name, { ...store.history.present, text });
  if (!fragment) return toast(messages.tooLargeForLink);
  try {
    await navigator.clipboard.writeText(location.origin + location.pathname + fragment);
    toast(messages.linkCopied);
  } catch {
    toast(messages.copyBlocked);
  }
}

/** @type {(solved: Solved) => void} */
function printQuiz({ unprintable }) {
  if (!unprintable || confirm(`${unprintable()} ${messages.printAnyway}`)) print();
}

/** @param {() => Editor} active */
export function setUpSharing(active) {
  let presses = 0;
  /** @type {(act: (solved: Solved, editor: Editor) => unknown, failureKey: "notCopied" | "notPrinted") => Promise<void>} */
  async function share(act, failureKey) {
    const [editor, press] = [active(), ++presses];
    toast(editor.store.solved && !editor.store.busy ? "" : messages.solvingFirst, false);
    const solved = await editor.settled();
    if (press !== presses) return;
    if (!solved || editor !== active()) return toast(messages[failureKey]);
    toast("");
    act(solved, editor);
  }
  onClick(document, "copy-link", () => share(copyLink, "notCopied"));
  onClick(document, "print", () => share(printQuiz, "notPrinted"));
  // The browser's own Print cannot be made to wait.
  addEventListener("beforeprint", () => {
    const { puzzle, caption, store } = active();
    fillSheet(messages.labels[puzzle.name], caption, store.solved?.quiz());
  });
}
