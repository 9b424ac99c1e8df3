import { families, sizes } from "./families.js";
import { createBoardStage } from "./stage.js";

/** @type {import("../editor/puzzle.js").Puzzle} */
export const GAME_2048 = {
  name: "2048",
  families,
  sizes,
  example: { text: "4\n16 32 16 8\n8 0 16 128\n128 32 0 0\n128 0 32 0\n", maxMoves: "5" },
  problemNumber: (maxMoves) => (maxMoves === "10" ? "12094" : "12100"),
  createStage: createBoardStage,
};
