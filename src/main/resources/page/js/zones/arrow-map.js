import { DIRECTIONS } from "../directions.js";

const OFF_THE_MAP = -1;
const UNSEEN = -1;
const ON_THIS_WALK = -2;

/**
 * A map that the API has read, with what it takes to colour it. Cells are numbered in reading order. The API's own
 * labels for a large map would not fit in a reply, so the arrows are followed here; every count shown is the API's.
 */
export class ArrowMap {
  /** @type {string | undefined} */
  #text;
  /** @type {{steps: Int32Array, max: number} | undefined} */
  #distances;

  /** @param {string[]} rows of U, D, L and R */
  constructor(rows) {
    this.rows = rows;
    this.height = rows.length;
    this.width = rows[0].length;
    const cells = this.width * this.height;
    /** Where each cell's arrow leads. */
    this.next = new Int32Array(cells);
    /** Each cell's zone, as its index in the API's list. */
    this.zoneOf = new Int32Array(cells).fill(UNSEEN);
    /** 1 for a cell of a loop, and for an exit. */
    this.onLoop = new Uint8Array(cells);
    /** @type {number[]} The cell on which each zone stands. */
    this.safeCells = [];
    this.#link();
    this.#findSafeCells();
    this.#numberZones();
  }

  /** @type {(cell: number) => [row: number, column: number]} */
  place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  arrow(/** @type {number} */ cell) {
    return this.rows[Math.floor(cell / this.width)][cell % this.width];
  }

  isSafe(/** @type {number} */ cell) {
    return this.safeCells[this.zoneOf[cell]] === cell;
  }

  /** @type {(cell: number, arrow: string) => ArrowMap} */
  withArrow(cell, arrow) {
    const [row, column] = this.place(cell);
    const text = this.rows[row];
    return new ArrowMap(this.rows.with(row, text.slice(0, column) + arrow + text.slice(column + 1)));
  }

  /** The walk from a cell to its safe zone. `visited` is 1 for each of its cells. */
  walk(/** @type {number} */ start) {
    const visited = new Uint8Array(this.next.length);
    const end = this.safeCells[this.zoneOf[start]];
    let steps = 0;
    for (let cell = start; cell !== end; cell = this.next[cell], steps++) visited[cell] = 1;
    visited[end] = 1;
    return { map: this, start, steps, visited, zone: this.zoneOf[start] };
  }

  /** How many steps each cell's walker takes to its safe zone. */
  distances() {
    if (this.#distances) return this.#distances;
    const { next } = this;
    const steps = new Int32Array(next.length).fill(UNSEEN);
    for (const cell of this.safeCells) steps[cell] = 0;
    let max = 0;
    for (let start = 0; start < next.length; start++) {
      let [end, length] = [start, 0];
      for (; steps[end] === UNSEEN; end = next[end]) length++;
      for (let cell = start; cell !== end; cell = next[cell]) steps[cell] = steps[end] + length--;
      max = Math.max(max, steps[start]);
    }
    this.#distances = { steps, max };
    return this.#distances;
  }

  /** The map in the judge's format. */
  text() {
    this.#text ??= `${this.height} ${this.width}\n${this.rows.join("\n")}\n`;
    return this.#text;
  }

  #link() {
    const { rows, width, height, next } = this;
    const [downs, rights] = [new Int8Array(128), new Int8Array(128)];
    for (const [letter, { down, right }] of Object.entries(DIRECTIONS)) {
      downs[letter.charCodeAt(0)] = down;
      rights[letter.charCodeAt(0)] = right;
    }
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const code = rows[row].charCodeAt(column);
        const toRow = row + downs[code];
        const toColumn = column + rights[code];
        const isInside = toRow >= 0 && toRow < height && toColumn >= 0 && toColumn < width;
        next[row * width + column] = isInside ? toRow * width + toColumn : OFF_THE_MAP;
      }
    }
  }

  /** Leaves in zoneOf the cell of each zone: its exit, or its loop's first cell. */
  #findSafeCells() {
    const { next, zoneOf, onLoop } = this;
    for (let start = 0; start < next.length; start++) {
      let end = start;
      while (zoneOf[end] === UNSEEN) {
        zoneOf[end] = ON_THIS_WALK;
        if (next[end] !== OFF_THE_MAP) end = next[end];
      }
      let safe = zoneOf[end];
      if (safe === ON_THIS_WALK) {
        safe = end;
        for (let cell = end; cell !== OFF_THE_MAP && !onLoop[cell]; cell = next[cell]) {
          onLoop[cell] = 1;
          safe = Math.min(safe, cell);
        }
      }
      for (let cell = start; cell !== OFF_THE_MAP && zoneOf[cell] === ON_THIS_WALK; cell = next[cell]) {
        zoneOf[cell] = safe;
      }
    }
  }

  #numberZones() {
    const { zoneOf, safeCells } = this;
    const indexAt = new Int32Array(zoneOf.length);
    for (let cell = 0; cell < zoneOf.length; cell++) {
      if (zoneOf[cell] === cell) indexAt[cell] = safeCells.push(cell) - 1;
    }
    for (let cell = 0; cell < zoneOf.length; cell++) zoneOf[cell] = indexAt[zoneOf[cell]];
  }
}

/** @typedef {{map: ArrowMap, start: number, steps: number, visited: Uint8Array, zone: number}} Walk */
