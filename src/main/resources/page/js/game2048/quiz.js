import { create } from "../dom.js";
import { messages } from "../messages/language.js";
import { describeSolution } from "./headlines.js";
import { drawBoard } from "./tiles.js";

/** @import { Solution } from "./headlines.js" */

// More would be too small to read on paper.
const MAX_CELLS_ACROSS = 30;
// The room for the working is about this much wider than tall.
const ASPECT = 1.3;

/** @type {(solution: Solution) => boolean} */
export const isLegible = ({ grid }) => Math.max(grid.length, grid[0].length) <= MAX_CELLS_ACROSS;

export const illegible = () => messages.boards.illegible(MAX_CELLS_ACROSS);

/** Every board of the solution if they fit on one page, else the last. */
function drawWorking(/** @type {Solution} */ solution) {
  const positions = [solution, ...solution.steps];
  const across = Math.max(Math.ceil(Math.sqrt(positions.length * ASPECT)), 3);
  const allFit = across * Math.max(solution.grid.length, solution.grid[0].length) <= MAX_CELLS_ACROSS;
  const captions = [
    messages.boards.start,
    ...solution.steps.map(({ move }, index) => messages.boards.nthMove(index, move)),
  ];
  const figure = (/** @type {number} */ index) =>
    create("figure", {}, create("figcaption", {}, captions[index]), drawBoard(positions[index]));
  const shown = allFit ? [...positions.keys()] : [positions.length - 1];
  const working = create("div", { className: "working" }, ...shown.map(figure));
  working.style.setProperty("--across", `${allFit ? across : 1}`);
  return working;
}

/** @type {(solution: Solution) => import("../editor/puzzle.js").Quiz} */
export function boardQuiz(solution) {
  const [answer, reason] = describeSolution(solution);
  const moves = solution.steps.map(({ move }) => move);
  return {
    task: messages.boards.task(solution.maxMoves),
    rules: messages.boards.rules,
    image: drawBoard(solution),
    blanks: messages.boards.blanks,
    answer,
    explanation: moves.length ? `${reason} ${messages.boards.working(moves)}` : reason,
    working: drawWorking(solution),
  };
}
