/** Starts the page, and wires up what the two puzzles share: the tabs, the link and the tools. */
import { setUpConnectionDialog, showConnectionDialog } from "./api/connection.js";
import { Bench } from "./bench/bench.js";
import { GAME_2048 } from "./boards/puzzle.js";
import { markChoice, onChoice, onClick, part } from "./dom.js";
import { fragmentOf, parseFragment } from "./link.js";
import { SAFE_ZONES } from "./maps/puzzle.js";
import { fillSheet } from "./sheet.js";
import { Statement } from "./statement.js";

/** @import { Case } from "./link.js" */

const TOAST_MS = 4000;

const benches = [GAME_2048, SAFE_ZONES].map((puzzle) => new Bench(puzzle, updateAddressBar));
let active = benches[0];
let toastTimer = 0;

const fragment = () => active.shown && fragmentOf(active.puzzle.name, active.shown);

function updateAddressBar() {
  const wanted = fragment() ?? `#puzzle=${active.puzzle.name}`;
  if (wanted !== location.hash) history.replaceState(null, "", wanted);
}

/** @type {(name: string | undefined, linked?: Case) => void} */
function turnTo(name, linked) {
  active = benches.find((bench) => bench.puzzle.name === name) ?? benches[0];
  for (const bench of benches) bench.root.hidden = bench !== active;
  markChoice(part(document, "puzzles"), active.puzzle.name);
  document.title = `${active.puzzle.title} · Gridsolver`;
  if (linked || !active.isOpened) active.open(linked ?? {});
  if (!linked) updateAddressBar();
}

function followLink() {
  const { puzzle, linked } = parseFragment(location.hash);
  turnTo(puzzle, linked);
}

function toast(/** @type {string} */ message) {
  const element = part(document, "toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => element.replaceChildren(), TOAST_MS);
}

async function copyLink() {
  if (!active.shown) return toast("Solve a case first.");
  if (!fragment()) return toast("This case is too large for a link. A generated one fits at any size.");
  updateAddressBar();
  try {
    await navigator.clipboard.writeText(location.origin + location.pathname + location.hash);
    toast("Link copied.");
  } catch {
    toast("The browser would not copy it. The link is in the address bar.");
  }
}

const statement = new Statement((sample) => active.open(sample));
onChoice(part(document, "puzzles"), turnTo);
onClick(document, "show-statement", () => statement.show(active.puzzle.problemNumber(active.shown?.maxMoves)));
onClick(document, "copy-link", copyLink);
onClick(document, "print", () => (active.shown ? print() : toast("Solve a case first.")));
onClick(document, "show-connection", showConnectionDialog);
setUpConnectionDialog(() => {
  for (const bench of benches) bench.notices.retry();
});
addEventListener("beforeprint", () => fillSheet(active.puzzle.title, active.shown));
addEventListener("hashchange", followLink);
followLink();
