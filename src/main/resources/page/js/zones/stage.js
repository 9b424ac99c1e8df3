import { solveMap } from "../api/client.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { hasModifier, latinKey, onClick, part, setChoice } from "../dom.js";
import { markStale } from "../editor/notices.js";
import { DEBOUNCE_MS } from "../state/store.js";
import { ArrowMap } from "./arrow-map.js";
import { clamp } from "./camera.js";
import { createInspector } from "./inspector.js";
import { isPrintable, mapQuiz, unprintable } from "./quiz.js";
import { createViewer } from "./viewer.js";

/** @import { Puzzle, Stage } from "../editor/puzzle.js" */
/** @import { Walk } from "./arrow-map.js" */

const CLOCKWISE = Object.keys(DIRECTIONS);

/**
 * Shows a map, on which the user picks a cell to follow its walker or to turn its arrow.
 * @type {Puzzle["createStage"]}
 */
export function createMapStage(root, store) {
  /** @type {ArrowMap | undefined} The last that was solved or edited, which may be of an earlier case. */
  let map;
  /** @type {Walk | undefined} */
  let walk;

  const isPresent = () => Boolean(store.solved) || map?.text() === store.text;
  const inspector = createInspector(root, store, render);
  const viewer = createViewer(
    root,
    (framing) => isPresent() && store.setView({ framing }),
    (cell, x, y) => {
      if (store.mode === "edit" && viewer.showsArrows()) return turn(cell);
      pick(cell);
      // Nobody means to turn an arrow that they cannot see. A second click finds the same cell, large enough.
      if (store.mode === "edit") viewer.zoomToCell(x, y);
    },
  );
  viewer.canvas.addEventListener("keydown", (event) => {
    if (isPresent() && !hasModifier(event) && onKey(event)) event.preventDefault();
  });
  onClick(root, "previous-zone", () => pickZone((walk?.zone ?? 0) - 1));
  onClick(root, "next-zone", () => pickZone((walk?.zone ?? -1) + 1));

  /** @type {Stage["solve"]} */
  async function solve(text, _options, signal) {
    const solution = await solveMap(text, signal);
    const solved = map && `${map.rows}` === `${solution.grid}` ? map : new ArrowMap(solution.grid);
    map = solved;
    inspector.load(solution);
    return {
      text: solved.text(),
      size: [solved.height, solved.width],
      quiz: () => mapQuiz(solved, solution),
      unprintable: isPrintable(solved) ? undefined : unprintable,
    };
  }

  function render() {
    setChoice(part(root, "modes"), store.mode === "edit" ? "edit" : "follow");
    if (map && isPresent()) {
      const { cell = Number.POSITIVE_INFINITY, framing } = store.view;
      // Format 1 could save the cell of an earlier, larger map.
      if (cell >= map.next.length) walk = undefined;
      else if (walk?.start !== cell || walk.map !== map) walk = map.walk(cell);
      viewer.show(map, walk, framing);
    }
    markStale(root, !isPresent());
    inspector.render(map, walk, store.mode === "edit");
  }

  /** @returns {boolean} whether the key meant something here */
  function onKey(/** @type {KeyboardEvent} */ event) {
    const cell = store.mode === "edit" ? walk?.start : undefined;
    const letter = letterOfKey(event.key);
    if (letter) moveCursor(letter);
    else if (event.key === "Escape") pick(undefined);
    else if (cell === undefined || ![" ", "ENTER", ...CLOCKWISE].includes(latinKey(event))) return false;
    else if (!viewer.showsArrows()) viewer.zoomToCell();
    else turn(cell, latinKey(event));
    return true;
  }

  function moveCursor(/** @type {string} */ letter) {
    if (!map || !walk) return pick(0);
    const { width, height } = map;
    const { down, right } = DIRECTIONS[letter];
    const [row, column] = map.place(walk.start);
    pick(clamp(row + down, 0, height - 1) * width + clamp(column + right, 0, width - 1));
  }

  function pickZone(/** @type {number} */ index) {
    pick(map?.safeCells.at(index % map.safeCells.length));
    viewer.zoomToCell();
  }

  function pick(/** @type {number | undefined} */ cell) {
    store.setView({ cell });
    viewer.revealCell();
  }

  /** @type {(cell: number, key?: string) => void} A key that is an arrow's letter sets that arrow. */
  function turn(cell, key = "") {
    if (!map || key === map.arrow(cell)) return;
    const next = CLOCKWISE[(CLOCKWISE.indexOf(map.arrow(cell)) + 1) % CLOCKWISE.length];
    pick(cell);
    map = map.withArrow(cell, CLOCKWISE.includes(key) ? key : next);
    store.change({ text: map.text(), view: store.view }, "cells");
    store.solve(DEBOUNCE_MS);
  }

  return { solve, render };
}
