/** The ways a request can fail. */
import { messages } from "../messages/language.js";

/**
 * @typedef {{line: number, before: string, token: string}} Mark a stretch of a line, and what stands before it there
 * @typedef {object} Problem the API's, or with only a `message`, API Gateway's
 * @property {string} [code]
 * @property {string} [detail]
 * @property {string} [rule]
 * @property {number} [line]
 * @property {number} [column]
 * @property {[number, number]} [cell]
 * @property {Record<string, number>} [counts]
 * @property {string} [message]
 */

/** Unless it is a InputError, the same request may work later, or with other settings. */
export class RequestError extends Error {
  /** @param {() => string} localize words it, in the language that the page has by then */
  constructor(localize) {
    super(localize());
    this.localize = localize;
  }
}

/** What was asked is invalid. */
export class InputError extends RequestError {
  /**
   * @param {() => string} localize
   * @param {"text" | "maxMoves" | "recipe"} field
   * @param {{mark?: Mark, cell?: [number, number]}} place
   */
  constructor(localize, field, { mark, cell } = {}) {
    super(localize);
    this.field = field;
    this.mark = mark;
    this.cell = cell;
  }
}

/** @type {(address: string) => RequestError} */
export const notTheApi = (address) => new RequestError(() => messages.outage.notTheApi(address));

/**
 * Explains a reply that is neither a success nor an input error of the case.
 * @type {(status: number, problem: Problem, connection: {address: string, key: string}) => RequestError}
 */
export function requestErrorOf(status, { detail, message }, { address, key }) {
  if (status === 429)
    return new RequestError(() => messages.outage[message === "Limit Exceeded" ? "quota" : "throttled"]);
  // The gateway says this of any path that it has no route for.
  if ((status === 401 || status === 403) && message && message !== "Missing Authentication Token") {
    return new RequestError(() => messages.outage[key ? "wrongKey" : "noKey"]);
  }
  // A static host answers a POST with 501 or a 4xx. The API's own detail has the id of the request.
  if (status >= 500 && status !== 501)
    return new RequestError(() => `${messages.outage.failed(status)} ${detail ?? ""}`);
  return notTheApi(address);
}
