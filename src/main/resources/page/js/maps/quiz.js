import { create, part } from "../dom.js";
import { Camera } from "./camera.js";
import { describeAnswer } from "./counts.js";
import { paintSolved, paintUnsolved, SMALLEST_ARROW_PX } from "./paint.js";
import { paletteOf } from "./palette.js";

/** @import { SolvedMap } from "../api/client.js" */
/** @import { ArrowMap } from "./arrows.js" */

// What fits under the rules on both A4 and Letter, in CSS pixels, and enough dots for 300 to the inch.
const [WIDTH, HEIGHT, DENSITY] = [640, 600, 3.125];

/** @type {(map: ArrowMap, solution: SolvedMap) => import("../bench/puzzle.js").Quiz} */
export function mapQuiz(map, solution) {
  const { scale } = new Camera(map, WIDTH, HEIGHT);
  const camera = new Camera(map, WIDTH, Math.max(map.height * scale, 8));
  const scene = { map, camera, palette: paletteOf(part(document, "sheet")) };
  const picture = (/** @type {typeof paintSolved} */ paint) => {
    const canvas = create("canvas", {});
    paint(canvas, scene, DENSITY);
    canvas.style.width = `${WIDTH}px`;
    return canvas;
  };
  const isLegible = scale >= SMALLEST_ARROW_PX;
  const tooLarge = `This map's arrows are too small to print. A sheet holds ${HEIGHT / SMALLEST_ARROW_PX} cells a side.`;
  const [answer, reason] = describeAnswer(solution);
  const key = "A disc marks each zone, and a band each loop. Any other cell of the same loop would do as well.";
  return {
    task: "How few safe zones are enough to catch every walker?",
    rules: [
      "A walker starts on any cell, and keeps following the arrows.",
      "It is caught when it stands on a safe zone, and it must be caught before it can leave the map.",
      "Circle the cells that you would make safe zones.",
    ],
    picture: isLegible ? picture(paintUnsolved) : create("p", {}, tooLarge),
    blanks: ["Safe zones"],
    answer,
    explanation: isLegible ? `${reason} ${key}` : reason,
    working: create("figure", {}, picture(paintSolved)),
  };
}
