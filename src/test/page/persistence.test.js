/** Typed work outlives a reload, and Undo and Back return to it. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  board,
  copyLink,
  field,
  generate,
  hold,
  image,
  link,
  open,
  part,
  press,
  reload,
  sees,
  settled,
  submit,
  text,
} from "./browser.js";
import { SERVE_URL } from "./chromium.js";

/** @import { Page } from "playwright-core" */

const SMALL = "2\n2 2\n0 4\n";
const MAP = "3 5\nRDRRD\nULULL\nURRUL\n";

/** @type {(page: Page, wanted: string) => Promise<void>} */
async function showsText(page, wanted) {
  const box = await part(page, "text").elementHandle();
  await page.waitForFunction(
    ([box, wanted]) => /** @type {HTMLTextAreaElement} */ (box).value === wanted,
    [box, wanted],
  );
  await settled(page);
}

test("each puzzle is as it was left, after any number of reloads", async (t) => {
  const page = await open(t);
  await submit(page, "Input:\n2\n2 2\n4 8");
  await reload(page);
  await act(page, "Safe zones");
  await part(page, "text").fill("half a m");
  await reload(page);
  assert.equal(await text(page), "half a m");
  await reload(page);
  await act(page, "2048");
  assert.equal(await text(page), "Input:\n2\n2 2\n4 8");
  await sees(page, "The best is 16");
});

test("moves, time limit, family, size and seed outlive a reload, and so does the answer", async (t) => {
  const page = await open(t);
  await field(page, "Moves").fill("6");
  await part(page, "time-limit").selectOption("25 s");
  await generate(page, "gaps", "5", "mine");
  await submit(page, "3\n2 2 4\n32 16 8\n64 0 0");
  await reload(page);
  const values = ["moves", "time-limit", "family", "size", "seed"].map((name) => part(page, name).inputValue());
  assert.deepEqual(await Promise.all(values), ["6", "25000", "gaps", "5", "mine"]);
  await sees(page, "The best is 128");
});

test("a game, a step of the solution, a zoom and a picked cell outlive a reload", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await press(page, "Move down");
  await sees(page, "4 moves left");
  await press(page, "Solution");
  await press(page, "Next");
  await act(page, "Safe zones");
  await press(page, "Next zone");
  await press(page, "Zoom in");
  const map = await image(page);
  await reload(page);
  await reload(page);
  assert.equal(await image(page), map);
  await act(page, "2048");
  await sees(page, "Move 1 of 2");
  await press(page, "Play");
  assert.equal(await board(page), "0 2 / 2 4");
});

test("Undo reaches each text in order, across generating and reloads", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await part(page, "text").fill("my first draft");
  await generate(page, "dense", "3", "1");
  const generated = await text(page);
  await part(page, "text").fill(SMALL);
  await press(page, "Edit");
  await field(page, "Row 2, column 1").pressSequentially("128");
  await reload(page);
  assert.equal(await field(page, "Row 2, column 1").inputValue(), "128");
  await generate(page, "dense", "3", "2");
  const earlier = ["2\n2 2\n128 4\n", SMALL, generated, "my first draft"];
  for (const wanted of earlier) {
    await act(page, "Undo");
    assert.equal(await text(page), wanted);
  }
  await reload(page);
  await act(page, "Redo");
  await sees(page, "3 × 3 · dense · seed 1");
});

test("Undo and Redo cover emptying, sizes, cells and moves, by button and by key", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await press(page, "Edit");
  await field(page, "Rows").fill("1");
  await field(page, "Moves").fill("7");
  await press(page, "Empty the board");
  assert.equal(await text(page), "[[0,0]]\n");
  await field(page, "Row 1, column 2").pressSequentially("64");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await page.locator(":focus").inputValue(), "");
  await act(page, "Undo");
  assert.equal(await field(page, "Row 1, column 2").inputValue(), "2");
  await act(page, "Undo");
  assert.equal(await field(page, "Moves").inputValue(), "5");
  await act(page, "Undo");
  assert.deepEqual([await text(page), await field(page, "Rows").inputValue()], [SMALL, "2"]);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  assert.equal(await text(page), "[[2,2]]\n");
});

test("in the box, a step is a line that was typed", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await part(page, "text").selectText();
  await page.keyboard.type("2\n16 16\n8 8");
  for (const wanted of ["2\n16 16", "2", SMALL]) {
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await text(page), wanted);
  }
});

test("each turn of an arrow can be undone, and the zoom stays", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "rings", size: "200", seed: "1" }));
  await press(page, "Edit");
  await part(page, "canvas").click();
  const [whole, zoomed] = [await text(page), await image(page)];
  await page.keyboard.press("Space");
  const once = await text(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await text(page), once);
  await act(page, "Undo");
  assert.notEqual(once, whole);
  assert.equal(await text(page), whole);
  assert.equal(await image(page), zoomed);
  await sees(page, "100 safe zones");
});

test("a draft is saved as it is typed, and each tab keeps its own", async (t) => {
  const page = await open(t);
  await part(page, "text").fill("never left");
  const other = await page.context().newPage();
  await other.goto(SERVE_URL);
  assert.equal(await text(other), "never left");
  await part(other, "text").fill("another tab's");
  await reload(page);
  assert.equal(await text(page), "never left");
});

test("a full storage says what a reload would lose, and loses no more than that", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", text: MAP }));
  await page.evaluate(() => sessionStorage.setItem("other", "x".repeat(5_100_000)));
  const paste = async (/** @type {string} */ row) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `1 ${row.length}\n${row}`);
    await part(page, "text").selectText();
    await page.keyboard.press("ControlOrMeta+v");
  };
  await paste("L".repeat(200_000));
  await sees(page, "A reload would lose your latest changes.");
  await reload(page);
  assert.equal(await text(page), MAP);
  await paste("R".repeat(100_000));
  await press(page, "Clear");
  assert.equal(await part(page, "loss").count(), 0);
  await paste("U".repeat(100_000));
  await sees(page, "A reload would keep this case, but not all that Undo can reach.");
  await reload(page);
  await sees(page, "100,000 safe zones");
  await act(page, "Undo");
  await act(page, "Undo");
  assert.equal(await text(page), MAP);
});

test("with storage switched off the page works, says so, and reloads from its link", async (t) => {
  const page = await open(t);
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await reload(page);
  await submit(page, "[[8,8]]");
  await sees(page, "full or switched off");
  await press(page, "Close");
  assert.equal(await part(page, "loss").count(), 0);
  await reload(page);
  assert.equal(await board(page), "8 8");
});

test("Back closes the statement, then returns to each earlier case, before it leaves", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await part(page, "text").fill("a draft, unsolved");
  await generate(page, "dense", "3", "1");
  const generated = await text(page);
  await act(page, "Safe zones");
  await press(page, "Problem");
  await page.getByRole("button", { name: "Open this sample" }).first().click();
  await showsText(page, MAP);
  await press(page, "Problem");
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !history.state.statement);
  await press(page, "Problem");
  await page.reload();
  await sees(page, "(16724)");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await showsText(page, MAP);
  await page.goBack();
  await sees(page, "6 safe zones");
  await page.goBack();
  await sees(page, "dense · seed 1");
  for (const wanted of ["a draft, unsolved", SMALL]) {
    await page.goBack();
    await showsText(page, wanted);
  }
  await page.goBack();
  assert.equal(page.url(), "about:blank");
  for (const wanted of [SMALL, "a draft, unsolved", generated]) {
    await page.goForward();
    await showsText(page, wanted);
  }
});

test("closing the statement keeps a case that arrived behind it", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  const release = await hold(page, "generate");
  await part(page, "seed").fill("late");
  await press(page, "Generate");
  await press(page, "Problem");
  release();
  await sees(page, "seed late");
  await press(page, "Close");
  await page.waitForFunction(() => !history.state.statement);
  await settled(page);
  assert.match(await part(page, "status").innerText(), /seed late/);
});

test("a case that was copied is one that Back returns to", async (t) => {
  const page = await open(t);
  await part(page, "text").fill(SMALL);
  await copyLink(page);
  await part(page, "text").pressSequentially("more");
  await page.goBack();
  await showsText(page, SMALL);
});

test("a reload keeps the last change though the browser no longer updates its entry", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", text: "1 2\nRL" }));
  await press(page, "Edit");
  for (const key of ["ArrowRight", "u"]) await part(page, "canvas").press(key);
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await page.keyboard.press("d");
  await reload(page);
  assert.equal(await text(page), "1 2\nDL\n");
});

test("reloading an older tab leaves a newer one's work for the next", async (t) => {
  const page = await open(t);
  const other = await page.context().newPage();
  await other.goto(SERVE_URL);
  await part(other, "text").fill("the newest");
  await other.close();
  await reload(page);
  const next = await page.context().newPage();
  await next.goto(SERVE_URL);
  await showsText(next, "the newest");
});

test("says so when only the tab has room for the work", async (t) => {
  const page = await open(t);
  await page.evaluate(() => localStorage.setItem("other", "x".repeat(5_240_000)));
  await part(page, "text").fill("2 ".repeat(5000));
  await sees(page, "closing this tab would not");
  await reload(page);
  assert.equal(await text(page), "2 ".repeat(5000));
});

test("going Back through a case that was undone loses no later draft", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  for (const typed of ["[[2]]\n", "[[4]]\n"]) await submit(page, typed);
  await act(page, "Undo");
  await act(page, "Undo");
  await part(page, "text").fill("a later draft");
  for (const wanted of [SMALL, "1\n2\n"]) {
    await page.goBack();
    await showsText(page, wanted);
  }
  for (const wanted of [SMALL, "a later draft"]) {
    await page.goForward();
    await showsText(page, wanted);
  }
});

test("a case that Back has passed outlives Generate, a link and typing", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  for (const [draft, replace] of /** @type {const} */ ([
    ["first draft", () => generate(page, "dense", "3", "1")],
    ["second draft", () => page.goto(SERVE_URL + link({ text: "[[8,8]]" }))],
    ["third draft", () => part(page, "text").fill("[[4]]")],
  ])) {
    await submit(page, SMALL);
    await part(page, "text").fill(draft);
    await page.goBack();
    await showsText(page, SMALL);
    await replace();
    await act(page, "Undo");
    await act(page, "Undo");
    assert.equal(await text(page), draft);
  }
});

test("a setting or a move in one tab does not displace the case of another", async (t) => {
  const page = await open(t);
  const other = await page.context().newPage();
  await other.goto(SERVE_URL);
  await part(other, "text").fill("typed in the second tab");
  await press(page, "Move up");
  await sees(page, "4 moves left");
  await part(page, "time-limit").selectOption("25 s");
  for (const tab of [other, page]) await tab.close();
  const next = await page.context().newPage();
  await next.goto(SERVE_URL);
  await showsText(next, "typed in the second tab");
  assert.equal(await part(next, "time-limit").inputValue(), "25000");
});

test("cases typed in two tabs are both there after both have closed", async (t) => {
  const page = await open(t);
  const other = await page.context().newPage();
  await other.goto(SERVE_URL);
  await part(other, "text").fill("the earlier");
  await part(page, "text").fill("the later");
  for (const tab of [other, page]) await tab.close();
  const next = await page.context().newPage();
  await next.goto(SERVE_URL);
  await showsText(next, "the later");
  await act(next, "Undo");
  assert.equal(await text(next), "the earlier");
});

test("keys do not save a long history again, and closing the tab still saves them", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  for (const seed of ["1", "2", "3"]) {
    await generate(page, "random", "300", seed);
    await press(page, "Edit");
    for (const key of ["ArrowRight", "Space", "Space"]) await part(page, "canvas").press(key);
  }
  await press(page, "Clear");
  // With the clock stopped, the pause that would save never comes.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("1 ");
  const writes = await page.evaluateHandle(() => {
    const [writes, { setItem }] = [{ count: 0 }, Storage.prototype];
    Storage.prototype.setItem = function (key, value) {
      writes.count += Number(value.includes('"text":"1 2'));
      setItem.call(this, key, value);
    };
    return writes;
  });
  await page.keyboard.type("2\nRL");
  assert.deepEqual(await writes.jsonValue(), { count: 0 });
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const next = await page.context().newPage();
  await next.clock.resume();
  await next.goto(`${SERVE_URL}/#puzzle=safe-zones`);
  await showsText(next, "1 2\nRL");
});

test("a page from the back-forward cache takes up what the tab saved since", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const work = JSON.parse(sessionStorage["gridsolver.work.2048"]);
    sessionStorage["gridsolver.work.2048"] = JSON.stringify({ ...work, present: { ...work.present, text: "[[8]]" } });
    // Playwright switches that cache off.
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await sees(page, "1 × 1");
});
