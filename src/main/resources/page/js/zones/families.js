/** The families that generate has, and the sizes that fit in a reply of the API's. A test holds them to it. */

export const families = [
  "random",
  "maze",
  "rings",
  "spiral",
  "pairs",
  "late-tails",
  "row-snake",
  "column-snake",
  "reverse-snake",
  "oblong",
  "single-row",
  "single-column",
];

/** @type {import("../editor/puzzle.js").Puzzle["sizes"]} */
export const sizes = (family) => ({
  min: family === "late-tails" ? 3 : 2,
  max: family.startsWith("single-") ? 1_000_000 : 2000,
  fallback: 10,
});
