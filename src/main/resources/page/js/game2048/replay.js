import { DIRECTIONS } from "../directions.js";
import { create, onClick, part, setEnabled, setHeadline } from "../dom.js";
import { messages } from "../messages/language.js";
import { animateMove } from "./animation.js";
import { describeSolution } from "./headlines.js";
import { drawBoard } from "./tiles.js";

/** @import { Solution } from "./headlines.js" */

/**
 * The Solution view: the winning moves, one at a time.
 * @param {HTMLElement} root
 * @param {import("../state/store.js").Store} store
 */
export function createReplay(root, store) {
  /** @type {Solution | undefined} */
  let solution;

  const controls = part(root, "solution");
  onClick(root, "back", () => goTo(position() - 1));
  onClick(root, "forward", () => goTo(position() + 1));

  /** A search that runs out of time may not find the same moves again. */
  function position() {
    return Math.min(store.view.played ?? 0, solution?.steps.length ?? 0);
  }

  function load(/** @type {Solution} */ loaded) {
    solution = loaded;
    const stops = ["•", ...solution.steps.map(({ move }) => DIRECTIONS[move].glyph)].map((glyph, index) =>
      create("li", {}, create("button", { onclick: () => goTo(index) }, glyph)),
    );
    part(controls, "trail").replaceChildren(...stops);
  }

  /** @returns {boolean} whether the key meant something here */
  function onKey(/** @type {string} */ key) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    goTo(position() + (key === "ArrowLeft" ? -1 : 1));
    return true;
  }

  function render() {
    if (!solution) return;
    const { steps } = solution;
    const step = position() > 0 ? steps[position() - 1] : undefined;
    part(root, "frame").replaceChildren(drawBoard(step ?? solution));
    setHeadline(root, ...describeSolution(solution));
    const [title, detail] = step
      ? messages.boards.atMove(position(), steps.length, step.move, step.merged.length)
      : messages.boards.atStart(steps.length);
    part(root, "step").replaceChildren(create("b", {}, title), " ", detail);
    for (const [index, stop] of part(controls, "trail").querySelectorAll("button").entries()) {
      stop.ariaLabel = index ? messages.boards.nthMove(index - 1, steps[index - 1].move) : messages.boards.start;
      stop.ariaCurrent = index === position() ? "step" : null;
    }
    setEnabled(part(root, "back"), position() > 0);
    setEnabled(part(root, "forward"), position() < steps.length);
  }

  function goTo(/** @type {number} */ played) {
    if (!solution || played < 0 || played > solution.steps.length) return;
    const { grid, steps } = solution;
    const isNext = played === position() + 1;
    store.setView({ played });
    if (isNext) animateMove(root, steps[played - 2]?.grid ?? grid, steps[played - 1]);
  }

  return { load, onKey, render };
}
