/** A close-up in the corner of a map whose cells are too small to read. */
import { Camera } from "./camera.js";
import { paintSolved } from "./paint.js";

const CELL_PX = 22;

/**
 * Paints the cells around a point of the scene's view.
 * @type {(canvas: HTMLCanvasElement, scene: import("./paint.js").Scene, x: number, y: number) => void}
 */
export function paintMagnifier(canvas, scene, x, y) {
  const { left, top, scale } = scene.camera;
  const camera = new Camera(scene.map, canvas.clientWidth, canvas.clientHeight);
  camera.zoom(CELL_PX / camera.scale);
  camera.bring(Math.floor((y - top) / scale), Math.floor((x - left) / scale), camera.width / 2, camera.height / 2);
  paintSolved(canvas, { ...scene, camera }, devicePixelRatio);
}
