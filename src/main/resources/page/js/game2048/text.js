export const MAX_SIDE = 64;
// Room for the largest board of the largest tiles, twice over.
const MAX_TEXT_LENGTH = 30 * MAX_SIDE ** 2;

/**
 * Writes a board for the API to read: in the judge's format if it is square, else as JSON.
 * @type {(board: (number | string)[][]) => string}
 */
export function boardText(board) {
  if (board.length === board[0].length) return `${board.length}\n${board.map((row) => `${row.join(" ")}\n`).join("")}`;
  return `[${board.map((row) => `[${row.join(",")}]`).join(",\n ")}]\n`;
}

/**
 * The cells of a text that holds only rows of numbers, tiles or not, so that Edit can show a board that the API rejects.
 * The rows are lists in brackets, or else lines that make a square.
 * @type {(text: string) => string[][] | undefined}
 */
export function cellsOf(text) {
  if (text.length > MAX_TEXT_LENGTH) return undefined;
  const bare = text.replace(/^\s*\{\s*"grid"\s*:/, "");
  const isNested = /^\s*[[({]\s*[[({]/.test(bare);
  const rows = bare
    .split(isNested ? /[\])}]/ : "\n")
    .map((row) => row.split(/[\s,;[\](){}]+/).filter(Boolean))
    .filter((row) => row.length > 0);
  const hasHeader = !isNested && rows[0]?.length === 1;
  const cells = hasHeader ? rows.slice(1) : rows;
  const width = hasHeader ? Number(rows[0][0]) : rows[0]?.length;
  const isWhole = cells.every((row) => row.length === width && row.every((cell) => /^\d+$/.test(cell)));
  const hasShape = width > 0 && Math.max(width, cells.length) <= MAX_SIDE && (isNested || cells.length === width);
  return isWhole && hasShape ? cells : undefined;
}
