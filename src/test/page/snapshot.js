/** What the page shows, and a check of it against the API's own reply for the case in the box. */
import assert from "node:assert/strict";
import { SERVE_URL } from "./chromium.js";

/** @import { Page } from "playwright-core" */
/** @typedef {Awaited<ReturnType<typeof snapshot>>} Snapshot */

/** @type {Record<string, string>} */
const LETTERS = { up: "U", down: "D", left: "L", right: "R" };

/** Reads everything in one turn of the page's event loop, so that the parts agree. */
export const snapshot = (/** @type {Page} */ page) =>
  page.evaluate(() => {
    const root = /** @type {HTMLElement} */ (document.querySelector(".editor:not([hidden])"));
    const all = (/** @type {string} */ selector) => [...root.querySelectorAll(selector)];
    const textOf = (/** @type {string} */ name) => all(`[data-part="${name}"]:not([hidden])`)[0]?.textContent ?? "";
    const fieldValue = (/** @type {Element | undefined} */ field) =>
      /** @type {HTMLInputElement | undefined} */ (field)?.value;
    const tileOf = (/** @type {Element} */ cell) =>
      Number(fieldValue(cell.children[0]) ?? cell.children[0].firstChild?.textContent ?? 0);
    return {
      puzzle: `${root.dataset.part}`,
      text: fieldValue(all("textarea")[0]) ?? "",
      maxMoves: fieldValue(all('[data-part="moves"]')[0]),
      mode: fieldValue(all('[data-part="modes"] [aria-pressed="true"]')[0]),
      isFaded: all(".stage.stale").length > 0,
      status: textOf("status"),
      headline: textOf("headline"),
      error: textOf("input-error"),
      outage: textOf("outage"),
      board: all(".board tr").map((row) => [...row.children].map(tileOf)),
      moves: all('[data-part="play"] .trail > [aria-label]').map((move) => `${move.ariaLabel}`),
      solutionStep: all('[data-part="solution"] .trail button').findIndex((stop) => stop.ariaCurrent),
      walker: textOf("walker"),
    };
  });

/** @type {(route: string, query: Record<string, string>, body: string) => ReturnType<Response["json"]>} */
const ask = async (route, query, body) =>
  (await fetch(`${SERVE_URL}/${route}?${new URLSearchParams(query)}`, { method: "POST", body })).json();

export async function assertAgreesWithApi(/** @type {Snapshot} */ shown) {
  const { puzzle, text, maxMoves, mode, status, headline } = shown;
  // The page reports an exception in a request's handler as an outage.
  assert.equal(shown.outage, "");
  const reply = await ask(`${puzzle}/solve`, { echo: "true", explain: "true", ...(maxMoves && { maxMoves }) }, text);
  if (shown.error) assert.equal(reply.code, "invalid-input");
  if (mode === "edit" && puzzle === "2048" && !shown.isFaded && reply.grid) assert.deepEqual(shown.board, reply.grid);
  if (status === "Not solved") {
    if (mode !== "edit" || puzzle !== "2048" || shown.isFaded) assert.match(headline, /^Not solved/);
    if (mode !== "edit" && puzzle === "2048") assert.ok(shown.isFaded);
    return;
  }
  assert.ok(!shown.isFaded && status.startsWith(`${reply.grid.length} × ${reply.grid[0].length}`));
  if (puzzle === "safe-zones") assertMap(shown, reply);
  else if (mode === "play") await assertGame(shown, reply);
  else if (mode === "solution") {
    assert.match(headline, new RegExp(`^The best is ${reply.answer}\\D`));
    assert.deepEqual(shown.board, [reply, ...reply.steps][shown.solutionStep].grid);
  }
}

/** @type {(shown: Snapshot, reply: {grid: number[][], answer: number}) => Promise<void>} */
async function assertGame({ text, maxMoves, moves, board, headline }, { grid, answer }) {
  const played = await ask("2048/play", { moves: moves.map((move) => LETTERS[move]).join("") }, text);
  assert.deepEqual(board, played.grid);
  assert.ok(moves.length <= Number(maxMoves));
  const hasWon = played.largestTile === answer && !grid.flat().includes(answer);
  assert.equal(headline.startsWith("You matched the best"), hasWon);
}

/** @type {(shown: Snapshot, reply: {grid: string[], answer: number, labels: number[][]}) => void} */
function assertMap({ headline, walker }, { grid, answer, labels }) {
  assert.ok(headline.startsWith(`${answer} safe zone`));
  if (walker.startsWith("Pick a cell")) return;
  const [, row, column, arrow, zone] = /^Row (\d+), column (\d+): (\w+) .*? zone (\d+)/.exec(walker) ?? [];
  assert.equal(LETTERS[arrow], grid[Number(row) - 1][Number(column) - 1]);
  assert.equal(Number(zone) - 1, labels[Number(row) - 1][Number(column) - 1]);
}
