/** A click or a key lands where it was aimed. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, field, image, link, open, part, press, sees, settled, text } from "./browser.js";

/** @import { Locator, Page } from "playwright-core" */

const SMALL = link({ text: "2\n2 2\n0 4\n" });

/**
 * Clicks as a hand does: the page has time to redraw while the button is down, and the aim is not corrected.
 * @type {(page: Page, target: Locator) => Promise<void>}
 */
async function slowClick(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await boxOf(target);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await settled(page);
  assert.deepEqual(await boxOf(target), { x, y, width, height });
  await page.mouse.up();
}

test("a double click on a large map turns the arrow under the pointer", async (t) => {
  for (const [rows, columns, row, column] of [
    [1000, 1000, 200, 200],
    [1000, 1000, 998, 3],
    [100, 1000, 20, 700],
    [100, 1000, 3, 700],
  ]) {
    const page = await open(t, "#puzzle=safe-zones", { viewport: { width: 1280, height: 900 } });
    await page.evaluate(
      (text) => navigator.clipboard.writeText(text),
      `${rows} ${columns}\n${`${"R".repeat(columns)}\n`.repeat(rows)}`,
    );
    await part(page, "text").selectText();
    await page.keyboard.press("ControlOrMeta+v");
    await press(page, "Edit");
    await settled(page);
    const { x, y, width, height } = await boxOf(part(page, "canvas"));
    const scale = width / columns;
    const point = /** @type {const} */ ([x + (column - 0.5) * scale, y + height / 2 + (row - 0.5 - rows / 2) * scale]);
    await press(page, "Follow");
    await page.mouse.click(...point);
    // A cell is less than a pixel, so the page itself says which one this point is.
    const [place, ...found] = /Row ([\d,]+), column ([\d,]+)/.exec(await part(page, "walker").innerText()) ?? [];
    assert.ok(Math.abs(Number(found[0]) - row) <= 1 && Math.abs(Number(found[1]) - column) <= 1, place);
    await press(page, "Edit");
    await page.mouse.dblclick(...point);
    await sees(page, `${place}: down`);
  }
});

test("+ and - keep a pan", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "random", size: "300", seed: "1" }));
  await press(page, "Next zone");
  const { x, y } = await boxOf(part(page, "canvas"));
  await page.mouse.move(x + 400, y + 400);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.up();
  const panned = await image(page);
  await page.keyboard.press("+");
  assert.notEqual(await image(page), panned);
  await page.keyboard.press("-");
  assert.equal(await image(page), panned);
});

for (const width of [1280, 360]) {
  test(`Solve and Generate stay put as an input error comes and goes, at ${width} pixels`, async (t) => {
    const page = await open(t, SMALL, { viewport: { width, height: 900 } });
    const buttons = page.locator('[type="submit"]:visible');
    const places = () =>
      buttons.evaluateAll((all) => all.map((button) => button.getBoundingClientRect().top + scrollY));
    const before = await places();
    await field(page, "Moves").fill("50");
    await sees(page, "Moves must be");
    assert.deepEqual(await places(), before);
    await field(page, "Moves").press("Backspace");
    await slowClick(page, part(page, "solve"));
    await sees(page, "The best is 8");
  });
}

test("a cell that is clicked straight after a size is typed takes the keys", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  await field(page, "Columns").selectText();
  await page.keyboard.type("3");
  await slowClick(page, field(page, "Row 2, column 2"));
  await page.keyboard.type("16");
  assert.equal(await text(page), "[[2,2,0],\n [0,16,0]]\n");
});

test("a size that no board has changes nothing, and does not stay in its field", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  for (const typed of ["0", "65", "100"]) {
    await field(page, "Rows").selectText();
    await page.keyboard.type(typed);
    await page.keyboard.press("Tab");
    assert.deepEqual([await field(page, "Rows").inputValue(), await text(page)], ["2", "2\n2 2\n0 4\n"]);
  }
});

test("Tab goes from cell to cell, and Esc leaves the board", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  await field(page, "Row 1, column 1").click();
  for (const tile of ["4", "8", "16", "32", "1"]) {
    await page.keyboard.type(tile);
    if (tile !== "1") await page.keyboard.press("Tab");
  }
  assert.equal(await text(page), "2\n4 8\n16 32\n");
  await field(page, "Row 2, column 1").press("Shift+Tab");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Row 1, column 2");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").innerText(), "Empty the board");
});

test("on a phone, neither the grid nor Solve moves as an edit is judged", async (t) => {
  for (const locale of ["en-US", "ko-KR"]) {
    const page = await open(t, SMALL, { locale, viewport: { width: 360, height: 740 } });
    const places = () =>
      page
        .locator(':is(.board-frame, .map-frame, [data-part="solve"]):visible')
        .evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().top + scrollY)));
    /** @type {(edit: () => Promise<void>) => Promise<void>} */
    async function assertSteady(edit) {
      await page.locator('[value="edit"]:visible').click();
      const before = await places();
      await edit();
      await settled(page);
      assert.deepEqual(await places(), before);
    }
    await assertSteady(() => page.locator("input.tile").first().fill("6"));
    await page.locator('[value="safe-zones"]').click();
    await settled(page);
    // The first arrow turns off the map, which makes the answer's sentence its longest.
    await assertSteady(async () => {
      for (const key of ["ArrowRight", "u"]) await part(page, "canvas").press(key);
    });
  }
});

test("a double click near the edge of an oblong map turns the arrow under the pointer", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "oblong", size: "100", seed: "1" }));
  const [rows, columns] = (await text(page)).split(/\s/, 2).map(Number);
  await press(page, "Edit");
  const { x, y, width, height } = await boxOf(part(page, "canvas"));
  const scale = Math.min(width / columns, height / rows);
  for (const [row, column] of [
    [51, 2],
    [1, 1],
    [rows, columns],
  ]) {
    const before = (await text(page)).split("\n");
    await page.mouse.dblclick(
      x + width / 2 + (column - 0.5 - columns / 2) * scale,
      y + height / 2 + (row - 0.5 - rows / 2) * scale,
    );
    await sees(page, `Row ${row}, column ${column}:`);
    assert.notEqual((await text(page)).split("\n")[row][column - 1], before[row][column - 1]);
    await press(page, "Fit");
  }
});

test("a double click that opens or closes a dialog does nothing else", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  await press(page, "Edit");
  const map = await text(page);
  await part(page, "show-statement").dblclick();
  await part(page, "close").dblclick();
  await page.waitForFunction(() => !history.state.statement);
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
  await press(page, "API");
  await page.getByRole("button", { name: "Save" }).dblclick();
  assert.equal(await text(page), map);
});

test("Ctrl+Z in a dialog or in the Generate form leaves the case alone", async (t) => {
  const page = await open(t, SMALL);
  await part(page, "text").selectText();
  await page.keyboard.type("[[8,8]]");
  /** @type {(target: Locator) => Promise<void>} */
  async function undoIn(target) {
    await target.click();
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await text(page), "[[8,8]]");
  }
  await press(page, "API");
  await field(page, "Address").pressSequentially("http");
  await undoIn(field(page, "Address"));
  assert.equal(await field(page, "Address").inputValue(), "");
  await undoIn(page.getByText("Where is the API?"));
  await press(page, "Cancel");
  await press(page, "Problem");
  await undoIn(part(page, "body").getByRole("heading").first());
  await press(page, "Close");
  await undoIn(part(page, "seed"));
});
