/** Animates a move that the API has played. */
import { DIRECTIONS } from "../directions.js";
import { drawTile } from "./tiles.js";

/** @import { Board, Step } from "../api/client.js" */

const SLIDE_MS = 130;
const MAX_ANIMATED_CELLS = 144;

/**
 * The cells that hold tiles, one line of the move after another.
 * @type {(board: Board, vertical: boolean) => number[][]}
 */
function tilesInLines(board, vertical) {
  const cells = board.flatMap((values, row) => values.flatMap((value, column) => (value ? [[row, column]] : [])));
  return vertical ? cells.sort((a, b) => a[1] - b[1]) : cells;
}

/**
 * Tiles keep their order in a line, so each one after the move is the next one before it, or the next two if merged.
 * @type {(root: HTMLElement, before: Board, step: Step) => void}
 */
export function animateMove(root, before, step) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isCalm || before.length * before[0].length > MAX_ANIMATED_CELLS) return;
  const vertical = DIRECTIONS[step.move].down !== 0;
  const sources = tilesInLines(before, vertical);
  for (const [row, column] of tilesInLines(step.grid, vertical)) {
    const cell = root.querySelectorAll("tr")[row].cells[column];
    const tile = cell.children[0];
    /** @type {(moving: Element, from: number[]) => Animation} */
    const slide = (moving, [fromRow, fromColumn]) => {
      const distance = (/** @type {number} */ cells) => `calc(${cells} * var(--pitch))`;
      const translate = [`${distance(fromColumn - column)} ${distance(fromRow - row)}`, "0 0"];
      return moving.animate({ translate }, { duration: SLIDE_MS, easing: "ease-out" });
    };
    if (!tile.classList.contains("merged")) {
      slide(tile, sources.splice(0, 1)[0]);
      continue;
    }
    for (const from of sources.splice(0, 2)) {
      const half = Object.assign(drawTile(before[from[0]][from[1]]), { ariaHidden: "true" });
      slide(cell.appendChild(half), from).onfinish = () => half.remove();
    }
    tile.animate({ scale: [0, 1.12, 1] }, { delay: SLIDE_MS, duration: SLIDE_MS, fill: "backwards" });
  }
}
