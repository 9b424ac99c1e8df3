import { solveMap } from "../api/client.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { hasModifier, markChoice, onChoice, onClick, part } from "../dom.js";
import { dimensions } from "../words.js";
import { ArrowMap } from "./arrows.js";
import { clamp } from "./camera.js";
import { Inspector } from "./inspector.js";
import { mapQuiz } from "./quiz.js";
import { Viewer } from "./viewer.js";

/** @import { Host, Stage } from "../bench/puzzle.js" */
/** @import { Walk } from "./arrows.js" */

const CLOCKWISE = Object.keys(DIRECTIONS);

/** Shows a solved map, on which the user picks a cell to follow its walker or to turn its arrow. */
export class MapStage {
  #root;
  #host;
  #viewer;
  #inspector;
  #isEditing = false;
  /** @type {ArrowMap | undefined} */
  #map;
  /** @type {Walk | undefined} */
  #walk;

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    this.#inspector = new Inspector(root, host.notices);
    this.#viewer = new Viewer(root, (cell) => (this.#isEditing ? this.#turn(cell) : this.#pick(cell)));
    this.#viewer.canvas.addEventListener("keydown", (event) => {
      if (!hasModifier(event) && this.#key(event.key)) event.preventDefault();
    });
    onChoice(part(root, "modes"), (mode) => this.setMode(mode));
    onClick(root, "previous-zone", () => this.#pickZone((this.#walk?.zone ?? 0) - 1));
    onClick(root, "next-zone", () => this.#pickZone((this.#walk?.zone ?? -1) + 1));
    this.setMode("follow");
  }

  /** @type {Stage["solve"]} */
  async solve(text, _options, signal) {
    const solution = await solveMap(text, signal);
    const { grid } = solution;
    // The reply to an edit keeps the zoom and the picked cell.
    if (this.#map?.height !== grid.length || this.#map.rows.some((row, index) => row !== grid[index])) {
      this.#map = new ArrowMap(grid);
      this.#walk = undefined;
      this.#viewer.open(this.#map);
    }
    const map = this.#map;
    this.#inspector.setSolution(solution);
    this.#inspector.tell(map, this.#walk, this.#isEditing);
    return { text: map.text(), size: dimensions(grid), quiz: () => mapQuiz(map, solution) };
  }

  setMode(/** @type {string} */ mode) {
    this.#isEditing = mode === "edit";
    markChoice(part(this.#root, "modes"), this.#isEditing ? "edit" : "follow");
    this.#pick(undefined);
  }

  /** @returns {boolean} whether the key meant something here */
  #key(/** @type {string} */ key) {
    const cell = this.#walk?.start;
    const letter = letterOfKey(key);
    const canEdit = this.#isEditing && cell !== undefined;
    if (letter) this.#moveCursor(letter);
    else if (key === "Escape") this.#pick(undefined);
    else if (canEdit && (key === " " || key === "Enter")) this.#turn(cell);
    else if (canEdit && CLOCKWISE.includes(key.toUpperCase())) this.#turn(cell, key.toUpperCase());
    else return false;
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
    this.#viewer.closeIn();
  }

  #pick(/** @type {number | undefined} */ cell) {
    if (!this.#map) return;
    this.#walk = cell === undefined ? undefined : this.#map.walk(cell);
    this.#viewer.update(this.#map, this.#walk);
    this.#inspector.tell(this.#map, this.#walk, this.#isEditing);
  }

  /** @type {(cell: number, arrow?: string) => void} */
  #turn(cell, arrow) {
    if (!this.#map) return;
    // Nobody means to turn an arrow that they cannot see.
    if (!this.#viewer.showsArrows) {
      this.#pick(cell);
      return this.#viewer.closeIn();
    }
    const next = CLOCKWISE[(CLOCKWISE.indexOf(this.#map.arrow(cell)) + 1) % CLOCKWISE.length];
    this.#map = this.#map.withArrow(cell, arrow ?? next);
    this.#inspector.setSolution(undefined);
    this.#pick(cell);
    this.#host.edited(this.#map.text());
  }
}
