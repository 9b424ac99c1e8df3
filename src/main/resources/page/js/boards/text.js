/**
 * Writes a board for the API to read: in the judge's format if it is square, else as JSON.
 * @type {(board: (number | string)[][]) => string}
 */
export function boardText(board) {
  if (board.length === board[0].length) return `${board.length}\n${board.map((row) => `${row.join(" ")}\n`).join("")}`;
  return `[${board.map((row) => `[${row.join(",")}]`).join(",\n ")}]\n`;
}
