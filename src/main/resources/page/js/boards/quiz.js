import { DIRECTIONS } from "../directions.js";
import { create } from "../dom.js";
import { counted } from "../words.js";
import { drawBoard } from "./tiles.js";
import { describeSolution } from "./verdict.js";

/** @import { Solution } from "./verdict.js" */

// More would be too small to read on paper.
const MOST_CELLS_ACROSS = 30;
// The room for the working is about this much wider than tall.
const ASPECT = 1.3;

/** Every board of the solution if they fit on one page, else the last. */
function drawWorking(/** @type {Solution} */ solution) {
  const positions = [solution, ...solution.steps];
  const across = Math.max(Math.ceil(Math.sqrt(positions.length * ASPECT)), 3);
  const allFit = across * Math.max(solution.grid.length, solution.grid[0].length) <= MOST_CELLS_ACROSS;
  const captions = ["Start", ...solution.steps.map(({ move }, index) => `Move ${index + 1}: ${DIRECTIONS[move].name}`)];
  const figure = (/** @type {number} */ index) =>
    create("figure", {}, create("figcaption", {}, captions[index]), drawBoard(positions[index]));
  const shown = allFit ? [...positions.keys()] : [positions.length - 1];
  const working = create("div", { className: "working" }, ...shown.map(figure));
  working.style.setProperty("--across", `${allFit ? across : 1}`);
  return working;
}

/** @type {(solution: Solution) => import("../bench/puzzle.js").Quiz} */
export function boardQuiz(solution) {
  const [answer, reason] = describeSolution(solution);
  const moves = solution.steps.map(({ move }) => DIRECTIONS[move].name).join(", ");
  return {
    task: `What is the largest tile that you can make in at most ${counted(solution.maxMoves, "move")}?`,
    rules: [
      "A move slides every tile up, down, left or right, as far as it goes.",
      "Two equal tiles that meet merge into one of twice the value, starting from the edge that they slide toward.",
      "A tile merges at most once in a move, and no new tiles appear.",
    ],
    picture: drawBoard(solution),
    blanks: ["Largest tile", "Moves"],
    answer,
    explanation: moves ? `${reason} Move ${moves}. A + marks each merge.` : reason,
    working: drawWorking(solution),
  };
}
