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
  /** @type {{map: ArrowMap, camera: Camera, walk?: Walk, framing?: Framing} | undefined} */
  #scene;
  #onMove;
  #frame = 0;
  /** @type {[x: number, y: number] | undefined} Where a mouse is over the map. */
  #pointer;

  /**
   * @param {HTMLElement} root
   * @param {(framing: Framing | undefined) => void} onMove the framing is undefined if the whole map is shown
   * @param {(cell: number, x: number, y: number) => void} onTap
   */
  constructor(root, onMove, onTap) {
    this.#onMove = onMove;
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
      if (this.#scene) this.#open(this.#scene.map, this.#scene.walk, this.#scene.framing);
    }).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#repaintSoon());
  }

  /** @type {(map: ArrowMap, walk: Walk | undefined, framing: Framing | undefined) => void} */
  show(map, walk, framing) {
    const scene = this.#scene;
    if (scene?.map !== map || scene.walk !== walk || scene.framing !== framing) this.#open(map, walk, framing);
  }

  revealCell() {
    const walk = this.#scene?.walk;
    if (walk) this.#move((camera) => camera.reveal(...walk.map.place(walk.start)));
  }

  get showsArrows() {
    return (this.#scene?.camera.scale ?? 0) >= MIN_ARROW_PX;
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
    if (!this.#scene) return;
    change(this.#scene.camera);
    const { left, top, scale, isFitted } = this.#scene.camera;
    this.#onMove(isFitted ? undefined : { left, top, scale });
  }

  /** @type {Viewer["show"]} */
  #open(map, walk, framing) {
    this.#scene = { map, walk, framing, camera: Object.assign(new Camera(map, ...this.#size()), framing) };
    this.#scene.camera.zoom(1);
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
