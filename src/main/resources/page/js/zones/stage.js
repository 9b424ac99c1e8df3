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

const CLOCKWISE = Object.keys(DIRECTIONS);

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
    this.#viewer = new Viewer(
      root,
      (framing) => this.#isPresent() && store.setView({ framing }),
      (cell, x, y) => {
        if (this.mode === "edit" && this.#viewer.showsArrows) return this.#turn(cell);
        this.#pick(cell);
        // Nobody means to turn an arrow that they cannot see. A second click finds the same cell, large enough.
        if (this.mode === "edit") this.#viewer.zoomToCell(x, y);
      },
    );
    this.#viewer.canvas.addEventListener("keydown", (event) => {
      if (this.#isPresent() && !hasModifier(event) && this.#key(event)) event.preventDefault();
    });
    onClick(root, "previous-zone", () => this.#pickZone((this.#walk?.zone ?? 0) - 1));
    onClick(root, "next-zone", () => this.#pickZone((this.#walk?.zone ?? -1) + 1));
  }

  /** @type {Stage["solve"]} */
  async solve(text, _options, signal) {
    const solution = await solveMap(text, signal);
    const map = this.#map && `${this.#map.rows}` === `${solution.grid}` ? this.#map : new ArrowMap(solution.grid);
    this.#map = map;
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
    if (this.#map && this.#isPresent()) {
      const { cell = Number.POSITIVE_INFINITY, framing } = this.#store.view;
      // Format 1 could save the cell of an earlier, larger map.
      if (cell >= this.#map.next.length) this.#walk = undefined;
      else if (this.#walk?.start !== cell || this.#walk.map !== this.#map) this.#walk = this.#map.walk(cell);
      this.#viewer.show(this.#map, this.#walk, framing);
    }
    markStale(this.#root, !this.#isPresent());
    this.#inspector.render(this.#map, this.#walk, this.mode === "edit");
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
    this.#store.setView({ cell });
    this.#viewer.revealCell();
  }

  /** @type {(cell: number, arrow?: string) => void} */
  #turn(cell, arrow) {
    if (!this.#map || arrow === this.#map.arrow(cell)) return;
    const next = CLOCKWISE[(CLOCKWISE.indexOf(this.#map.arrow(cell)) + 1) % CLOCKWISE.length];
    this.#pick(cell);
    this.#map = this.#map.withArrow(cell, arrow ?? next);
    this.#store.change({ text: this.#map.text(), view: this.#store.view }, "cells");
    this.#store.solve(DEBOUNCE_MS);
  }
}
