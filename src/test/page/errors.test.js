/** An input error points at its place, and speaks the page's words. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, field, generate, link, open, part, press, reload, sees, settled, submit, text } from "./browser.js";

/** @import { Locator } from "playwright-core" */

/** @type {(inner: Locator, outer: Locator) => Promise<void>} */
async function assertWithin(inner, outer) {
  const [a, b] = [await boxOf(inner), await boxOf(outer)];
  assert.ok(a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height);
}

test("a bad cell is marked in the text and counted from 1, in every form of text", async (t) => {
  const page = await open(t);
  for (const [puzzle, typed, line, before, token] of /** @type {const} */ ([
    ["2048", "3\n\n2 2 2\n4\t4\t6\n8 8 8", 4, "4\t4\t", "6"],
    ["2048", "[[2,2,2],[4,4,600],[8,8,8]]", 1, "[[2,2,2],[4,4,", "600"],
    ["2048", '{"grid": [\n [2,2,2],\n [4,4,6]]}', 3, " [4,4,", "6"],
    ["2048", "[[2, 2, 2],\n [4, 4, 6],\n [8, 8, 8],]", 2, " [4, 4, ", "6"],
    ["Safe zones", '["RRL", "RRX"]', 1, '["RRL", "RR', "X"],
    ["Safe zones", "['RRL', 'RRX']", 1, "['RRL', 'RR", "X"],
    ["Safe zones", "2 3\n→→←\n↑\uFE0F↑\uFE0FX", 3, "↑\uFE0F↑\uFE0F", "X"],
  ])) {
    await press(page, puzzle);
    await submit(page, typed);
    assert.match(await part(page, "input-error").innerText(), new RegExp(`^Row 2, column 3: '${token}' is not a`));
    assert.equal(await text(page), typed);
    assert.equal(
      await part(page, "marker")
        .textContent()
        .then((all) => all?.trim()),
      (before + token).trim(),
    );
    assert.equal(await part(page, "marker-token").textContent(), token);
    const [box, mark] = [await boxOf(part(page, "text")), await boxOf(part(page, "marker"))];
    const scrolled = await part(page, "text").evaluate((box) => box.scrollTop);
    assert.equal(Math.floor((mark.y + scrolled - box.y) / mark.height), line - 1);
  }
  await submit(page, "1 2\nRL");
  assert.equal((await part(page, "marker").count()) + (await part(page, "input-error").count()), 0);
});

test("a bad letter far into a wide map is scrolled to, on a phone too", async (t) => {
  const page = await open(t, "#puzzle=safe-zones", { viewport: { width: 360, height: 640 } });
  const rows = Array(60)
    .fill("R".repeat(400))
    .with(49, `${"R".repeat(299)}X${"R".repeat(100)}`);
  await part(page, "text").fill(`60 400\n${rows.join("\n")}`);
  await press(page, "Copy link");
  await sees(page, "No link was copied");
  await sees(page, "Row 50, column 300");
  await assertWithin(part(page, "marker-token"), part(page, "text-box"));
  const mark = await boxOf(part(page, "marker-token"));
  assert.ok(mark.y > 0 && mark.y < 640);
  // A click on the mark's left edge puts the caret before the letter that it is meant for.
  await page.mouse.click(mark.x + 1, mark.y + mark.height / 2);
  assert.equal(
    await part(page, "text").evaluate((/** @type {HTMLTextAreaElement} */ box) => box.value[box.selectionStart]),
    "X",
  );
});

test("Edit marks a bad cell, scrolls to it, and still has it after a reload", async (t) => {
  const page = await open(t, link({ family: "dense", size: "32", maxMoves: "0", seed: "1" }));
  await press(page, "Edit");
  await field(page, "Row 31, column 30").fill("6");
  await settled(page);
  await reload(page);
  const marked = page.locator('.board [aria-invalid="true"]');
  assert.equal(await marked.getAttribute("aria-label"), "Row 31, column 30");
  await assertWithin(marked, part(page, "frame"));
  assert.match(await part(page, "headline").innerText(), /^Row 31, column 30\s+This is not a tile/);
  await marked.fill("8");
  assert.equal(await marked.count(), 0);
});

test("no message names an option of the API's, an index from 0, or curl", async (t) => {
  const page = await open(t);
  /** @type {(name: string, wanted: RegExp) => Promise<void>} */
  async function says(name, wanted) {
    assert.match(await part(page, name).innerText(), wanted);
    assert.doesNotMatch(await page.locator("body").innerText(), /maxMoves|timeLimitMs|offset|curl|grid\[|a batch\b/);
  }
  for (const [typed, wanted] of /** @type {const} */ ([
    ["2 2 2 4", /the header asks for 2 x 2 cells/],
    ["[[2,2],[4]]", /^Line 1, column 8: this row's width is 1/],
    ["2\n2 2\n4 4\n8 8", /Remove it or correct the header\.$/],
    ['{"grid": [[2]], "maxMoves": 3}', /Keep only its grid/],
    ['{"grid": [[2]], "depth": 3}', /Keep only its grid/],
    ['{"grid": [[2]], "format": "svg"}', /Keep only its grid/],
    ['{"cases": 3}', /Keep only its grid/],
    ["65\n2", /at most 64/],
    [" \n", /The box is empty/],
  ])) {
    await submit(page, typed);
    await says("input-error", wanted);
  }
  await part(page, "text").fill("[[2]]");
  for (const moves of ["21", "-1", "2.5", ""]) {
    await field(page, "Moves").fill(moves);
    await generate(page, "dense", "", "");
    await says("input-error", /^Moves must be a whole number from 0 to 20/);
  }
  await field(page, "Moves").fill("20");
  await generate(page, "exact-moves", "4", "");
  await says("generate-error", /Size must be 64/);
  await generate(page, "one-more-move", "", "");
  await says("generate-error", /Lower Moves/);
  await page.goto(page.url().replace(/#.*/, link({ family: "exact-moves", size: "2", maxMoves: "9" })));
  await says("generate-error", /cannot be generated/);
  await page.goto(page.url().replace(/#.*/, link({ puzzle: "safe-zones", family: "pairs", size: "3000" })));
  await says("generate-error", /too large for the page/);
  await submit(page, '{"grid": ["RL"], "offset": 1}');
  await says("input-error", /Keep only its grid/);
});

test("Edit shows the bad cell of a list, however it is written, and can correct it", async (t) => {
  const page = await open(t);
  for (const typed of [
    "[[2, 2],\n [4, 6],]",
    '{"grid": [[2,2],[4,6]]}',
    "{{2,2},{4,6}}",
    "2,2\n4,6",
    "2\n\n2\t2\n4\t6",
    "예제 입력 1\n2\n2 2\n4 6\n예제 출력 1\n8",
    "Homework\nInput:\n\n2\n| 2 | 2 |\n|---|---|\n| 4 | x |\n=> 8",
    "Input:\n2 2 2 4 6",
  ]) {
    await submit(page, typed);
    await press(page, "Edit");
    const marked = page.locator('.board [aria-invalid="true"]');
    assert.equal(await marked.getAttribute("aria-label"), "Row 2, column 2");
    await marked.fill("8");
    assert.equal(await text(page), "2\n2 2\n4 8\n");
  }
});

test("a separator in place of an arrow is marked, and scrolled to", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  const row = "R".repeat(400);
  await submit(page, `3 400\n${row}\n${row.slice(0, 299)};${row.slice(300)}\n${row}`);
  await sees(page, "Row 2, column 300: ';' is not an arrow");
  assert.equal(await part(page, "marker-token").textContent(), ";");
  await assertWithin(part(page, "marker-token"), part(page, "text-box"));
});

test("the headline sends the user to an error only if the case has one, and never to a mark", async (t) => {
  const page = await open(t);
  for (const typed of [" ", "65\n2", '{"cases": []}']) {
    await submit(page, typed);
    assert.match(await part(page, "headline").innerText(), /Fix the error shown in the form/);
    assert.equal(await part(page, "input-error").count(), 1);
  }
  await part(page, "text").fill("[[2]]");
  await generate(page, "single-cell", "3", "");
  assert.match(await part(page, "headline").innerText(), /Press Solve/);
});
