import { playMove } from "../api/client.js";
import { Latest } from "../api/latest.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { create, markUsable, onChoice, onClick, part, setHeadline } from "../dom.js";
import { animateMove } from "./motion.js";
import { onSwipe } from "./swipe.js";
import { drawBoard } from "./tiles.js";
import { describeGame, hasMatched } from "./verdict.js";

/** @import { Step } from "../api/client.js" */
/** @import { Notices } from "../bench/notices.js" */
/** @import { Solution } from "./verdict.js" */

/** The Play view. The API makes each move; this keeps the boards that it returned. */
export class Game {
  #root;
  #notices;
  #latest = new Latest();
  /** @type {Solution | undefined} */
  #solution;
  /** @type {Step[]} */
  #steps = [];
  /** @type {string[]} Moves that are pressed but not yet answered. */
  #waiting = [];

  /**
   * @param {HTMLElement} root
   * @param {Notices} notices
   */
  constructor(root, notices) {
    this.#root = root;
    this.#notices = notices;
    this.controls = part(root, "play");
    onChoice(part(root, "pad"), (move) => this.#press(move));
    onSwipe(part(root, "frame"), (move) => this.controls.hidden || this.#press(move));
    onClick(root, "undo", () => this.#undo());
    onClick(root, "restart", () => this.#rewindTo(0));
  }

  load(/** @type {Solution} */ solution) {
    const isSameGame = solution.maxMoves >= this.#steps.length && sameBoard(solution.grid, this.#solution?.grid);
    this.#stopWaiting();
    this.#solution = solution;
    if (!isSameGame) this.#steps = [];
  }

  /** @returns {boolean} whether the key meant something here */
  key(/** @type {string} */ key) {
    const move = letterOfKey(key);
    if (move) this.#press(move);
    if (key === "Backspace") this.#undo();
    return Boolean(move) || key === "Backspace";
  }

  render() {
    if (!this.#solution || this.controls.hidden) return undefined;
    const position = this.#steps.at(-1) ?? this.#solution;
    const table = drawBoard(position);
    part(this.#root, "frame").replaceChildren(table);
    setHeadline(this.#root, ...describeGame(this.#solution, this.#largestTile(), this.#steps.length));
    const slots = Array.from({ length: this.#solution.maxMoves }, (_, index) => {
      const step = this.#steps.at(index);
      if (!step) return create("li", { className: "unused", ariaHidden: "true" }, `${index + 1}`);
      return create("li", { ariaLabel: DIRECTIONS[step.move].name }, DIRECTIONS[step.move].glyph);
    });
    part(this.controls, "trail").replaceChildren(...slots);
    for (const button of part(this.#root, "pad").children) markUsable(button, !this.#isOver());
    for (const name of ["undo", "restart"]) markUsable(part(this.#root, name), this.#steps.length > 0);
    return table;
  }

  #board() {
    return (this.#steps.at(-1) ?? this.#solution)?.grid ?? [];
  }

  #largestTile() {
    return Math.max(...this.#board().flat());
  }

  #isOver() {
    if (!this.#solution) return true;
    return hasMatched(this.#solution, this.#largestTile()) || this.#steps.length >= this.#solution.maxMoves;
  }

  #press(/** @type {string} */ move) {
    if (this.#waiting.push(move) > 1) return;
    this.#latest.run(
      (signal) => this.#playWaiting(signal),
      (error) => {
        const [failed] = this.#waiting.splice(0);
        this.#notices.outage(error.message, () => this.#press(failed));
      },
    );
  }

  async #playWaiting(/** @type {AbortSignal} */ signal) {
    while (this.#waiting.length > 0 && !this.#isOver()) {
      const before = this.#board();
      const step = await playMove(before, this.#waiting[0], signal);
      this.#waiting.shift();
      this.#notices.clearOutage();
      if (sameBoard(before, step.grid)) {
        const idle = `Nothing can move ${DIRECTIONS[step.move].name}, so that move is not counted.`;
        if (!this.controls.hidden) setHeadline(this.#root, "Try another way", idle);
        continue;
      }
      this.#steps.push(step);
      const table = this.render();
      if (table) animateMove(table, before, step);
    }
    this.#waiting = [];
  }

  #undo() {
    this.#rewindTo(this.#waiting.length > 0 ? this.#steps.length : -1);
  }

  #rewindTo(/** @type {number} */ end) {
    this.#stopWaiting();
    this.#steps = this.#steps.slice(0, end);
    this.render();
  }

  #stopWaiting() {
    this.#latest.cancel();
    this.#waiting = [];
  }
}

/** @type {(a: number[][], b: number[][] | undefined) => boolean} */
const sameBoard = (a, b) => JSON.stringify(a) === JSON.stringify(b);
