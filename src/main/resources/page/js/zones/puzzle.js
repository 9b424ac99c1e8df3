import { families, sizes } from "./families.js";
import { createMapStage } from "./stage.js";

/** @type {import("../editor/puzzle.js").Puzzle} */
export const SAFE_ZONES = {
  name: "safe-zones",
  families,
  sizes,
  example: {
    text: `10 10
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
  },
  problemNumber: () => "16724",
  createStage: createMapStage,
};
