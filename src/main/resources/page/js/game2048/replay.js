import { DIRECTIONS } from "../directions.js";
import { create, onClick, part, setEnabled, setHeadline } from "../dom.js";
import { messages } from "../messages/language.js";
import { animateMove } from "./animation.js";
import { describeSolution } from "./headlines.js";
import { drawBoard } from "./tiles.js";

/** @import { Solution } from "./headlines.js" */

/** The Solution view: the winning moves, one at a time. */
export class Replay {
  #root;
  #store;
  /** @type {Solution | undefined} */
  #solution;

  constructor(/** @type {HTMLElement} */ root, /** @type {import("../state/store.js").Store} */ store) {
    this.#root = root;
    this.#store = store;
    this.controls = part(root, "solution");
    onClick(root, "back", () => this.#goTo(this.#played - 1));
    onClick(root, "forward", () => this.#goTo(this.#played + 1));
  }

  /** A search that runs out of time may not find the same moves again. */
  get #played() {
    return Math.min(this.#store.view.played ?? 0, this.#solution?.steps.length ?? 0);
  }

  load(/** @type {Solution} */ solution) {
    this.#solution = solution;
    const stops = ["•", ...solution.steps.map(({ move }) => DIRECTIONS[move].glyph)].map((glyph, index) =>
      create("li", {}, create("button", { onclick: () => this.#goTo(index) }, glyph)),
    );
    part(this.controls, "trail").replaceChildren(...stops);
  }

  /** @returns {boolean} whether the key meant something here */
  key(/** @type {string} */ key) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return false;
    this.#goTo(this.#played + (key === "ArrowLeft" ? -1 : 1));
    return true;
  }

  render() {
    if (!this.#solution) return;
    const { steps } = this.#solution;
    const step = this.#played > 0 ? steps[this.#played - 1] : undefined;
    part(this.#root, "frame").replaceChildren(drawBoard(step ?? this.#solution));
    setHeadline(this.#root, ...describeSolution(this.#solution));
    const [title, detail] = step
      ? messages.boards.atMove(this.#played, steps.length, step.move, step.merged.length)
      : messages.boards.atStart(steps.length);
    part(this.#root, "step").replaceChildren(create("b", {}, title), " ", detail);
    for (const [index, stop] of part(this.controls, "trail").querySelectorAll("button").entries()) {
      stop.ariaLabel = index ? messages.boards.nthMove(index - 1, steps[index - 1].move) : messages.boards.start;
      stop.ariaCurrent = index === this.#played ? "step" : null;
    }
    setEnabled(part(this.#root, "back"), this.#played > 0);
    setEnabled(part(this.#root, "forward"), this.#played < steps.length);
  }

  #goTo(/** @type {number} */ played) {
    if (!this.#solution || played < 0 || played > this.#solution.steps.length) return;
    const { grid, steps } = this.#solution;
    const isNext = played === this.#played + 1;
    this.#store.setView({ played });
    if (isNext) animateMove(this.#root, steps[played - 2]?.grid ?? grid, steps[played - 1]);
  }
}
