import { hasModifier, markUsable, onClick, part, typedPart } from "../dom.js";
import { Camera } from "./camera.js";
import { watchGestures } from "./gestures.js";
import { paintSolved, SMALLEST_ARROW_PX } from "./paint.js";
import { paletteOf } from "./palette.js";

/** @import { ArrowMap, Walk } from "./arrows.js" */

const READABLE_CELL_PX = 20;
/** @type {Partial<Record<string, number>>} */
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5, 0: 0 };

/** The canvas on which a map is seen, with its zooming and panning. */
export class Viewer {
  #root;
  /** @type {{map: ArrowMap, camera: Camera, walk?: Walk} | undefined} */
  #scene;
  #frame = 0;

  /**
   * @param {HTMLElement} root
   * @param {(cell: number) => void} onTap
   */
  constructor(root, onTap) {
    this.#root = root;
    this.canvas = typedPart(root, "canvas", HTMLCanvasElement);
    watchGestures(this.canvas, {
      tap: (x, y) => {
        const cell = this.#scene?.camera.cellAt(x, y);
        if (cell !== undefined) onTap(cell);
      },
      pan: (right, down) => this.#move((camera) => camera.pan(right, down)),
      zoom: (factor, x, y) => this.#move((camera) => camera.zoom(factor, x, y)),
    });
    onClick(root, "zoom-in", () => this.#zoom(2));
    onClick(root, "zoom-out", () => this.#zoom(0.5));
    onClick(root, "fit", () => this.#zoom(0));
    this.canvas.addEventListener("keydown", (event) => {
      const factor = ZOOM_KEYS[event.key];
      if (factor !== undefined && !hasModifier(event)) this.#zoom(factor);
    });
    new ResizeObserver(() => {
      if (this.canvas.clientWidth > 0) this.#move((camera) => camera.resize(...this.#size()));
    }).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#repaintSoon());
  }

  /** Shows a new map, whole. */
  open(/** @type {ArrowMap} */ map) {
    this.#scene = { map, camera: new Camera(map, ...this.#size()) };
    this.#repaintSoon();
  }

  /**
   * Shows a walk on the open map, or on an edit of it.
   * @type {(map: ArrowMap, walk: Walk | undefined) => void}
   */
  update(map, walk) {
    this.#scene &&= { ...this.#scene, map, walk };
    this.#move((camera) => walk && camera.reveal(...map.place(walk.start)));
  }

  get showsArrows() {
    return (this.#scene?.camera.scale ?? 0) >= SMALLEST_ARROW_PX;
  }

  /** Zooms in on the picked cell, if its arrow is too small to draw. */
  closeIn() {
    if (this.#scene && !this.showsArrows) this.#zoom(READABLE_CELL_PX / this.#scene.camera.scale);
  }

  /** Zooms on the picked cell, which then stands in the middle, or else on the middle. */
  #zoom(/** @type {number} */ factor) {
    this.#move((camera) => {
      camera.zoom(factor);
      if (!this.#scene?.walk) return;
      const [x, y] = camera.centreOf(...this.#scene.map.place(this.#scene.walk.start));
      camera.pan(camera.width / 2 - x, camera.height / 2 - y);
    });
  }

  /** @returns {[number, number]} never zero, though the canvas may be hidden */
  #size() {
    return [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
  }

  #move(/** @type {(camera: Camera) => void} */ change) {
    if (this.#scene) change(this.#scene.camera);
    this.#repaintSoon();
  }

  #repaintSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (!this.#scene) return;
      paintSolved(this.canvas, { ...this.#scene, palette: paletteOf(this.canvas) }, devicePixelRatio);
      const { isFitted } = this.#scene.camera;
      this.canvas.classList.toggle("zoomed", !isFitted);
      for (const name of ["zoom-out", "fit"]) markUsable(part(this.#root, name), !isFitted);
    });
  }
}
