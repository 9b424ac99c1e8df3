import { MapStage } from "./stage.js";

/** @type {import("../bench/puzzle.js").Puzzle} */
export const SAFE_ZONES = {
  name: "safe-zones",
  title: "Safe zones",
  families: [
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
  ],
  example: `10 10
RRRDLDLLRD
ULRDRDRULL
RULLUDUDRU
UURULRULLL
RDLUDLDRDU
DDLRRDRUDL
RRRDUDURDU
RULDULULLL
UDULLRRDRD
ULRULUULLL
`,
  problemNumber: () => "16724",
  createStage: (root, host) => new MapStage(root, host),
};
