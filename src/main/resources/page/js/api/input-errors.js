/** The API words an input error for programs. This words it for the page, and finds its place in the text. */
import { messages } from "../messages/language.js";
import { InputError } from "./errors.js";

/** @import { Mark, Problem } from "./errors.js" */

const TILE = /^(["']).*?\1|^[^\s,;|"'[\](){}]*/u;
const ARROW = /^(["']).*?\1|^.?\uFE0F?/u;
const MAX_TOKEN_LENGTH = 24;
const MAX_MOVES = 20;
const JSON_OBJECT = /^\s*\{\s*["}]/;

/** @type {(text: string, problem: Problem, cell: RegExp) => Mark | undefined} */
function markOf(text, { line, column }, cell) {
  // In a field named text, the lines are those of that string.
  if (!line || !column || /^\s*\{[\s\S]*"text"\s*:/.test(text)) return undefined;
  const content = text.split("\n", line)[line - 1] ?? "";
  let at = line === 1 && content.startsWith("\uFEFF") ? 1 : 0;
  // A column is a code point, but neither a byte-order mark nor the one that makes an arrow an emoji.
  for (let passed = 1; passed < column && at < content.length; passed++) {
    at += (content.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
    if (content[at] === "\uFE0F") at++;
  }
  return { line, before: content.slice(0, at), token: cell.exec(content.slice(at, at + MAX_TOKEN_LENGTH))?.[0] ?? "" };
}

/** The detail without its place, which counts from 0 in JSON, and without its advice for programs. */
const plainDetail = (/** @type {string} */ detail) =>
  detail.replace(
    /^Line \d+, column \d+( \([^)]*\))?: |, and send several grids as a batch| The text is a single line: .*/g,
    "",
  );

/**
 * Undefined if the reply does not blame the request.
 * @type {(status: number, problem: Problem, route: string, text: string | null) => InputError | undefined}
 */
export function inputErrorOf(status, problem, route, text) {
  const { code, detail = "", rule, line, column, cell, counts = {} } = problem;
  const isBoard = route.startsWith("2048");
  const field = text === null ? "recipe" : "text";
  if (status === 413) return new InputError(() => (isBoard ? messages.boards : messages.maps).tooLarge, field);
  if (code !== "invalid-input") return undefined;
  // The form offers only what can be made, so this recipe came in a link.
  if (text === null) return new InputError(() => messages.cannotGenerate, field);
  if (!rule && JSON_OBJECT.test(text)) return new InputError(() => messages.optionsInText, field);
  const mark = markOf(text, problem, isBoard ? TILE : ARROW);
  const localize = () => {
    const token = mark?.token.replace(/^(["'])(.*)\1$/, "$2");
    const reason = messages.reason({ rule, token, isBoard, counts, detail: plainDetail(detail) });
    if (cell) return `${messages.cell(...cell)}: ${reason}`;
    return line && column ? `${messages.lineAndColumn(line, column)}: ${reason}` : reason;
  };
  return new InputError(localize, field, { mark, cell });
}

/**
 * Moves as the API takes them, for a puzzle that has them.
 * @type {(typed: string | undefined) => string | undefined}
 */
export function checkedMoves(typed) {
  if (typed === undefined) return undefined;
  const moves = Number(typed);
  if (typed.trim() && Number.isInteger(moves) && moves >= 0 && moves <= MAX_MOVES) return `${moves}`;
  throw new InputError(() => messages.badMoves(MAX_MOVES), "maxMoves");
}
