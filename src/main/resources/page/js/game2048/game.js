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

/**
 * The Play view. The store holds the moves, and the API gives the boards that they lead to.
 * @param {HTMLElement} root
 * @param {Store} store
 */
export function createGame(root, store) {
  /** @type {Step[]} One for each of the store's moves, those that were undone too. */
  let boards = [];
  const latest = new Latest();
  /** @type {Solution | undefined} */
  let solution;
  /** @type {string[]} Moves that are pressed but not yet answered. */
  let waiting = [];

  const controls = part(root, "play");
  const board = () => (boards[movesPlayed() - 1] ?? solution)?.grid ?? [];
  const largestTile = () => Math.max(...board().flat());
  const isOver = () => !solution || hasMatched(solution, largestTile()) || movesPlayed() >= solution.maxMoves;
  onChoice(part(root, "pad"), (move) => press(move));
  onSwipe(part(root, "frame"), (move) => controls.hidden || press(move));
  onClick(root, "take-back", () => takeBack());
  onClick(root, "restart", () => goTo(0));

  /** @type {(solution: Solution, signal: AbortSignal) => Promise<void>} */
  async function load(loaded, signal) {
    const { moves, endsOn } = store.view;
    boards = moves ? await playMoves(loaded.grid, moves, signal) : [];
    solution = loaded;
    if (!endsOn) return;
    const isOfThisCase = sameBoard(endsOn, boards.at(-1)?.grid) && boards.length <= solution.maxMoves;
    store.setView({ moves: isOfThisCase ? moves : "", endsOn: undefined });
  }

  function canUndo(/** @type {Way} */ way) {
    return Boolean(way === "undos" ? movesPlayed() + waiting.length : store.view.undone);
  }

  function undo(/** @type {Way} */ way) {
    if (way === "undos") takeBack(store.view.moves?.length);
    else goTo(movesPlayed() + 1, store.view.moves?.length);
  }

  function stopWaiting() {
    latest.cancel();
    waiting = [];
  }

  /** @returns {boolean} whether the key meant something here */
  function onKey(/** @type {string} */ key) {
    const move = letterOfKey(key);
    if (move) press(move);
    if (key === "Backspace") takeBack();
    return Boolean(move) || key === "Backspace";
  }

  function render() {
    if (!solution) return;
    const steps = boards.slice(0, movesPlayed());
    part(root, "frame").replaceChildren(drawBoard(steps.at(-1) ?? solution));
    setHeadline(root, ...describeGame(solution, largestTile(), steps.length));
    const slots = Array.from({ length: solution.maxMoves }, (_, index) => {
      const step = steps.at(index);
      if (!step) return create("li", { className: "unused", ariaHidden: "true" }, `${index + 1}`);
      return create("li", { ariaLabel: messages.directions[step.move] }, DIRECTIONS[step.move].glyph);
    });
    part(controls, "trail").replaceChildren(...slots);
    for (const button of part(root, "pad").children) setEnabled(button, !isOver());
    for (const name of ["take-back", "restart"]) setEnabled(part(root, name), steps.length > 0);
  }

  function movesPlayed() {
    const { moves = "", undone = 0 } = store.view;
    return moves.length - undone;
  }

  function press(/** @type {string} */ move) {
    if (waiting.push(move) > 1) return;
    latest.run(playWaiting, (error) => {
      const [failed] = waiting.splice(0);
      store.reportOutage(error, () => press(failed));
    });
  }

  async function playWaiting(/** @type {AbortSignal} */ signal) {
    while (waiting.length > 0 && !isOver()) {
      const before = board();
      const [step] = await playMoves(before, waiting[0], signal);
      waiting.shift();
      store.dropOutage();
      if (sameBoard(before, step.grid)) {
        if (!controls.hidden) setHeadline(root, ...messages.boards.idle(step.move));
        continue;
      }
      boards = [...boards.slice(0, movesPlayed()), step];
      store.setView({ moves: boards.map(({ move }) => move).join(""), undone: 0 });
      if (!controls.hidden) animateMove(root, before, step);
    }
    waiting = [];
  }

  function takeBack(/** @type {number | undefined} */ kept = undefined) {
    goTo(Math.max(movesPlayed() - (waiting.length > 0 ? 0 : 1), 0), kept);
  }

  /** Goes to the board after so many moves, and forgets the moves after the first `kept`. */
  function goTo(/** @type {number} */ played, kept = played) {
    stopWaiting();
    // A move that failed was meant for the board that has just gone.
    store.dropOutage();
    store.setView({ moves: store.view.moves?.slice(0, kept), undone: kept - played });
  }

  return { load, canUndo, undo, stopWaiting, onKey, render };
}

/** @type {(a: number[][], b: number[][] | undefined) => boolean} */
const sameBoard = (a, b) => JSON.stringify(a) === JSON.stringify(b);
