/** Links, printing and the stage show the case in the box, and never of an earlier one. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  board,
  copyLink,
  field,
  hold,
  link,
  open,
  part,
  press,
  sees,
  settled,
  submit,
  watchPrinter,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

const SMALL = link({ text: "2\n2 2\n0 4" });

/** @type {(address: string) => Record<string, string>} */
const fieldsOf = (address) => Object.fromEntries(new URLSearchParams(new URL(address).hash.slice(1)));

/** @type {(page: Page) => Promise<string>} */
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a case that was just typed is solved, and then copied or printed", async (t) => {
  const page = await open(t, SMALL);
  const printed = await watchPrinter(page);
  await part(page, "text").fill("[[64, 64]]");
  assert.equal(fieldsOf(page.url()).text, undefined);
  assert.equal(fieldsOf(await copyLink(page)).text, "[[64,64]]\n");
  await press(page, "Edit");
  await field(page, "Columns").fill("3");
  assert.equal(fieldsOf(await copyLink(page)).text, "[[64,64,0]]\n");
  await field(page, "Moves").fill("2");
  assert.equal(fieldsOf(await copyLink(page)).maxMoves, "2");
  await field(page, "Row 1, column 3").fill("128");
  await press(page, "Print quiz");
  await settled(page);
  assert.match((await printed()).join(), /^2048 · Quiz1 × 3.*The best is 256/);
});

test("Copy link waits for a case that is still solving, and gives up if the user types on", async (t) => {
  const page = await open(t, SMALL);
  const release = await hold(page, "solve");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await press(page, "Solve");
  await press(page, "Copy link");
  await part(page, "text").fill("[[8,8]]");
  await sees(page, "No link was copied");
  await press(page, "Solve");
  await press(page, "Copy link");
  await sees(page, "Solving this case first");
  assert.equal(await clipboard(page), "untouched");
  release();
  await sees(page, "Link copied.");
  assert.equal(fieldsOf(await clipboard(page)).text, "[[8,8]]\n");
});

test("a rejected case is neither copied nor printed, by the browser's own Print either", async (t) => {
  const page = await open(t, SMALL);
  const printed = await watchPrinter(page);
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  await submit(page, "[[8,6]]");
  await press(page, "Copy link");
  await sees(page, "No link was copied");
  await press(page, "Print quiz");
  await sees(page, "Nothing was printed");
  assert.deepEqual([await clipboard(page), await printed()], ["untouched", []]);
  await page.evaluate(() => print());
  assert.match((await printed()).join(), /^This case is not solved/);
});

test("after a bad tile, no view shows the earlier answer or plays the earlier board", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  await field(page, "Row 2, column 1").fill("6");
  await settled(page);
  for (const view of ["Solution", "Play"]) {
    await press(page, view);
    await page.keyboard.press("ArrowRight");
    assert.match(await part(page, "headline").innerText(), /^Not solved/);
    assert.doesNotMatch(await part(page, "stage").innerText(), /The best|to go|Move 1/);
    assert.ok(Number(await page.locator(".board").evaluate((table) => getComputedStyle(table).opacity)) < 0.3);
    assert.equal(await board(page), "2 2 / 0 4");
  }
});

test("a map under a newer text shows no count, and cannot be edited over that text", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  await press(page, "Edit");
  await part(page, "canvas").click();
  await part(page, "text").fill("1 2\nRL");
  await part(page, "canvas").click({ force: true });
  await part(page, "canvas").press("Space");
  assert.doesNotMatch(await part(page, "stage").innerText(), /safe zones|walker takes/);
  assert.equal(await part(page, "text").inputValue(), "1 2\nRL");
  await press(page, "Follow");
  await sees(page, "1 safe zone");
});

for (const [quiz, fields, warning] of /** @type {const} */ ([
  ["with no map", { puzzle: "safe-zones", family: "rings", size: "61" }, /the quiz has no map/],
  ["whose tiles cannot be read", { family: "stuck", size: "31" }, /too small to read/],
])) {
  test(`asks before it prints a quiz ${quiz}`, async (t) => {
    const page = await open(t, link(fields));
    const printed = await watchPrinter(page);
    for (const sheets of [0, 1]) {
      let asked = "";
      page.once("dialog", (dialog) => {
        asked = dialog.message();
        return sheets ? dialog.accept() : dialog.dismiss();
      });
      await press(page, "Print quiz");
      assert.equal((await printed()).length, sheets);
      assert.match(asked, warning);
    }
  });
}
