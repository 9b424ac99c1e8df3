/** The page on a static host, against an API on another port. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  board,
  boxOf,
  copyLink,
  field,
  generate,
  link,
  open,
  part,
  press,
  sees,
  settled,
  submit,
  text,
} from "./browser.js";
import { gateway, KEY, listen, staticHost } from "./mock-servers.js";

/** @type {(page: import("playwright-core").Page, address: string, key: string) => Promise<void>} */
async function connect(page, address, key) {
  await press(page, "API");
  await field(page, "Address").fill(address);
  await field(page, "Key").fill(key);
  await press(page, "Save");
  await settled(page);
}

/** @param {import("node:test").TestContext} t */
async function connected(t) {
  const [host, api] = [await staticHost(t), await gateway(t)];
  const page = await open(t, host + link({ text: "2\n2 2\n0 4" }));
  await connect(page, api.address, KEY);
  return { page, host, api };
}

test("asks for the address, then for the key, then works", async (t) => {
  const [host, api] = [await staticHost(t), await gateway(t)];
  const page = await open(t, host);
  await sees(page, "There is no Gridsolver API at");
  await connect(page, `${api.address}/`, "");
  await sees(page, "The API needs a key.");
  await connect(page, api.address, "wrong");
  await sees(page, "The API did not accept the key.");
  await connect(page, api.address, ` ${KEY} `);
  await sees(page, "How high can you go?");
  await generate(page, "dense", "3", "");
  await sees(page, /3 × 3 · dense · seed \w+/);
  await press(page, "Problem");
  await sees(page, "2048 in five moves");
});

test("says what the gateway's errors mean, and tries again", async (t) => {
  const { page, api } = await connected(t);
  for (const [status, message, shown] of /** @type {const} */ ([
    [413, "Request Too Long", "too large"],
    [403, "Missing Authentication Token", "There is no Gridsolver API at"],
    [504, "Endpoint request timed out", "failed with status 504"],
    [429, "Limit Exceeded", "used up its requests for today"],
    [429, "Too Many Requests", "Wait a moment"],
  ])) {
    api.errorReply = { status, message };
    await submit(page, "[[8,8]]");
    await sees(page, shown);
  }
  api.errorReply = undefined;
  await press(page, "Try again");
  await sees(page, "The best is 16");
});

test("a throttled move can be tried again, and a dead server loses nothing", async (t) => {
  const { page, api } = await connected(t);
  api.errorReply = { status: 429, message: "Too Many Requests" };
  await press(page, "Move left");
  await sees(page, "Wait a moment");
  api.errorReply = undefined;
  await press(page, "Try again");
  await sees(page, "4 moves left");
  api.stop();
  await submit(page, "[[8,8]]");
  await sees(page, `No server answered at ${api.address}.`);
  assert.equal(await part(page, "text").inputValue(), "[[8,8]]");
  assert.equal(await board(page), "4+ 0 / 4 0");
});

test("a slow reply overwrites neither a newer one, nor typing, nor an undo", async (t) => {
  const { page, api } = await connected(t);
  /** @type {(button: string, meanwhile: () => Promise<void>) => Promise<void>} */
  async function overtake(button, meanwhile) {
    const held = api.holdNext();
    await press(page, button);
    const answer = await held;
    const dropped = page.waitForEvent("requestfailed");
    await meanwhile();
    await dropped;
    await answer();
  }
  await overtake("Move left", () => page.keyboard.press("Backspace"));
  assert.equal(await board(page), "2 2 / 0 4");
  await overtake("Solve", () => submit(page, "[[8,8]]"));
  assert.equal(await board(page), "8 8");
  await overtake("Generate", () => part(page, "text").fill("half typed"));
  assert.equal(await part(page, "text").inputValue(), "half typed");
});

test("moves pressed while the API is slow are played in order", async (t) => {
  const { page, api } = await connected(t);
  const held = api.holdNext();
  for (const key of ["Down", "Left", "Up"]) await page.keyboard.press(`Arrow${key}`);
  await (await held)();
  await sees(page, "2 moves left");
  assert.equal(await board(page), "4+ 4 / 0 0");
});

test("the key is in no link, and neither a link nor a redirect sends it elsewhere", async (t) => {
  const { page, host, api } = await connected(t);
  let strays = 0;
  const { origin } = await listen(t, (_request, response) => response.end(`${++strays}`));
  assert.equal(await copyLink(page), host + link({ puzzle: "2048", text: "2\n2 2\n0 4\n", maxMoves: "5" }));
  assert.ok(!(await page.evaluate(() => JSON.stringify(localStorage))).includes(KEY));
  await page.goto(`${host}?address=${origin}${link({ text: "[[8,8]]", address: origin, api: origin })}`);
  await settled(page);
  assert.equal(await board(page), "8 8");
  api.errorReply = { status: 307, message: "", headers: { Location: origin } };
  await press(page, "Solve");
  await sees(page, "No server answered");
  assert.equal(strays, 0);
});

test("the content security policy holds with no header from the host", async (t) => {
  const { page } = await connected(t);
  await assert.rejects(
    page.evaluate(() => document.body.insertAdjacentHTML("beforeend", "<p>markup</p>")),
    /TrustedHTML/,
  );
});

test("spaces around the address are dropped", async (t) => {
  const [host, api] = [await staticHost(t), await gateway(t)];
  const page = await open(t, host);
  await connect(page, ` ${api.address}/ `, KEY);
  await sees(page, "How high can you go?");
});

test("a link survives a reload before the API is known", async (t) => {
  const [host, api] = [await staticHost(t), await gateway(t)];
  const page = await open(t, host + link({ family: "dense", size: "3", seed: "kept" }));
  await page.reload();
  await connect(page, api.address, KEY);
  await sees(page, "3 × 3 · dense · seed kept");
});

test("neither the API settings nor Try again replays an action over newer work", async (t) => {
  const { page, api } = await connected(t);
  /** @type {(button: string) => Promise<void>} */
  async function fail(button) {
    api.errorReply = { status: 429, message: "Too Many Requests" };
    await press(page, button);
    await sees(page, "Wait a moment");
    api.errorReply = undefined;
  }
  await press(page, "Move down");
  await sees(page, "4 moves left");
  await fail("Move left");
  await press(page, "Start over");
  assert.equal(await part(page, "retry").count(), 0);
  for (const button of ["Move left", "Generate"]) {
    await fail(button);
    await connect(page, api.address, KEY);
    await press(page, "Move down");
    await sees(page, "4 moves left");
    assert.equal(await board(page), "0 2 / 2 4");
    await press(page, "Start over");
  }
  await fail("Generate");
  await part(page, "text").fill("[[8,8]]");
  assert.equal(await part(page, "retry").count(), 0);
  await connect(page, api.address, KEY);
  assert.equal(await text(page), "[[8,8]]");
});

test("a page of zones that did not come is asked for once, and again on request", async (t) => {
  const { page, api } = await connected(t);
  await act(page, "Safe zones");
  await generate(page, "pairs", "50", "1");
  let requests = 0;
  page.on("request", (request) => request.method() === "POST" && requests++);
  api.errorReply = { status: 429, message: "Too Many Requests" };
  await press(page, "Previous zone");
  await sees(page, "Wait a moment");
  api.errorReply = undefined;
  await press(page, "Try again");
  await sees(page, "zone 1,250, which is on a loop of 2 cells");
  assert.equal(requests, 2);
});

test("new API settings do not wait for an address that hangs", async (t) => {
  const { page, api } = await connected(t);
  const { origin } = await listen(t, () => {});
  await connect(page, origin, KEY);
  await press(page, "Solve");
  await connect(page, api.address, KEY);
  await sees(page, "The best is 8");
});

test("a local address needs no scheme, and any other is told what it lacks", async (t) => {
  const [host, api] = [await staticHost(t), await gateway(t)];
  const page = await open(t, host);
  await connect(page, "api.example.invalid/v1", KEY);
  const message = await field(page, "Address").evaluate(
    (/** @type {HTMLInputElement} */ input) => input.validationMessage,
  );
  assert.match(message, /^Start the address with https:/);
  await press(page, "Cancel");
  await connect(page, api.address.replace("http://127.0.0.1", "localhost"), KEY);
  await sees(page, "How high can you go?");
});

test("on a phone, the notice of an outage leaves Solve free, and can be closed", async (t) => {
  const { page, api } = await connected(t);
  await page.setViewportSize({ width: 360, height: 640 });
  api.stop();
  await part(page, "solve").evaluate((button) => button.scrollIntoView({ block: "end" }));
  await act(page, "Solve");
  const [solve, notice] = [await boxOf(part(page, "solve")), await boxOf(part(page, "outage"))];
  assert.ok(solve.y >= 0 && solve.y + solve.height <= notice.y);
  await press(page, "Close");
  assert.equal(await part(page, "outage").count(), 0);
  await act(page, "Solve");
  await sees(page, "No server answered");
});
