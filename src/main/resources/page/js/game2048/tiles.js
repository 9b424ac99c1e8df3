/** Draws a board as a table of tiles. */
import { create } from "../dom.js";
import { messages } from "../messages/language.js";

/** @import { Board, Step } from "../api/client.js" */

// tiles.css has this many colours; larger tiles share the last.
const TOP_LEVEL = 12;
const MAX_DIGITS = 5;

/** @type {(tile: HTMLElement, value: number, length: number) => void} */
export function styleTile(tile, value, length) {
  tile.dataset.level = value ? `${Math.min(Math.max(Math.floor(Math.log2(value)), 1), TOP_LEVEL)}` : "0";
  tile.style.setProperty("--length", `${length}`);
}

/** @type {(value: number) => HTMLElement} */
export function drawTile(value) {
  const tile = create("div", { className: "tile" });
  const digits = `${value}`;
  const isLong = digits.length > MAX_DIGITS;
  const power = () => create("span", { title: digits }, "2", create("sup", {}, `${Math.log2(value)}`));
  if (value) tile.append(isLong ? power() : digits);
  styleTile(tile, value, isLong ? 3 : digits.length);
  return tile;
}

/** @type {(cells: HTMLElement[][]) => HTMLTableElement} */
export function drawTable(cells) {
  const rows = cells.map((row) => create("tr", {}, ...row.map((cell) => create("td", {}, cell))));
  const table = create("table", { className: "board" }, create("tbody", {}, ...rows));
  table.style.setProperty("--side", `${Math.max(cells.length, cells[0].length, 3)}`);
  return table;
}

/** @type {(position: {grid: Board, merged?: Step["merged"]}) => HTMLTableElement} */
export function drawBoard({ grid, merged = [] }) {
  const tiles = grid.map((row) => row.map(drawTile));
  for (const [row, column] of merged) {
    tiles[row][column].classList.add("merged");
    tiles[row][column].append(create("span", { className: "visually-hidden" }, messages.boards.merged));
  }
  return drawTable(tiles);
}
