import { playMoves } from "../api/client.js";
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
/** @import { Way } from "../state/history.js" */
/** @import { Solution } from "./headlines.js" */

/** The Play view. The store holds the moves, and the API gives the boards that they lead to. */
export class Game {
  /** @type {Step[]} One for each of the store's moves, those that were undone too. */
  #steps = [];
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
    onClick(root, "restart", () => this.#goTo(0));
  }

  /** @type {(solution: Solution, signal: AbortSignal) => Promise<void>} */
  async load(solution, signal) {
    const { moves, endsOn } = this.#store.view;
    this.#steps = moves ? await playMoves(solution.grid, moves, signal) : [];
    this.#solution = solution;
    if (!endsOn) return;
    const isOfThisCase = sameBoard(endsOn, this.#steps.at(-1)?.grid) && this.#steps.length <= solution.maxMoves;
    this.#store.setView({ moves: isOfThisCase ? moves : "", endsOn: undefined });
  }

  canUndo(/** @type {Way} */ way) {
    return Boolean(way === "undos" ? this.#played() + this.#waiting.length : this.#store.view.undone);
  }

  undo(/** @type {Way} */ way) {
    if (way === "undos") this.#takeBack(this.#store.view.moves?.length);
    else this.#goTo(this.#played() + 1, this.#store.view.moves?.length);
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
    if (!this.#solution) return;
    const steps = this.#steps.slice(0, this.#played());
    part(this.#root, "frame").replaceChildren(drawBoard(steps.at(-1) ?? this.#solution));
    setHeadline(this.#root, ...describeGame(this.#solution, this.#largestTile(), steps.length));
    const slots = Array.from({ length: this.#solution.maxMoves }, (_, index) => {
      const step = steps.at(index);
      if (!step) return create("li", { className: "unused", ariaHidden: "true" }, `${index + 1}`);
      return create("li", { ariaLabel: messages.directions[step.move] }, DIRECTIONS[step.move].glyph);
    });
    part(this.controls, "trail").replaceChildren(...slots);
    for (const button of part(this.#root, "pad").children) setEnabled(button, !this.#isOver());
    for (const name of ["take-back", "restart"]) setEnabled(part(this.#root, name), steps.length > 0);
  }

  #played() {
    const { moves = "", undone = 0 } = this.#store.view;
    return moves.length - undone;
  }

  #board() {
    return (this.#steps[this.#played() - 1] ?? this.#solution)?.grid ?? [];
  }

  #largestTile() {
    return Math.max(...this.#board().flat());
  }

  #isOver() {
    if (!this.#solution) return true;
    return hasMatched(this.#solution, this.#largestTile()) || this.#played() >= this.#solution.maxMoves;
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
      const [step] = await playMoves(before, this.#waiting[0], signal);
      this.#waiting.shift();
      this.#store.dropOutage();
      if (sameBoard(before, step.grid)) {
        if (!this.controls.hidden) setHeadline(this.#root, ...messages.boards.idle(step.move));
        continue;
      }
      this.#steps = [...this.#steps.slice(0, this.#played()), step];
      this.#store.setView({ moves: this.#steps.map(({ move }) => move).join(""), undone: 0 });
      if (!this.controls.hidden) animateMove(this.#root, before, step);
    }
    this.#waiting = [];
  }

  #takeBack(/** @type {number | undefined} */ kept = undefined) {
    this.#goTo(Math.max(this.#played() - (this.#waiting.length > 0 ? 0 : 1), 0), kept);
  }

  /** Goes to the board after so many moves, and forgets the moves after the first `kept`. */
  #goTo(/** @type {number} */ played, kept = played) {
    this.stopWaiting();
    // A move that failed was meant for the board that has just gone.
    this.#store.dropOutage();
    this.#store.setView({ moves: this.#store.view.moves?.slice(0, kept), undone: kept - played });
  }
}

/** @type {(a: number[][], b: number[][] | undefined) => boolean} */
const sameBoard = (a, b) => JSON.stringify(a) === JSON.stringify(b);
