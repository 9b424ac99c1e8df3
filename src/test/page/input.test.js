import assert from "node:assert/strict";
import { test } from "node:test";
import { board, copyLink, field, generate, link, open, part, press, sees, settled, submit } from "./browser.js";
import { SERVE_URL } from "./chromium.js";

const MARKUP = '<img src="x" alt="x"><b>bold</b>';

test("a refusal shows the API's own message, marks its line and keeps the text", async (t) => {
  const page = await open(t);
  const text = "2\n\n2 2\n4 6";
  await submit(page, text);
  const { detail } = await (await fetch(`${SERVE_URL}/2048/solve`, { method: "POST", body: text })).json();
  assert.equal(await part(page, "refusal").innerText(), detail);
  assert.equal(await part(page, "text").inputValue(), text);
  const [box, mark] = [await part(page, "text").boundingBox(), await part(page, "fault").boundingBox()];
  assert.ok(box && mark);
  assert.equal(Math.floor((mark.y - box.y) / mark.height), 3);
  await sees(page, "The earlier case is shown.");
  await submit(page, "2\n2 2\n4 4");
  assert.equal((await part(page, "fault").count()) + (await part(page, "refusal").count()), 0);
});

test("a batch is refused with a reason", async (t) => {
  const page = await open(t);
  await submit(page, '{"cases": [{"grid": [[2]]}]}');
  await sees(page, "one case at a time");
});

test("typed texts come back after generating, a change of puzzle and a reload", async (t) => {
  const page = await open(t);
  await part(page, "text").fill("my first draft");
  await generate(page, "dense", "3", "1");
  await part(page, "text").fill("my second draft");
  await press(page, "Safe zones");
  await press(page, "2048");
  assert.equal(await part(page, "text").inputValue(), "my second draft");
  await page.reload();
  await settled(page);
  for (const draft of ["my second draft", "my first draft", "my second draft"]) {
    await press(page, "Bring back what I typed");
    assert.equal(await part(page, "text").inputValue(), draft);
  }
});

test("a link restores a small case and its moves", async (t) => {
  const page = await open(t);
  await field(page, "Moves").fill("1");
  await submit(page, "[[2,2,4]]");
  const other = await open(t, await copyLink(page));
  assert.equal(await board(other), "2 2 4");
  await sees(other, "No game of 1 move beats");
});

test("a link restores a generated case after its moves have changed", async (t) => {
  const page = await open(t, link({ family: "exact-moves", size: "5" }));
  await field(page, "Moves").fill("3");
  await press(page, "Play it");
  await settled(page);
  const other = await open(t, await copyLink(page));
  assert.equal(await board(other), await board(page));
  assert.equal(await field(other, "Moves").inputValue(), "3");
});

test("a large map has a link while it is as generated", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  await generate(page, "rings", "300", "씨앗 & #1");
  await sees(await open(t, await copyLink(page)), "300 × 300 · rings · seed 씨앗 & #1");
  await press(page, "Edit");
  await part(page, "canvas").click();
  await copyLink(page); // That click only zoomed in.
  await part(page, "canvas").click();
  await settled(page);
  await press(page, "Copy link");
  await sees(page, "too large for a link");
});

test("markup in a text or a link stays text", async (t) => {
  const page = await open(t, link({ family: "dense", seed: MARKUP }));
  await sees(page, `seed ${MARKUP}`);
  await submit(page, "2\n2 2\n2 <b>4</b>");
  assert.match(await part(page, "refusal").innerText(), /<b>/);
  await page.goto(SERVE_URL + link({ puzzle: MARKUP, family: "<b>x</b>" }));
  await sees(page, "family is '<b>x</b>'");
});

test("offers the families that the API has", async (t) => {
  for (const puzzle of ["2048", "safe-zones"]) {
    const page = await open(t, link({ puzzle }));
    const { detail } = await (await fetch(`${SERVE_URL}/${puzzle}/generate?family=unknown`)).json();
    const families = /one of ([^.]+)/.exec(detail)?.[1].split(", ");
    const offered = await part(page, "family").locator("option").allTextContents();
    assert.deepEqual(offered.sort(), families?.sort());
  }
});
