/** The families that generate has, and their sizes. A test holds them to the API's. */
import { MAX_SIDE } from "./text.js";

/** @type {Record<string, number>} */
const MIN_SIDES = {
  "exact-moves": 1,
  "one-more-move": 2,
  random: 1,
  sparse: 1,
  "half-full": 1,
  dense: 1,
  "small-tiles": 1,
  "large-tiles": 1,
  "runs-of-three": 3,
  "runs-of-four": 4,
  gaps: 3,
  chain: 2,
  stuck: 1,
  "single-cell": 1,
};

/** The least side of a board that needs 0, 1, 2… moves. None needs 21. */
const SIDE_TO_NEED = [1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 10, 11, 13, 16, 17, 25, 32, 41, 64, MAX_SIDE + 1];

export const families = Object.keys(MIN_SIDES);

/** @type {import("../editor/puzzle.js").Puzzle["sizes"]} */
export function sizes(family, maxMoves) {
  const needed = { "exact-moves": Number(maxMoves), "one-more-move": Number(maxMoves) + 1 }[family] ?? 0;
  const min = Math.max(MIN_SIDES[family], SIDE_TO_NEED[needed] ?? 1);
  return { min, max: family === "single-cell" ? 1 : MAX_SIDE, fallback: 4 };
}
