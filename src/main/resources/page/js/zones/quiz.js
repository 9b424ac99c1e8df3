import { create, part } from "../dom.js";
import { messages } from "../messages/language.js";
import { Camera } from "./camera.js";
import { MIN_ARROW_PX, paintSolved, paintUnsolved } from "./paint.js";
import { paletteOf } from "./palette.js";

/** @import { SolvedMap } from "../api/client.js" */
/** @import { ArrowMap } from "./arrow-map.js" */

// What fits under the rules on both A4 and Letter, in CSS pixels, and enough dots for 300 to the inch.
const [WIDTH, HEIGHT, DENSITY] = [640, 600, 3.125];
const MAX_SIDE = HEIGHT / MIN_ARROW_PX;

/** @type {(map: ArrowMap) => boolean} */
export const isPrintable = (map) => new Camera(map, WIDTH, HEIGHT).scale >= MIN_ARROW_PX;

export const unprintable = () => messages.maps.unprintable(MAX_SIDE);

/** @type {(map: ArrowMap, solution: SolvedMap) => import("../editor/puzzle.js").Quiz} */
export function mapQuiz(map, solution) {
  const { scale } = new Camera(map, WIDTH, HEIGHT);
  const camera = new Camera(map, WIDTH, Math.max(map.height * scale, 8));
  const scene = { map, camera, palette: paletteOf(part(document, "sheet")) };
  const image = (/** @type {typeof paintSolved} */ paint) => {
    const canvas = create("canvas", {});
    paint(canvas, scene, DENSITY);
    canvas.style.width = `${WIDTH}px`;
    return canvas;
  };
  const [answer, reason] = messages.maps.answer(solution.answer - solution.exits, solution.exits);
  return {
    task: messages.maps.task,
    rules: messages.maps.rules,
    image: isPrintable(map) ? image(paintUnsolved) : create("p", {}, unprintable()),
    blanks: messages.maps.blanks,
    answer,
    explanation: isPrintable(map) ? `${reason} ${messages.maps.key}` : reason,
    working: create("figure", {}, image(paintSolved)),
  };
}
