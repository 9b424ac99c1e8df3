/** The ways a request can fail, each with a message for the user. */

/** The API read the request and refused it. The message is its own. */
export class Refusal extends Error {
  /** @param {{detail: string, line?: number}} problem */
  constructor({ detail, line }) {
    super(detail);
    this.line = line;
  }
}

/** The request got no answer from the solver. The same request may work later, or with other settings. */
export class Outage extends Error {}

/** @type {(address: string) => Outage} */
export const notTheApi = (address) =>
  new Outage(`There is no Gridsolver API at ${address}. Give its address in the API settings.`);

/**
 * Explains a reply that is not a success. API Gateway's own refusals have a `message`, not a `detail`.
 * @param {number} status
 * @param {{code?: string, detail?: string, line?: number, message?: string}} body
 * @param {{address: string, key: string}} connection
 */
export function failureOf(status, { code, detail, line, message }, { address, key }) {
  // The gateway says this of any path that it has no route for.
  if (code === "not-found" || message === "Missing Authentication Token") return notTheApi(address);
  if (code && detail) return status >= 500 ? new Outage(detail) : new Refusal({ detail, line });
  if (status === 413) return new Refusal({ detail: "This case is too large to send. Solve it on the command line." });
  if (status === 429 && message === "Limit Exceeded") return new Outage("This key has used up its requests for today.");
  if (status === 429) return new Outage("The API is getting too many requests. Wait a moment, then try again.");
  if ((status === 401 || status === 403) && message) {
    return new Outage(`The API ${key ? "did not accept the key. Check" : "needs a key. Give"} it in the API settings.`);
  }
  // A static host answers a POST with 501 or a 4xx.
  if (status >= 500 && status !== 501) return new Outage(`The API failed with status ${status}. Try again shortly.`);
  return notTheApi(address);
}
