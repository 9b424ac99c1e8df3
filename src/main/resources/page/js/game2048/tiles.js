/** Draws a board as a table of tiles. */
import { create } from "../dom.js";
import { messages } from "../messages/language.js";

/** @import { Board, Step } from "../api/client.js" */

// The colours of 2, 4, 8 and so on. Larger tiles share the last, and the number alone says what a tile is.
const LIGHT_FACES = ["#f6eedc", "#f4e2b4", "#f3cd7a", "#f1b05e", "#ec9058"];
const FACES = [...LIGHT_FACES, "#c24a2a", "#b03445", "#8c2c62", "#5f3287", "#33438f", "#12695f", "#37474a"];
const MAX_DIGITS = 5;

/** @type {(tile: HTMLElement, value: number, length: number) => void} */
export function styleTile(tile, value, length) {
  const level = Math.min(Math.max(Math.floor(Math.log2(value)), 1), FACES.length);
  tile.style.setProperty("--face", value ? FACES[level - 1] : "");
  tile.style.setProperty("--digits", level > LIGHT_FACES.length ? "#ffffff" : "");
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
