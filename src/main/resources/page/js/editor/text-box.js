import { onClick, part, setMessage, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { sharedEnds } from "../state/history.js";

/** @import { Mark } from "../api/errors.js" */
/** @import { Store } from "../state/store.js" */

// Laying out a longer text stalls the page, so it stays out of the box until it is asked for.
const MAX_SHOWN_LENGTH = 50_000;
// Past these, which the judge's largest map is within, it would freeze the page.
const [MAX_CHARACTERS, MAX_LINES] = [2_100_000, 25_000];

/** @type {(text: string) => boolean} */
const fitsTheBox = (text) => text.length <= MAX_CHARACTERS && text.split("\n", MAX_LINES + 1).length <= MAX_LINES;

/**
 * The box that shows the case as text.
 * @type {(root: HTMLElement, store: Store) => () => void}
 */
export function createTextBox(root, store) {
  let shownText = "";
  /** @type {Mark | undefined} */
  let shownMark;
  let run = { isDeleting: false };

  const box = typedPart(root, "text", HTMLTextAreaElement);
  const marker = part(root, "marker");
  // A step is a line that is typed, a stretch that is deleted, or whatever replaces a selection.
  box.addEventListener("beforeinput", ({ inputType, isComposing }) => {
    const isDeleting = inputType.startsWith("delete");
    const goesOn = /^(insertText|deleteContent)/.test(inputType) && box.selectionStart === box.selectionEnd;
    if (!isComposing && (!goesOn || isDeleting !== run.isDeleting)) run = { isDeleting };
  });
  box.addEventListener("input", () => {
    shownText = box.value;
    store.change({ text: shownText }, "text", run);
  });
  box.addEventListener("scroll", placeMarker);
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
    if (pasted.length <= MAX_SHOWN_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box;
    part(root, "solve").focus();
    store.change({ text: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) });
  });
  onClick(root, "unfold", () => {
    fill(true);
    box.focus();
  });
  onClick(root, "discard", () => {
    store.change({ text: "" }, "text");
    box.focus();
  });

  /** Even a hidden box takes seconds to hold a million lines, so a folded one is empty. */
  function fill(/** @type {boolean} */ isWanted) {
    const fits = fitsTheBox(shownText);
    const isOpen = isWanted && fits;
    box.value = isOpen ? shownText : "";
    part(root, "text-box").hidden = !isOpen;
    part(root, "folded").hidden = isOpen;
    part(root, "unfold").hidden = !fits;
  }

  /** Marks a place, and scrolls the box to it. */
  function point(/** @type {Mark | undefined} */ mark) {
    shownMark = mark;
    marker.hidden = !mark;
    if (!mark) return;
    if (part(root, "text-box").hidden) fill(true);
    if (part(root, "text-box").hidden) return;
    // The same text in the same type, unseen, puts the mark right whatever the widths of tabs and letters.
    const token = part(root, "marker-token");
    part(root, "marker-before").textContent = mark.before;
    token.textContent = mark.token || " ";
    const { clientWidth, clientHeight } = box;
    box.scrollTo(token.offsetLeft - clientWidth / 2, mark.line * marker.offsetHeight - clientHeight / 2);
    placeMarker();
  }

  function placeMarker() {
    if (!shownMark) return;
    marker.style.translate = `0 calc(${shownMark.line - 1} * 100% - ${box.scrollTop}px)`;
    marker.style.setProperty("--scrolled", `${box.scrollLeft}px`);
  }

  return function render() {
    const { text, inputError } = store;
    if (text !== shownText) {
      const caret = text.length - sharedEnds(shownText, text).tail;
      const isInUse = document.activeElement === box;
      shownText = text;
      fill(text.length <= MAX_SHOWN_LENGTH || isInUse);
      if (isInUse) box.setSelectionRange(caret, caret);
    }
    setMessage(part(root, "folded-size"), messages.longText(text.length));
    box.ariaInvalid = String(inputError?.field === "text");
    if (inputError?.mark !== shownMark) point(inputError?.mark);
  };
}
