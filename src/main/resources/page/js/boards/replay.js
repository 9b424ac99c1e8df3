import { DIRECTIONS } from "../directions.js";
import { create, markUsable, onClick, part, setHeadline } from "../dom.js";
import { counted } from "../words.js";
import { animateMove } from "./motion.js";
import { drawBoard } from "./tiles.js";
import { describeSolution } from "./verdict.js";

/** @import { Solution } from "./verdict.js" */

/** The Solution view: the winning moves, one at a time. */
export class Replay {
  #root;
  /** @type {Solution | undefined} */
  #solution;
  #played = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.controls = part(root, "solution");
    onClick(root, "back", () => this.#goTo(this.#played - 1));
    onClick(root, "forward", () => this.#goTo(this.#played + 1));
  }

  load(/** @type {Solution} */ solution) {
    this.#solution = solution;
    this.#played = 0;
    const moves = solution.steps.map(({ move }, index) => {
      return { ariaLabel: `Move ${index + 1}: ${DIRECTIONS[move].name}`, textContent: DIRECTIONS[move].glyph };
    });
    const stops = [{ ariaLabel: "Start", textContent: "•" }, ...moves].map((stop, index) =>
      create("li", {}, create("button", { ...stop, onclick: () => this.#goTo(index) })),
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
    if (!this.#solution) return undefined;
    const { steps } = this.#solution;
    const step = this.#played > 0 ? steps[this.#played - 1] : undefined;
    const table = drawBoard(step ?? this.#solution);
    part(this.#root, "frame").replaceChildren(table);
    setHeadline(this.#root, ...describeSolution(this.#solution));
    const title = step ? `Move ${this.#played} of ${steps.length}: ${DIRECTIONS[step.move].name}` : "The start";
    const merges = step?.merged.length ? `${counted(step.merged.length, "merge")}, marked with +.` : "No merge.";
    const detail = step ? merges : `${counted(steps.length, "move")} to go.`;
    part(this.#root, "step").replaceChildren(create("b", {}, title), " ", detail);
    for (const [index, stop] of part(this.controls, "trail").querySelectorAll("button").entries()) {
      stop.ariaCurrent = index === this.#played ? "step" : null;
    }
    markUsable(part(this.#root, "back"), this.#played > 0);
    markUsable(part(this.#root, "forward"), this.#played < steps.length);
    return table;
  }

  #goTo(/** @type {number} */ played) {
    if (!this.#solution || played < 0 || played > this.#solution.steps.length) return;
    const { grid, steps } = this.#solution;
    const isNext = played === this.#played + 1;
    this.#played = played;
    const table = this.render();
    if (table && isNext) animateMove(table, steps[played - 2]?.grid ?? grid, steps[played - 1]);
  }
}
