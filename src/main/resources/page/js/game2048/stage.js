import { solveBoard } from "../api/client.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { hasModifier, openDialog, part, setChoice } from "../dom.js";
import { markStale, showUnsolved } from "../editor/notices.js";
import { createCellEditor } from "./cell-editor.js";
import { createGame } from "./game.js";
import { boardQuiz, illegible, isLegible } from "./quiz.js";
import { createReplay } from "./replay.js";
import { boardText } from "./text.js";

/** @import { Puzzle, Stage } from "../editor/puzzle.js" */

const SCROLL_PX = 96;

/**
 * Shows a board in one of three views. Play and Solution need its answer, and Edit only its cells.
 * @type {Puzzle["createStage"]}
 */
export function createBoardStage(root, store) {
  const game = createGame(root, store);
  const replay = createReplay(root, store);
  const cellEditor = createCellEditor(root, store);
  const player = () => (store.mode === "play" ? game : replay);
  const activeGame = () => (store.mode === "play" && (store.solved || store.busy) ? game : undefined);
  // Keys work without a click on the board first, wherever they mean nothing else.
  document.addEventListener("keydown", (event) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea");
    if (root.hidden || !store.solved || isTaken || openDialog() || hasModifier(event) || store.mode === "edit") return;
    const way = DIRECTIONS[letterOfKey(event.key) ?? ""];
    if (event.shiftKey && way) part(root, "frame").scrollBy(way.right * SCROLL_PX, way.down * SCROLL_PX);
    else if (player().onKey(event.key)) event.preventDefault();
  });

  /** @type {Stage["solve"]} */
  async function solve(text, options, signal) {
    const solution = { ...(await solveBoard(text, options, signal)), maxMoves: Number(options.maxMoves) };
    const { grid } = solution;
    await game.load(solution, signal);
    replay.load(solution);
    return {
      text: boardText(grid),
      size: [grid.length, grid[0].length],
      quiz: () => boardQuiz(solution),
      unprintable: isLegible(solution) ? undefined : illegible,
    };
  }

  function render() {
    const { solved } = store;
    const isEditing = store.mode === "edit";
    const cells = isEditing ? cellEditor.readCells() : undefined;
    const isPresent = Boolean(solved || cells);
    setChoice(part(root, "modes"), store.mode);
    for (const mode of ["play", "solution", "edit"]) part(root, mode).hidden = mode !== store.mode;
    markStale(root, !isPresent);
    const { dataset } = part(root, "frame");
    if (!solved) game.stopWaiting();
    if (cells) cellEditor.render(cells);
    // An earlier board stands faded, and need not be drawn for each key.
    else if (solved || (!isEditing && dataset.mode !== store.mode)) player().render();
    dataset.mode = store.mode;
    if (!isPresent) showUnsolved(root, store);
  }

  return { solve, render, activeGame };
}
