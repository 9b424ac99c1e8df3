/** The calls that the page makes. Each rejects with a RequestError, or with an AbortError once aborted. */
import { messages } from "../messages/language.js";
import { connection } from "./connection.js";
import { InputError, notTheApi, RequestError, requestErrorOf } from "./errors.js";
import { inputErrorOf } from "./input-errors.js";

/** @import { Recipe } from "../state/history.js" */

/**
 * @typedef {Partial<Record<string, string>>} Options
 * @typedef {{text: string, headers: Headers}} Reply
 * @typedef {number[][]} Board
 * @typedef {{move: string, grid: Board, merged: [number, number][]}} Step
 * @typedef {{grid: Board, answer: number, optimal: boolean, upperBound: number, steps: Step[]}} SolvedBoard
 * @typedef {{row: number, column: number, loopLength: number, cells: number}} Zone
 * @typedef {{grid: string[], answer: number, exits: number, zones: Zone[]}} SolvedMap
 */

// The API answers within 25 s, and its gateway gives up at 29.
const TIMEOUT_MS = 40_000;

/** @type {(text: string) => Record<string, unknown> | undefined} */
function parseJson(text) {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(route: string, options: Options, body: string | null, signal: AbortSignal) => Promise<Reply>} */
async function send(route, options, body, signal) {
  const { address, key } = connection();
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const query = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  let response;
  let text;
  try {
    response = await fetch(`${address}/${route}?${new URLSearchParams(query)}`, {
      method: body === null ? "GET" : "POST",
      headers: key ? { "X-Api-Key": key } : {},
      body,
      redirect: "error", // A redirect would carry the key along.
      signal: AbortSignal.any([signal, timeout]),
    });
    text = await response.text();
  } catch {
    signal.throwIfAborted();
    const isSlow = timeout.aborted;
    throw new RequestError(() => (isSlow ? messages.outage.slow : messages.outage.noServer)(address));
  }
  signal.throwIfAborted();
  if (response.ok) return { text, headers: response.headers };
  const problem = parseJson(text) ?? {};
  throw (
    inputErrorOf(response.status, problem, route, body) ?? requestErrorOf(response.status, problem, { address, key })
  );
}

/** @type {(route: string, options: Options, body: string, signal: AbortSignal) => Promise<unknown>} */
async function post(route, options, body, signal) {
  const reply = parseJson((await send(route, { ...options, format: "json" }, body, signal)).text);
  if (reply?.results) throw new InputError(() => messages.batch, "text");
  if (!reply?.grid && !reply?.zones) throw notTheApi(connection().address);
  return reply;
}

/** @type {(text: string, options: Options, signal: AbortSignal) => Promise<SolvedBoard>} */
export const solveBoard = (text, options, signal) =>
  /** @type {Promise<SolvedBoard>} */ (post("2048/solve", { ...options, echo: "true", explain: "true" }, text, signal));

/** @type {(board: Board, moves: string, signal: AbortSignal) => Promise<Step[]>} */
export async function playMoves(board, moves, signal) {
  const reply = await post("2048/play", { moves, explain: "true" }, JSON.stringify(board), signal);
  return /** @type {{steps: Step[]}} */ (reply).steps;
}

/** How many zones one reply lists. */
export const ZONES_PER_PAGE = 1000;

/** @type {(text: string, signal: AbortSignal) => Promise<SolvedMap>} */
export const solveMap = (text, signal) =>
  /** @type {Promise<SolvedMap>} */ (
    post("safe-zones/solve", { echo: "true", limit: `${ZONES_PER_PAGE}`, offset: "0" }, text, signal)
  );

/** @type {(text: string, offset: number, signal: AbortSignal) => Promise<Zone[]>} */
export async function listZones(text, offset, signal) {
  const options = { limit: `${ZONES_PER_PAGE}`, offset: `${offset}` };
  const reply = await post("safe-zones/solve", options, text, signal);
  return /** @type {{zones: Zone[]}} */ (reply).zones;
}

/**
 * Asks for the text alone, which is then solved like any pasted case.
 * @type {(puzzle: string, recipe: Recipe, signal: AbortSignal) => Promise<string>}
 */
export async function generate(puzzle, recipe, signal) {
  const { text, headers } = await send(`${puzzle}/generate`, { ...recipe, format: "text" }, null, signal);
  if (!headers.get("Content-Type")?.startsWith("text/plain")) throw notTheApi(connection().address);
  return text;
}
