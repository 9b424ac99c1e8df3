import { hasModifier, onClick, part, setEnabled, typedPart } from "../dom.js";
import { Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { paintMagnifier } from "./magnifier.js";
import { MIN_ARROW_PX, paintSolved } from "./paint.js";
import { paletteOf } from "./palette.js";

/** @import { ArrowMap, Walk } from "./arrow-map.js" */
/** @typedef {Pick<Camera, "left" | "top" | "scale">} Framing */

const READABLE_CELL_PX = 20;
// The magnifier lies beyond this share of the view's width and height.
const MAGNIFIER_CORNER = 0.55;
/** @type {Partial<Record<string, number>>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/**
 * The canvas on which a map is seen, with its zooming and panning.
 * @param {HTMLElement} root
 * @param {(framing: Framing | undefined) => void} onMove the framing is undefined if the whole map is shown
 * @param {(cell: number, x: number, y: number) => void} onTap
 */
export function createViewer(root, onMove, onTap) {
  /** @type {{map: ArrowMap, camera: Camera, walk?: Walk, framing?: Framing} | undefined} */
  let scene;
  let frame = 0;
  /** @type {[x: number, y: number] | undefined} Where a mouse is over the map. */
  let pointer;

  const canvas = typedPart(root, "canvas", HTMLCanvasElement);
  const showsArrows = () => (scene?.camera.scale ?? 0) >= MIN_ARROW_PX;
  watchGestures(canvas, {
    tap: (x, y) => {
      const cell = scene?.camera.cellAt(x, y);
      if (cell !== undefined) onTap(cell, x, y);
    },
    pan: (right, down) => move((camera) => camera.pan(right, down)),
    zoom: (factor, x, y) => move((camera) => camera.zoom(factor, x, y)),
  });
  onClick(root, "zoom-in", () => zoom(2));
  onClick(root, "zoom-out", () => zoom(0.5));
  onClick(root, "fit", () => zoom(0));
  canvas.addEventListener("keydown", (event) => {
    const factor = ZOOM_KEYS[event.key];
    if (factor !== undefined && !hasModifier(event)) zoom(factor);
  });
  for (const name of /** @type {const} */ (["pointermove", "pointerleave"])) {
    canvas.addEventListener(name, ({ offsetX, offsetY }) => {
      pointer = name === "pointermove" ? [offsetX, offsetY] : undefined;
      updateMagnifier();
    });
  }
  new ResizeObserver(() => scene && setScene(scene.map, scene.walk, scene.framing)).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaintSoon);

  /** @type {(map: ArrowMap, walk: Walk | undefined, framing: Framing | undefined) => void} */
  function show(map, walk, framing) {
    if (scene?.map !== map || scene.walk !== walk || scene.framing !== framing) setScene(map, walk, framing);
  }

  function revealCell() {
    const walk = scene?.walk;
    if (walk) move((camera) => camera.reveal(...walk.map.place(walk.start)));
  }

  /** If the picked cell's arrow is too small to draw, zooms in so that it stands at a point, or in the middle. */
  function zoomToCell(x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
    if (!scene?.walk || showsArrows()) return;
    const place = scene.map.place(scene.walk.start);
    move((camera) => {
      camera.zoom(READABLE_CELL_PX / camera.scale);
      camera.bring(...place, x, y);
    });
  }

  /** @returns {[x: number, y: number]} the picked cell while it is in view, and else the middle */
  function zoomCentre() {
    const [width, height] = size();
    const [x, y] = scene?.walk ? scene.camera.centreOf(...scene.map.place(scene.walk.start)) : [-1, -1];
    return x >= 0 && x <= width && y >= 0 && y <= height ? [x, y] : [width / 2, height / 2];
  }

  function zoom(/** @type {number} */ factor) {
    move((camera) => camera.zoom(factor, ...zoomCentre()));
  }

  function updateMagnifier() {
    if (!scene || showsArrows()) return;
    const magnifier = typedPart(root, "magnifier", HTMLCanvasElement);
    paintMagnifier(magnifier, { ...scene, palette: paletteOf(canvas) }, ...(pointer ?? zoomCentre()));
    // It leaves its corner to the pointer, or else to the picked cell or the lowest zone.
    const { map, camera, walk } = scene;
    const [x, y] = pointer ?? camera.centreOf(...map.place(walk?.start ?? map.safeCells.at(-1) ?? 0));
    magnifier.classList.toggle("aside", Math.min(x / camera.width, y / camera.height) > MAGNIFIER_CORNER);
  }

  /** @returns {[number, number]} never zero, though the canvas may be hidden */
  function size() {
    return [canvas.clientWidth || 1, canvas.clientHeight || 1];
  }

  function move(/** @type {(camera: Camera) => void} */ change) {
    if (!scene) return;
    change(scene.camera);
    const { left, top, scale, isFitted } = scene.camera;
    onMove(isFitted ? undefined : { left, top, scale });
  }

  /** @type {typeof show} */
  function setScene(map, walk, framing) {
    scene = { map, walk, framing, camera: Object.assign(new Camera(map, ...size()), framing) };
    scene.camera.zoom(1);
    repaintSoon();
  }

  function repaintSoon() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (!scene || !canvas.clientWidth) return;
      paintSolved(canvas, { ...scene, palette: paletteOf(canvas) }, devicePixelRatio);
      updateMagnifier();
      const { isFitted } = scene.camera;
      canvas.classList.toggle("zoomed", !isFitted);
      root.classList.toggle("overview", !showsArrows());
      for (const name of ["zoom-out", "fit"]) setEnabled(part(root, name), !isFitted);
    });
  }

  return { canvas, show, showsArrows, revealCell, zoomToCell };
}
