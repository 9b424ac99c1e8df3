/** @import { Mark } from "../api/errors.js" */

export const MAX_SIDE = 64;
// Room for the largest board of the largest tiles, twice over.
const MAX_TEXT_LENGTH = 30 * MAX_SIDE ** 2;
const SEPARATORS = /[\s\u200B,;，；、|｜│"'`“”‘’[\](){}]+/;
const TABLE_RULE = /^[-=+:]{3,}$/;

/**
 * Writes a board for the API to read: in the judge's format if it is square, else as JSON.
 * @type {(board: (number | string)[][]) => string}
 */
export function boardText(board) {
  if (board.length === board[0].length) return `${board.length}\n${board.map((row) => `${row.join(" ")}\n`).join("")}`;
  return `[${board.map((row) => `[${row.join(",")}]`).join(",\n ")}]\n`;
}

const wordsOf = (/** @type {string} */ line) => line.split(SEPARATORS).filter(Boolean);

/** What was typed into a cell, as one word, so that the API rejects `1 2 8` as one cell and does not read three. */
export const toCell = (/** @type {string} */ typed) =>
  typed
    .trim()
    .split(SEPARATORS)
    .join("_")
    .replace(/^0+(?=\d)/, "") || "0";

/** @type {(lines: string[]) => string[][]} */
const rowsOf = (lines) => lines.map(wordsOf).filter((row) => !row.every((word) => TABLE_RULE.test(word)));

/**
 * The header and the rows around a cell that the API rejected, without the titles above and the notes below.
 * @type {(lines: string[], mark: Mark, cell: [number, number]) => string[][]}
 */
function rowsAround(lines, mark, [row, column]) {
  const marked = wordsOf(lines[mark.line - 1] ?? "");
  if (wordsOf(mark.before).length > column) {
    // The header and all the cells are on one line.
    const side = Number(marked[0]) || 0;
    return [[marked[0]], ...Array.from({ length: side }, (_, at) => marked.slice(1 + at * side, 1 + (at + 1) * side))];
  }
  const rows = rowsOf(lines).slice(Math.max(rowsOf(lines.slice(0, mark.line)).length - row - 2, 0));
  const isData = (/** @type {string[]} */ words) => words.length === marked.length && !/\D/.test(words.join(""));
  return rows.filter((words, at) => at <= marked.length || isData(words));
}

/**
 * The cells of a text, tiles or not, so that Edit can show a board that the API has not accepted.
 * The rows are lists in brackets, or else lines that make a square.
 * @type {(text: string, error?: {mark?: Mark, cell?: [number, number]}) => string[][] | undefined}
 */
export function cellsOf(text, { mark, cell } = {}) {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  const bare = text.replace(/^\s*\{\s*"grid"\s*:/, "");
  const isNested = /^\s*[[({]\s*[[({]/.test(bare);
  const lines = bare.split(isNested ? /[\])}]/ : "\n");
  const rows = mark && cell && !isNested ? rowsAround(lines, mark, cell) : rowsOf(lines);
  const hasHeader = !isNested && rows[0]?.length === 1;
  const cells = hasHeader ? rows.slice(1) : rows;
  const width = hasHeader ? Number(rows[0][0]) : rows[0]?.length;
  // A colon belongs to a title or to a field of JSON.
  const isWhole = cells.every((row) => row.length === width && !row.some((word) => word.endsWith(":")));
  const hasShape = width > 0 && Math.max(width, cells.length) <= MAX_SIDE && (isNested || cells.length === width);
  return isWhole && hasShape ? cells : undefined;
}
