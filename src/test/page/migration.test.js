/** Work that commit fb853a2 saved still opens. The fixture is a dump of Chromium's storage after using that commit. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { act, board, field, image, open, part, press, reload, sees, settled, text } from "./browser.js";
import { SERVE_URL } from "./chromium.js";

/** @typedef {{localStorage: object, sessionStorage: object, entry: unknown, fragment: string}} Dump */

/** @type {Record<string, Dump>} */
const DUMPS = JSON.parse(readFileSync(new URL("fixtures/storage-format-1.json", import.meta.url), "utf8"));

/** @type {(t: import("node:test").TestContext, dump: Dump) => ReturnType<typeof open>} */
async function restore(t, dump) {
  const page = await open(t);
  await page.evaluate((dump) => {
    for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
      window[area].clear();
      Object.assign(window[area], dump[area]);
    }
    history.replaceState(dump.entry, "", `/${dump.fragment}`);
  }, dump);
  await reload(page);
  return page;
}

/** @type {(page: import("playwright-core").Page) => Promise<void>} */
async function assertBoardsAreWhole(page) {
  const values = ["moves", "time-limit", "family", "size", "seed"].map((name) => part(page, name).inputValue());
  assert.deepEqual(await Promise.all(values), ["3", "25000", "dense", "3", "씨앗"]);
  await press(page, "Solution");
  await act(page, "Redo");
  assert.equal(await text(page), "[[8,8]]");
  await act(page, "Undo");
  await act(page, "Undo");
  assert.deepEqual([await text(page), await field(page, "Moves").inputValue()], ["Input:\n2\n2 2\n0 4", "5"]);
  await act(page, "Undo");
  await sees(page, "3 × 3 · dense · seed 씨앗");
  await act(page, "Undo");
  assert.equal(await text(page), "half a bo");
  await act(page, "Undo");
  await sees(page, "The best is 512");
}

test("a tab keeps its language, cases, history, fields, game, solution step, picked cell and zoom", async (t) => {
  const page = await restore(t, DUMPS.work);
  await press(page, "English");
  await reload(page);
  await sees(page, "Row 2, column 2: up");
  assert.equal(await page.getByRole("button", { pressed: true }).last().innerText(), "Edit");
  const zoomed = await image(page);
  for (const button of ["Fit", "Zoom in"]) await press(page, button);
  assert.equal(await image(page), zoomed);
  await act(page, "Undo");
  await sees(page, "12 × 12 · rings · seed 1");
  await act(page, "2048");
  await sees(page, "2 moves left");
  assert.equal(await board(page), "0 2 / 2 4");
  await press(page, "Solution");
  await sees(page, "Move 1 of 2");
  await assertBoardsAreWhole(page);
});

test("a new tab opens the cases, history and fields", async (t) => {
  const page = await (await restore(t, DUMPS.work)).context().newPage();
  await page.goto(SERVE_URL);
  await settled(page);
  await press(page, "English");
  await assertBoardsAreWhole(page);
});

test("a game and a picked cell that were saved with the wrong case are not shown on it", async (t) => {
  const page = await restore(t, DUMPS.viewsOfEarlierCases);
  await sees(page, "How high can you go?");
  assert.equal(await board(page), "8 8 / 0 0");
  await act(page, "Safe zones");
  await sees(page, "1 safe zone");
  await sees(page, "Pick a cell");
});
