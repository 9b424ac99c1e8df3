import assert from "node:assert/strict";
import { test } from "node:test";
import { ArrowMap } from "../../main/resources/page/js/zones/arrow-map.js";
import { generate, image, link, open, part, press, sees, settled, submit } from "./browser.js";
import { SERVE_URL } from "./chromium.js";
import { seededRandom } from "./random.js";

const SMALL = link({ puzzle: "safe-zones", text: "3 5\nRDRRD\nULULL\nURRUL" });

test("colours every cell as the API labels it", async () => {
  const below = seededRandom(16724);
  const cases = Array.from({ length: 500 }, () => {
    const length = 1 + below(12);
    return {
      grid: Array.from({ length: 1 + below(12) }, () => Array.from({ length }, () => "UDLR"[below(4)]).join("")),
    };
  });
  const body = JSON.stringify({ cases, explain: true });
  const { results } = await (await fetch(`${SERVE_URL}/safe-zones/solve`, { method: "POST", body })).json();
  for (const [index, { grid }] of cases.entries()) {
    const map = new ArrowMap(grid);
    assert.deepEqual([...map.zoneOf], results[index].labels.flat(), grid.join("/"));
    const zones = map.safeCells.map((cell, zone) => [
      ...map.place(cell),
      map.onLoop.filter((isOnLoop, other) => isOnLoop && map.zoneOf[other] === zone).length,
    ]);
    assert.deepEqual(
      [...map.distances().steps],
      [...map.next.keys()].map((cell) => map.walk(cell).steps),
    );
    /** @type {import("../../main/resources/page/js/api/client.js").Zone[]} */
    const listed = results[index].zones;
    assert.deepEqual(
      zones,
      listed.map(({ row, column, loopLength }) => [row, column, loopLength || 1]),
    );
  }
});

test("follows a walker picked by mouse or by keyboard", async (t) => {
  const page = await open(t, SMALL);
  await sees(page, "2 safe zones");
  const before = await image(page);
  await part(page, "canvas").click();
  await sees(
    page,
    "Row 2, column 3: up Its walker takes 1 step to zone 2, which is on a loop of 6 cells and catches 10",
  );
  assert.notEqual(await image(page), before);
  await page.keyboard.press("ArrowLeft");
  await sees(page, "Row 2, column 2: left Its walker takes 2 steps to zone 1, which is on a loop of 4 cells");
  await page.keyboard.press("Escape");
  assert.equal(await image(page), before);
});

test("reads any arrows that the API reads, and reports exits", async (t) => {
  const page = await open(t, SMALL);
  await submit(page, "→ ←\n↑ →");
  await sees(page, "1 loop and 1 arrow off the map");
  await press(page, "Previous zone");
  await sees(page, "zone 2, which guards an exit and catches 1 walker.");
});

test("an edited map is counted again", async (t) => {
  const page = await open(t, SMALL);
  await press(page, "Edit");
  await part(page, "canvas").click();
  await sees(page, "Row 2, column 3: right");
  await page.keyboard.press("l");
  await settled(page);
  await sees(page, "1 safe zone");
  assert.equal(await part(page, "text").inputValue(), "3 5\nRDRRD\nULLLL\nURRUL\n");
});

test("draws and zooms a 1000 x 1000 map, and counts zones past the first page", async (t) => {
  const page = await open(t, SMALL);
  await generate(page, "pairs", "1000", "1");
  await sees(page, "500,000 safe zones");
  const whole = await image(page);
  await press(page, "Zoom in");
  const zoomed = await image(page);
  assert.notEqual(zoomed, whole);
  await part(page, "canvas").hover();
  await page.mouse.down();
  await page.mouse.move(200, 300);
  await page.mouse.up();
  assert.notEqual(await image(page), zoomed);
  await press(page, "Fit");
  assert.equal(await image(page), whole);
  await press(page, "Previous zone");
  await sees(page, "zone 500,000, which is on a loop of 2 cells and catches 2 walkers.");
});

test("two fingers zoom, and pick nothing", async (t) => {
  const page = await open(t, SMALL, { hasTouch: true, viewport: { width: 390, height: 800 } });
  const touch = await page.context().newCDPSession(page);
  const apart = (/** @type {number} */ gap) => [195 - gap, 195 + gap].map((x) => ({ x, y: 450 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: apart(40) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: apart(90) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("button", { name: "Fit", disabled: false }).waitFor();
  await sees(page, "Pick a cell");
});

test("a pasted 1000 x 1000 map stays folded until a line of it is rejected", async (t) => {
  const page = await open(t, SMALL);
  const rows = Array(1000)
    .fill("RL".repeat(500))
    .with(899, `X${"L".repeat(999)}`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `1000 1000\n${rows.join("\n")}`);
  await part(page, "text").selectText();
  await page.keyboard.press("ControlOrMeta+v");
  await sees(page, "A long text, of 1,001,009 characters.");
  await press(page, "Solve");
  await sees(page, "Row 900, column 1");
  const [box, mark] = [await part(page, "text-box").boundingBox(), await part(page, "marker").boundingBox()];
  assert.ok(box && mark && mark.y >= box.y && mark.y + mark.height <= box.y + box.height);
});

test("draws a map of one very long row", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "single-row", size: "200000", seed: "1" }));
  await sees(page, "1 × 200,000");
  await part(page, "canvas").click();
  await sees(page, /Row 1, column (99|100),\d{3}/);
});

test("an exit is a square and a loop's zone a disc, and the legend names both", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", text: "1 3\nRLR" }));
  await image(page);
  // A point that lies inside a cell's square, but outside its disc. Cells are 96 pixels wide.
  const isInked = await part(page, "canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) =>
    [-96, 96].map((offset) => {
      const pixel = canvas.getContext("2d")?.getImageData(canvas.width / 2 + offset - 30, canvas.height / 2 - 30, 1, 1);
      return Number(pixel?.data[0]) < 60;
    }),
  );
  assert.deepEqual(isInked, [false, true]);
  await sees(page, "Zone on a loop");
  await sees(page, "Zone at an exit");
});
