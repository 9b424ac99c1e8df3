/** A game, a solution step, a picked cell and a zoom belong to one case. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  act,
  board,
  generate,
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

const SMALL = "2\n2 2\n0 4\n";

test("after a reload, a case that was typed but not solved has no game or cell of the one before", async (t) => {
  const page = await open(t);
  await press(page, "Move up");
  await sees(page, "4 moves left");
  await part(page, "text").fill("2\n8 8\n0 0");
  await act(page, "Safe zones");
  await press(page, "Previous zone");
  await part(page, "text").fill("1 2\nRL");
  await reload(page);
  await sees(page, "1 safe zone");
  await sees(page, "Pick a cell");
  await act(page, "2048");
  await sees(page, "How high can you go?");
  assert.equal(await board(page), "8 8 / 0 0");
});

test("Undo, Redo and Back bring back a game and a solution step", async (t) => {
  const page = await open(t, link({ text: SMALL }));
  await press(page, "Move down");
  await sees(page, "4 moves left");
  await press(page, "Solution");
  await press(page, "Next");
  await submit(page, "[[2,2,4,8]]", "Play it");
  await press(page, "Move left");
  await sees(page, "4 moves left");
  await press(page, "Solution");
  await reload(page);
  await act(page, "Undo");
  await sees(page, "Move 1 of 2");
  await press(page, "Play");
  assert.equal(await board(page), "0 2 / 2 4");
  await act(page, "Redo");
  assert.equal(await board(page), "4+ 4 8 0");
  await page.goBack();
  await sees(page, "2 × 2");
  assert.equal(await board(page), "0 2 / 2 4");
});

test("during play, Undo takes back each move before the case, and Redo makes it again", async (t) => {
  const page = await open(t);
  const example = await text(page);
  await submit(page, SMALL, "Play it");
  for (const move of ["down", "left"]) await press(page, `Move ${move}`);
  await sees(page, "3 moves left");
  await press(page, "Undo");
  assert.equal(await board(page), "0 2 / 2 4");
  await page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual([await board(page), await text(page)], ["2 2 / 0 4", SMALL]);
  await act(page, "Undo");
  assert.equal(await text(page), example);
  for (let presses = 0; presses < 3; presses++) await act(page, "Redo");
  assert.equal(await board(page), "2 0 / 2 4");
  assert.equal(await part(page, "redo").getAttribute("aria-disabled"), "true");
});

test("Undo brings back a map's picked cell and zoom", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "rings", size: "100", seed: "1" }));
  await press(page, "Next zone");
  const zoomed = await image(page);
  await generate(page, "maze", "100", "1");
  await sees(page, "Pick a cell");
  await press(page, "Undo");
  await settled(page);
  assert.equal(await image(page), zoomed);
});
