import { playMove } from "../api/client.js";
import { Latest } from "../api/latest.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { create, onChoice, onClick, part, setEnabled, setHeadline } from "../dom.js";
import { messages } from "../messages/language.js";
import { animateMove } from "./animation.js";
import { describeGame, hasMatched } from "./headlines.js";
import { onSwipe } from "./swipe.js";
import { drawBoard } from "./tiles.js";

/** @import { Step } from "../api/client.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Solution } from "./headlines.js" */

/** The Play view. The API makes each move; this keeps the boards that it returned. */
export class Game {
  /** @type {Step[]} */
  steps = [];
  #root;
  #store;
  #latest = new Latest();
  /** @type {Solution | undefined} */
  #solution;
  /** @type {string[]} Moves that are pressed but not yet answered. */
  #waiting = [];

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    this.controls = part(root, "play");
    onChoice(part(root, "pad"), (move) => this.#press(move));
    onSwipe(part(root, "frame"), (move) => this.controls.hidden || this.#press(move));
    onClick(root, "take-back", () => this.#takeBack());
    onClick(root, "restart", () => this.#rewindTo(0));
  }

  load(/** @type {Solution} */ solution) {
    const isSameGame = solution.maxMoves >= this.steps.length && sameBoard(solution.grid, this.#solution?.grid);
    this.#solution = solution;
    if (!isSameGame) this.steps = [];
  }

  stopWaiting() {
    this.#latest.cancel();
    this.#waiting = [];
  }

  /** @returns {boolean} whether the key meant something here */
  key(/** @type {string} */ key) {
    const move = letterOfKey(key);
    if (move) this.#press(move);
    if (key === "Backspace") this.#takeBack();
    return Boolean(move) || key === "Backspace";
  }

  render() {
    if (!this.#solution || this.controls.hidden) return undefined;
    const position = this.steps.at(-1) ?? this.#solution;
    const table = drawBoard(position);
    part(this.#root, "frame").replaceChildren(table);
    setHeadline(this.#root, ...describeGame(this.#solution, this.#largestTile(), this.steps.length));
    const slots = Array.from({ length: this.#solution.maxMoves }, (_, index) => {
      const step = this.steps.at(index);
      if (!step) return create("li", { className: "unused", ariaHidden: "true" }, `${index + 1}`);
      return create("li", { ariaLabel: messages.directions[step.move] }, DIRECTIONS[step.move].glyph);
    });
    part(this.controls, "trail").replaceChildren(...slots);
    for (const button of part(this.#root, "pad").children) setEnabled(button, !this.#isOver());
    for (const name of ["take-back", "restart"]) setEnabled(part(this.#root, name), this.steps.length > 0);
    return table;
  }

  #board() {
    return (this.steps.at(-1) ?? this.#solution)?.grid ?? [];
  }

  #largestTile() {
    return Math.max(...this.#board().flat());
  }

  #isOver() {
    if (!this.#solution) return true;
    return hasMatched(this.#solution, this.#largestTile()) || this.steps.length >= this.#solution.maxMoves;
  }

  #press(/** @type {string} */ move) {
    if (this.#waiting.push(move) > 1) return;
    this.#latest.run(
      (signal) => this.#playWaiting(signal),
      (error) => {
        const [failed] = this.#waiting.splice(0);
        this.#store.reportOutage(error, () => this.#press(failed));
      },
    );
  }

  async #playWaiting(/** @type {AbortSignal} */ signal) {
    while (this.#waiting.length > 0 && !this.#isOver()) {
      const before = this.#board();
      const step = await playMove(before, this.#waiting[0], signal);
      this.#waiting.shift();
      this.#store.dropOutage();
      if (sameBoard(before, step.grid)) {
        if (!this.controls.hidden) setHeadline(this.#root, ...messages.boards.idle(step.move));
        continue;
      }
      this.steps.push(step);
      const table = this.render();
      if (table) animateMove(table, before, step);
    }
    this.#waiting = [];
  }

  #takeBack() {
    this.#rewindTo(this.#waiting.length > 0 ? this.steps.length : -1);
  }

  #rewindTo(/** @type {number} */ end) {
    this.stopWaiting();
    this.steps = this.steps.slice(0, end);
    // A move that failed was meant for the board that has just gone.
    this.#store.dropOutage();
    this.render();
  }
}

/** @type {(a: number[][], b: number[][] | undefined) => boolean} */
const sameBoard = (a, b) => JSON.stringify(a) === JSON.stringify(b);
