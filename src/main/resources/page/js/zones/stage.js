import { solveMap } from "../api/client.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { hasModifier, latinKey, onClick, part, setChoice } from "../dom.js";
import { markStale } from "../editor/notices.js";
import { DEBOUNCE_MS } from "../state/store.js";
import { ArrowMap } from "./arrow-map.js";
import { clamp } from "./camera.js";
import { Inspector } from "./inspector.js";
import { isPrintable, mapQuiz, unprintable } from "./quiz.js";
import { Viewer } from "./viewer.js";

/** @import { Stage } from "../editor/puzzle.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Walk } from "./arrow-map.js" */
/** @import { Framing } from "./viewer.js" */

const CLOCKWISE = Object.keys(DIRECTIONS);
// As many as a user may undo before the API answers.
const FEW_CELLS = 20;

/** Shows a map, on which the user picks a cell to follow its walker or to turn its arrow. */
export class MapStage {
  mode = "follow";
  #root;
  #store;
  #viewer;
  #inspector;
  /** @type {ArrowMap | undefined} The last that was solved or edited, which may be of an earlier case. */
  #map;
  /** @type {Walk | undefined} */
  #walk;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    this.#inspector = new Inspector(root, store, () => this.render());
    this.#viewer = new Viewer(root, (cell, x, y) => {
      if (this.mode === "edit" && this.#viewer.showsArrows) return this.#turn(cell);
      this.#pick(cell);
      // Nobody means to turn an arrow that they cannot see. A second click finds the same cell, large enough.
      if (this.mode === "edit") this.#viewer.zoomToCell(x, y);
    });
    this.#viewer.canvas.addEventListener("keydown", (event) => {
      if (this.#isPresent() && !hasModifier(event) && this.#key(event)) event.preventDefault();
    });
    onClick(root, "previous-zone", () => this.#pickZone((this.#walk?.zone ?? 0) - 1));
    onClick(root, "next-zone", () => this.#pickZone((this.#walk?.zone ?? -1) + 1));
  }

  get view() {
    return { cell: this.#walk?.start, framing: this.#viewer.framing };
  }

  set view(/** @type {{cell: number | undefined, framing: Framing | undefined}} */ { cell, framing }) {
    this.#pick(cell);
    this.#viewer.framing = framing;
  }

  /** @type {Stage["solve"]} */
  async solve(text, _options, signal) {
    const solution = await solveMap(text, signal);
    const map = this.#load(solution.grid);
    this.#inspector.load(solution);
    return {
      text: map.text(),
      size: [map.height, map.width],
      quiz: () => mapQuiz(map, solution),
      unprintable: isPrintable(map) ? undefined : unprintable,
    };
  }

  render() {
    setChoice(part(this.#root, "modes"), this.mode === "edit" ? "edit" : "follow");
    markStale(this.#root, !this.#isPresent());
    this.#inspector.render(this.#map, this.#walk, this.mode === "edit");
  }

  /** An edit, or its undoing, keeps the zoom and picks the cell that changed. Any other map is shown whole. */
  #load(/** @type {string[]} */ rows) {
    const old = this.#map?.height === rows.length && this.#map.width === rows[0].length ? this.#map : undefined;
    const changed = old?.differencesFrom(rows, FEW_CELLS + 1);
    if (old && changed?.length === 0) return old;
    this.#map = new ArrowMap(rows);
    this.#walk = undefined;
    if (changed && changed.length <= FEW_CELLS && this.mode === "edit") this.#pick(changed[0]);
    else this.#viewer.open(this.#map);
    return this.#map;
  }

  #isPresent() {
    return Boolean(this.#store.solved) || this.#map?.text() === this.#store.text;
  }

  /** @returns {boolean} whether the key meant something here */
  #key(/** @type {KeyboardEvent} */ event) {
    const cell = this.mode === "edit" ? this.#walk?.start : undefined;
    const letter = letterOfKey(event.key);
    if (letter) this.#moveCursor(letter);
    else if (event.key === "Escape") this.#pick(undefined);
    else if (cell === undefined || ![" ", "ENTER", ...CLOCKWISE].includes(latinKey(event))) return false;
    else if (!this.#viewer.showsArrows) this.#viewer.zoomToCell();
    else
      this.#turn(
        cell,
        CLOCKWISE.find((arrow) => arrow === latinKey(event)),
      );
    return true;
  }

  #moveCursor(/** @type {string} */ letter) {
    if (!this.#map || !this.#walk) return this.#pick(0);
    const { width, height } = this.#map;
    const { down, right } = DIRECTIONS[letter];
    const [row, column] = this.#map.place(this.#walk.start);
    this.#pick(clamp(row + down, 0, height - 1) * width + clamp(column + right, 0, width - 1));
  }

  #pickZone(/** @type {number} */ index) {
    this.#pick(this.#map?.safeCells.at(index % this.#map.safeCells.length));
    this.#viewer.zoomToCell();
  }

  #pick(/** @type {number | undefined} */ cell) {
    if (!this.#map) return;
    this.#walk = cell === undefined ? undefined : this.#map.walk(cell);
    this.#viewer.update(this.#map, this.#walk);
    this.render();
  }

  /** @type {(cell: number, arrow?: string) => void} */
  #turn(cell, arrow) {
    if (!this.#map || arrow === this.#map.arrow(cell)) return;
    const next = CLOCKWISE[(CLOCKWISE.indexOf(this.#map.arrow(cell)) + 1) % CLOCKWISE.length];
    this.#map = this.#map.withArrow(cell, arrow ?? next);
    this.#store.change({ text: this.#map.text() }, "cells");
    this.#store.solve(DEBOUNCE_MS);
    this.#pick(cell);
  }
}
