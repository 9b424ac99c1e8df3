import { BoardStage } from "./stage.js";

/** @type {import("../bench/puzzle.js").Puzzle} */
export const GAME_2048 = {
  name: "2048",
  title: "2048",
  families: [
    "exact-moves",
    "one-more-move",
    "random",
    "sparse",
    "half-full",
    "dense",
    "small-tiles",
    "large-tiles",
    "runs-of-three",
    "runs-of-four",
    "gaps",
    "chain",
    "stuck",
    "single-cell",
  ],
  example: "4\n16 32 16 8\n8 0 16 128\n128 32 0 0\n128 0 32 0\n",
  problemNumber: (maxMoves) => (maxMoves === "10" ? "12094" : "12100"),
  createStage: (root, host) => new BoardStage(root, host),
};
