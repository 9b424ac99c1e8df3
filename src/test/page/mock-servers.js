/** Loopback mocks of a deployment: a plain file host for the page, and API Gateway in front of `serve`. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { SERVE_URL } from "./chromium.js";

/** @import { RequestListener } from "node:http" */
/** @import { TestContext } from "node:test" */

const PAGE = new URL("../../main/resources/page/", import.meta.url);
/** @type {Partial<Record<string, string>>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
// As template.yaml sets them.
const CORS = { "Access-Control-Allow-Origin": "*" };
const PREFLIGHT = {
  ...CORS,
  "Access-Control-Allow-Methods": "GET,POST,OPTIONS",
  "Access-Control-Allow-Headers": "Accept,Content-Encoding,Content-Type,X-Api-Key",
};

export const KEY = "test-key-0123456789";

/** @type {(t: TestContext, listener: RequestListener) => Promise<{origin: string, stop(): void}>} */
export async function listen(t, listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { origin: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`, stop };
}

/** Serves the page's files from a subfolder, with no header but their type. */
export async function staticHost(/** @type {TestContext} */ t) {
  const { origin } = await listen(t, async (request, response) => {
    if (request.method !== "GET") return response.writeHead(405).end("<h1>Not allowed</h1>");
    const name = new URL(request.url ?? "", origin).pathname.slice("/puzzles/".length) || "index.html";
    const file = await readFile(new URL(`./${name}`, PAGE)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file);
  });
  return `${origin}/puzzles/`;
}

/** Wants KEY, and passes requests on to `serve`. A test changes its fields to make it reject or stall. */
export async function gateway(/** @type {TestContext} */ t) {
  const state = {
    /** @type {{status: number, message: string, headers?: object} | undefined} */
    errorReply: undefined,
    /** Holds back the next request. Resolves once it has come, with a function that lets it be answered. */
    holdNext: () =>
      /** @type {Promise<() => Promise<void>>} */ (
        new Promise((arrived) => {
          onRequest = (answer) => {
            onRequest = (next) => next();
            arrived(answer);
          };
        })
      ),
  };
  /** @type {(answer: () => Promise<void>) => void} */
  let onRequest = (answer) => answer();
  const { origin, stop } = await listen(t, async (request, response) => {
    if (request.method === "OPTIONS") return response.writeHead(200, PREFLIGHT).end();
    const body = request.method === "POST" ? new Uint8Array(await buffer(request)) : undefined;
    const errorReply = request.headers["x-api-key"] === KEY ? state.errorReply : { status: 403, message: "Forbidden" };
    if (errorReply) {
      response.writeHead(errorReply.status, { ...CORS, ...errorReply.headers, "Content-Type": "application/json" });
      return response.end(JSON.stringify({ message: errorReply.message }));
    }
    onRequest(async () => {
      const reply = await fetch(SERVE_URL + request.url?.slice("/v1".length), { method: request.method, body });
      response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
    });
  });
  return Object.assign(state, { address: `${origin}/v1`, stop });
}
