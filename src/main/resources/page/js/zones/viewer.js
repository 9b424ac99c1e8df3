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

/** The canvas on which a map is seen, with its zooming and panning. */
export class Viewer {
  #root;
  /** @type {{map: ArrowMap, camera: Camera, walk?: Walk} | undefined} */
  #scene;
  #frame = 0;
  /** @type {[x: number, y: number] | undefined} Where a mouse is over the map. */
  #pointer;

  /**
   * @param {HTMLElement} root
   * @param {(cell: number, x: number, y: number) => void} onTap
   */
  constructor(root, onTap) {
    this.#root = root;
    this.canvas = typedPart(root, "canvas", HTMLCanvasElement);
    watchGestures(this.canvas, {
      tap: (x, y) => {
        const cell = this.#scene?.camera.cellAt(x, y);
        if (cell !== undefined) onTap(cell, x, y);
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
    for (const name of /** @type {const} */ (["pointermove", "pointerleave"])) {
      this.canvas.addEventListener(name, ({ offsetX, offsetY }) => {
        this.#pointer = name === "pointermove" ? [offsetX, offsetY] : undefined;
        this.#paintMagnifier();
      });
    }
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
    return (this.#scene?.camera.scale ?? 0) >= MIN_ARROW_PX;
  }

  /** @returns {Framing | undefined} unless the whole map is shown */
  get framing() {
    const camera = this.#scene?.camera;
    return camera?.isFitted === false ? { left: camera.left, top: camera.top, scale: camera.scale } : undefined;
  }

  set framing(framing) {
    this.#move((camera) => Object.assign(camera, framing).zoom(1));
  }

  /** If the picked cell's arrow is too small to draw, zooms in so that it stands at a point, or in the middle. */
  zoomToCell(x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    if (!this.#scene?.walk || this.showsArrows) return;
    const place = this.#scene.map.place(this.#scene.walk.start);
    this.#move((camera) => {
      camera.zoom(READABLE_CELL_PX / camera.scale);
      camera.bring(...place, x, y);
    });
  }

  /** @returns {[x: number, y: number]} the picked cell while it is in view, and else the middle */
  #focus() {
    const [width, height] = this.#size();
    const scene = this.#scene;
    const [x, y] = scene?.walk ? scene.camera.centreOf(...scene.map.place(scene.walk.start)) : [-1, -1];
    return x >= 0 && x <= width && y >= 0 && y <= height ? [x, y] : [width / 2, height / 2];
  }

  #zoom(/** @type {number} */ factor) {
    this.#move((camera) => camera.zoom(factor, ...this.#focus()));
  }

  #paintMagnifier() {
    if (!this.#scene || this.showsArrows || this.#root.hidden) return;
    const scene = { ...this.#scene, palette: paletteOf(this.canvas) };
    const magnifier = typedPart(this.#root, "magnifier", HTMLCanvasElement);
    paintMagnifier(magnifier, scene, ...(this.#pointer ?? this.#focus()));
    // It leaves its corner to the pointer, or else to the picked cell or the lowest zone.
    const { map, camera, walk } = scene;
    const [x, y] = this.#pointer ?? camera.centreOf(...map.place(walk?.start ?? map.safeCells.at(-1) ?? 0));
    magnifier.classList.toggle("aside", Math.min(x / camera.width, y / camera.height) > MAGNIFIER_CORNER);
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
      this.#paintMagnifier();
      const { isFitted } = this.#scene.camera;
      this.canvas.classList.toggle("zoomed", !isFitted);
      this.#root.classList.toggle("overview", !this.showsArrows);
      for (const name of ["zoom-out", "fit"]) setEnabled(part(this.#root, name), !isFitted);
    });
  }
}
