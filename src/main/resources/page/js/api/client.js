/** The calls that the page makes. Each rejects with a Refusal or an Outage, or with an AbortError once aborted. */
import { connection } from "./connection.js";
import { failureOf, notTheApi, Outage, Refusal } from "./failures.js";

/**
 * @typedef {Record<string, string>} Options
 * @typedef {number[][]} Board
 * @typedef {{move: string, grid: Board, merged: [number, number][]}} Step
 * @typedef {{grid: Board, answer: number, optimal: boolean, upperBound: number, steps: Step[]}} SolvedBoard
 * @typedef {{row: number, column: number, loopLength: number, cells: number}} Zone
 * @typedef {{grid: string[], answer: number, exits: number, zones: Zone[]}} SolvedMap
 */

// The API answers within 25 s, and its gateway gives up at 29.
const PATIENCE_MS = 40_000;

/** @type {(text: string) => Record<string, unknown> | undefined} */
function parseJson(text) {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} route
 * @param {Options} options
 * @param {string | null} body
 * @param {AbortSignal} signal
 */
async function send(route, options, body, signal) {
  const { address, key } = connection();
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  let response;
  let text;
  try {
    response = await fetch(`${address}/${route}?${new URLSearchParams(options)}`, {
      method: body === null ? "GET" : "POST",
      headers: key ? { "X-Api-Key": key } : {},
      body,
      redirect: "error", // A redirect would carry the key along.
      signal: AbortSignal.any([signal, timeout]),
    });
    text = await response.text();
  } catch {
    signal.throwIfAborted();
    if (timeout.aborted) throw new Outage(`The API at ${address} took too long to answer.`);
    throw new Outage(`No server answered at ${address}. Check that it is running, and that the address is right.`);
  }
  signal.throwIfAborted();
  if (!response.ok) throw failureOf(response.status, parseJson(text) ?? {}, { address, key });
  return { text, headers: response.headers };
}

/** @type {(route: string, options: Options, body: string, signal: AbortSignal) => Promise<unknown>} */
async function post(route, options, body, signal) {
  const reply = parseJson((await send(route, { ...options, format: "json" }, body, signal)).text);
  if (reply?.results) throw new Refusal({ detail: "This is a batch. The page shows one case at a time." });
  if (!reply?.grid && !reply?.zones) throw notTheApi(connection().address);
  return reply;
}

/** @type {(text: string, options: Options, signal: AbortSignal) => Promise<SolvedBoard>} */
export const solveBoard = (text, options, signal) =>
  /** @type {Promise<SolvedBoard>} */ (post("2048/solve", { ...options, echo: "true", explain: "true" }, text, signal));

/** @type {(board: Board, move: string, signal: AbortSignal) => Promise<Step>} */
export async function playMove(board, move, signal) {
  const reply = await post("2048/play", { moves: move, explain: "true" }, JSON.stringify(board), signal);
  return /** @type {{steps: Step[]}} */ (reply).steps[0];
}

/** How many zones one reply lists. */
export const ZONES_PER_PAGE = 1000;

/** @type {(text: string, signal: AbortSignal) => Promise<SolvedMap>} */
export const solveMap = (text, signal) =>
  /** @type {Promise<SolvedMap>} */ (
    post("safe-zones/solve", { echo: "true", limit: `${ZONES_PER_PAGE}`, offset: "0" }, text, signal)
  );

/** @type {(rows: string[], offset: number, signal: AbortSignal) => Promise<Zone[]>} */
export async function listZones(rows, offset, signal) {
  const options = { limit: `${ZONES_PER_PAGE}`, offset: `${offset}` };
  const reply = await post("safe-zones/solve", options, JSON.stringify(rows), signal);
  return /** @type {{zones: Zone[]}} */ (reply).zones;
}

/**
 * Asks for the text alone, which is then solved like any pasted case.
 * @type {(puzzle: string, options: Options, signal: AbortSignal) => Promise<{text: string, seed: string}>}
 */
export async function generate(puzzle, options, signal) {
  const { text, headers } = await send(`${puzzle}/generate`, { ...options, format: "text" }, null, signal);
  const seed = options.seed ?? headers.get("Gridsolver-Seed");
  if (seed === null || !headers.get("Content-Type")?.startsWith("text/plain")) throw notTheApi(connection().address);
  return { text, seed };
}
