import assert from "node:assert/strict";
import { test } from "node:test";
import * as boards from "../../main/resources/page/js/game2048/families.js";
import * as maps from "../../main/resources/page/js/zones/families.js";
import { board, copyLink, field, generate, link, open, part, press, sees, settled, submit } from "./browser.js";
import { SERVE_URL } from "./chromium.js";

const MARKUP = '<img src="x" alt="x"><b>bold</b>';

test("a batch is rejected with a reason", async (t) => {
  const page = await open(t);
  await submit(page, '{"cases": [{"grid": [[2]]}]}');
  await sees(page, "one case at a time");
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
  assert.match(await part(page, "input-error").innerText(), /<b>/);
  await page.goto(SERVE_URL + link({ puzzle: MARKUP, family: "<b>x</b>" }));
  await sees(page, "The link asks for a case that cannot be generated.");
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

test("links of the first release open", async (t) => {
  const page = await open(t);
  for (const [fragment, shown] of [
    ["#puzzle=2048&text=[[2,2],[0,4]]&maxMoves=2", "Make the largest tile you can in 2 moves."],
    ["#puzzle=2048&text=2%0D%0A2+2%0D%0A0+4%0D%0A", "Make the largest tile you can in 5 moves."],
    ["#puzzle=safe-zones&text=1+2%0ARL%0A", "1 safe zone"],
    ["#puzzle=safe-zones&family=single-row&size=1000001&seed=7", "1 × 1,000,001"],
    ["#puzzle=2048&family=exact-moves&seed=306&maxMoves=3&madeFor=5", "No game of 3 moves beats the 1024"],
  ]) {
    await page.goto(SERVE_URL + fragment);
    await sees(page, shown);
  }
  assert.equal(await board(page), "0 2 2 2 / 2 16 2 0 / 64 256 16 1024 / 64 128 512 64");
});

test("offers each family from the least size that the API makes, and boards up to the most", async () => {
  /** @type {(puzzle: string, query: Record<string, string>) => Promise<boolean>} */
  const isMade = async (puzzle, query) =>
    (await fetch(`${SERVE_URL}/${puzzle}/generate?format=text&${new URLSearchParams(query)}`)).ok;
  for (const family of boards.families) {
    const isDeep = family.includes("move");
    for (const maxMoves of isDeep ? Array.from({ length: 21 }, (_, moves) => `${moves}`) : ["0", "20"]) {
      const { min, max } = boards.sizes(family, maxMoves);
      for (const size of [min - 1, min, max, max + 1]) {
        const query = { family, maxMoves, size: `${size}` };
        assert.equal(await isMade("2048", query), size >= min && size <= max, JSON.stringify(query));
      }
    }
  }
  for (const family of maps.families) {
    const { min } = maps.sizes(family);
    assert.ok(await isMade("safe-zones", { family, size: `${min}` }), family);
    assert.ok(!(await isMade("safe-zones", { family, size: `${min - 1}` })), family);
  }
});
