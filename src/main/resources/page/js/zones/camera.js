const MAX_CELL_PX = 96;
const NEAR_MISS_PX = 12;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Which part of a map a view shows. `left` and `top` are where the map's corner lies in the view, in CSS pixels. */
export class Camera {
  left = 0;
  top = 0;
  /** The side of a cell. */
  scale = 1;
  #map;

  /**
   * @param {{width: number, height: number}} map in cells
   * @param {number} width of the view
   * @param {number} height
   */
  constructor(map, width, height) {
    this.#map = { width: map.width, height: map.height };
    this.width = width;
    this.height = height;
    this.zoom(0);
  }

  get isFitted() {
    return this.scale <= this.#fittingScale();
  }

  /** Zooms by a factor, keeping the point (x, y) of the view where it is. */
  zoom(/** @type {number} */ factor, x = this.width / 2, y = this.height / 2) {
    const scale = clamp(this.scale * factor, this.#fittingScale(), MAX_CELL_PX);
    const shrink = 1 - scale / this.scale;
    this.scale = scale;
    this.pan((x - this.left) * shrink, (y - this.top) * shrink);
  }

  /**
   * An edge of the map may come as far into the view as it does when the map is fitted. With any less room, zooming in
   * on a map that is not square would move a cell from under the pointer.
   * @type {(right: number, down: number) => void}
   */
  pan(right, down) {
    /** @type {(offset: number, view: number, cells: number) => number} */
    const keepInView = (offset, view, cells) => {
      const margin = (view - cells * this.#fittingScale()) / 2;
      return clamp(offset, view - cells * this.scale - margin, margin);
    };
    this.left = keepInView(this.left + right, this.width, this.#map.width);
    this.top = keepInView(this.top + down, this.height, this.#map.height);
  }

  /** @type {(row: number, column: number) => [x: number, y: number]} */
  centreOf(row, column) {
    return [this.left + (column + 0.5) * this.scale, this.top + (row + 0.5) * this.scale];
  }

  /**
   * Brings the centre of a cell as near to a point of the view as the map's edges allow.
   * @type {(row: number, column: number, x: number, y: number) => void}
   */
  bring(row, column, x, y) {
    const [fromX, fromY] = this.centreOf(row, column);
    this.pan(x - fromX, y - fromY);
  }

  /**
   * Pans just enough to show a cell whole. Any more would move it from under the pointer.
   * @type {(row: number, column: number) => void}
   */
  reveal(row, column) {
    const [x, y] = this.centreOf(row, column);
    const margin = this.scale / 2;
    this.pan(clamp(x, margin, this.width - margin) - x, clamp(y, margin, this.height - margin) - y);
  }

  /**
   * The cell at a point of the view. A near miss counts, since a map of one row may be too thin to hit.
   * @type {(x: number, y: number) => number | undefined}
   */
  cellAt(x, y) {
    const { width, height } = this.#map;
    const row = clamp(Math.floor((y - this.top) / this.scale), 0, height - 1);
    const column = clamp(Math.floor((x - this.left) / this.scale), 0, width - 1);
    const [cellX, cellY] = this.centreOf(row, column);
    const miss = Math.max(Math.abs(x - cellX), Math.abs(y - cellY)) - this.scale / 2;
    return miss <= NEAR_MISS_PX ? row * width + column : undefined;
  }

  /** The rows and columns in view, with a margin of one for what reaches over a cell's edge. Ends are exclusive. */
  visible() {
    return {
      firstRow: Math.max(Math.floor(-this.top / this.scale) - 1, 0),
      endRow: Math.min(Math.ceil((this.height - this.top) / this.scale) + 1, this.#map.height),
      firstColumn: Math.max(Math.floor(-this.left / this.scale) - 1, 0),
      endColumn: Math.min(Math.ceil((this.width - this.left) / this.scale) + 1, this.#map.width),
    };
  }

  #fittingScale() {
    return Math.min(this.width / this.#map.width, this.height / this.#map.height, MAX_CELL_PX);
  }
}
