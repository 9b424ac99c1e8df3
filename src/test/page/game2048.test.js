import assert from "node:assert/strict";
import { test } from "node:test";
import { board, field, generate, link, open, part, press, reload, sees, settled, submit } from "./browser.js";

const SMALL = link({ text: "2\n2 2\n0 4", maxMoves: "2" });

test("opens on a game that needs every move, and keeps its answer back", async (t) => {
  const page = await open(t);
  await sees(page, "How high can you go?");
  assert.doesNotMatch(await page.locator("main").innerText(), /512/);
  for (const key of ["Up", "Up", "Left", "Down", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await sees(page, "You made 512 in 5 moves. No way is shorter.");
});

test("steps forward and back through a solution, with its merges marked", async (t) => {
  const page = await open(t);
  await submit(page, "예제 입력 1\r\n2\r\n2, 2\r\n0, 4\r\n=> 8");
  await sees(page, "The best is 8");
  assert.equal(await board(page), "2 2 / 0 4");
  await press(page, "Next");
  assert.equal(await board(page), "4+ 0 / 4 0");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.equal(await board(page), "8+ 0 / 0 0");
  await press(page, "Back");
  await sees(page, "Move 1 of 2: left");
  await press(page, "Start");
  assert.equal(await board(page), "2 2 / 0 4");
});

test("a lost game shows the best, and can be undone and won", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Move down");
  await press(page, "Move left");
  await sees(page, "You made 4. The best is 8.");
  await press(page, "Take back");
  assert.equal(await board(page), "0 2 / 2 4");
  await page.keyboard.press("Backspace");
  await press(page, "Move right");
  await press(page, "Move down");
  await sees(page, "You matched the best");
  await press(page, "Start over");
  assert.equal(await board(page), "2 2 / 0 4");
});

test("a move that changes nothing is not counted", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Move up");
  await sees(page, "Nothing can move up");
  await press(page, "Move left");
  await sees(page, "1 move left");
});

test("a board that cannot grow says so, and can still be played", async (t) => {
  const page = await open(t, link({ text: "[[2,0,4]]" }));
  await press(page, "Move left");
  await press(page, "Move right");
  await page.getByRole("listitem", { name: "right" }).waitFor();
  await sees(page, "No game of 5 moves beats the 4");
});

test("a swipe is a move", async (t) => {
  const page = await open(t, SMALL, { hasTouch: true, viewport: { width: 390, height: 800 } });
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 250, y: 450 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 120, y: 460 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sees(page, "1 move left");
  assert.equal(await board(page), "4+ 0 / 4 0");
});

test("cells and sides can be edited by keyboard, and a shrunk board keeps its cells", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  await field(page, "Row 1, column 1").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("6");
  await sees(page, "Row 2, column 1: '6' is not a tile.");
  await page.keyboard.type("4");
  await settled(page);
  assert.equal(await part(page, "text").inputValue(), "2\n2 2\n64 4\n");
  for (const columns of ["1", "3"]) {
    await field(page, "Columns").fill(columns);
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await press(page, "Solution");
  assert.equal(await board(page), "2 2 0 / 64 4 0");
  await sees(page, "The best is 64");
});

test("generates the API's board for a family and a seed", async (t) => {
  const page = await open(t);
  await generate(page, "exact-moves", "", "306");
  assert.equal(await board(page), "0 2 2 2 / 2 16 2 0 / 64 256 16 1024 / 64 128 512 64");
  await generate(page, "single-cell", "3", "");
  assert.match(await part(page, "generate-error").innerText(), /single-cell/);
});

test("an unproven answer is a range, in the solution and in a game", async (t) => {
  const page = await open(t, SMALL);
  // No board runs out of time on every machine, so the reply is the test's own.
  const json = { grid: [[2, 2, 4, 8]], answer: 8, moves: "", optimal: false, upperBound: 16, steps: [] };
  await page.route("**/2048/solve?*", (route) => route.fulfill({ json }));
  await submit(page, "[[2,2,4,8]]");
  await sees(page, "The best is 8 to 16");
  await press(page, "Play");
  await press(page, "Move left");
  await press(page, "Move left");
  await sees(page, "You made 8. The best is 8 to 16");
});

test("shows the largest board and the largest tile", async (t) => {
  const page = await open(t, link({ family: "stuck", size: "64", seed: "1" }));
  assert.equal(await page.locator(".board-frame td").count(), 64 * 64);
  await part(page, "frame").press("Shift+ArrowRight");
  assert.ok((await part(page, "frame").evaluate((frame) => frame.scrollLeft)) > 0);
  await submit(page, `[[${2 ** 40},${2 ** 40}]]`);
  await sees(page, `The best is ${2 ** 41}`);
  assert.equal(await page.getByTitle(`${2 ** 40}`).count(), 2);
});

test("arrow keys move on a board that scrolls, after a click on it too", async (t) => {
  for (const size of ["24", "64"]) {
    const page = await open(t, link({ family: "sparse", size, maxMoves: "2", seed: "1" }));
    await part(page, "frame").click();
    await page.keyboard.press("ArrowLeft");
    await page.getByRole("listitem", { name: "left" }).waitFor();
  }
});

test("a cell keeps what is not a tile as it was typed, and marks it", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  const cell = field(page, "Row 2, column 1");
  for (const typed of ["-2", "1.6", "1 2 8", "1,024", "2x", "two", "[4]"]) {
    await cell.fill(typed);
    await settled(page);
    assert.deepEqual([await cell.inputValue(), await cell.getAttribute("aria-invalid")], [typed, "true"]);
    assert.match(await part(page, "headline").innerText(), /^Row 2, column 1\s+This is not a tile/);
  }
  // The API accepts "1." as 1 while the user pauses.
  await cell.fill("1.");
  await settled(page);
  await page.keyboard.type("6");
  await field(page, "Row 2, column 2").fill("-4");
  await reload(page);
  assert.equal(await part(page, "text").inputValue(), "2\n2 2\n1.6 -4\n");
  assert.equal(await page.locator('.board [aria-invalid="true"]').count(), 2);
});
