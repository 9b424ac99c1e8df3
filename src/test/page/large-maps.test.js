/** Maps too large for their arrows to be drawn. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ArrowMap } from "../../main/resources/page/js/zones/arrow-map.js";
import { sizes } from "../../main/resources/page/js/zones/families.js";
import { headingOf } from "../../main/resources/page/js/zones/overview.js";
import { boxOf, generate, image, link, open, part, press, sees, submit } from "./browser.js";

/** @import { Page } from "playwright-core" */

/**
 * How many colours a canvas has in broad patches, and how many of its pixels are the ink of arrows and discs.
 * @type {(page: Page, name: string) => Promise<{shades: number, inked: number}>}
 */
async function survey(page, name) {
  await image(page, name);
  return part(page, name).evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    const counts = new Map();
    for (const pixel of new Uint32Array(image?.data.buffer ?? [])) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    return { shades: [...counts.values()].filter((count) => count > 1000).length, inked: counts.get(0xff1c2124) ?? 0 };
  });
}

test("a heading points to where the walker gets, and a walker that is caught first has none", () => {
  const map = new ArrowMap(["RRRD", "UDLD", "URUD"]);
  assert.deepEqual(headingOf(map, 8, 3), [-2, 3]);
  assert.deepEqual(headingOf(map, 8, 1), [-1, 0]);
  assert.equal(headingOf(map, 6, 2), undefined);
});

test("the overview has shades, marks and a close-up, and says to zoom in until arrows show", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  for (const family of ["maze", "pairs"]) {
    await generate(page, family, "1000", "1");
    for (let zooms = 0; zooms < 3; zooms++) {
      const { shades, inked } = await survey(page, "canvas");
      assert.ok(shades >= 5 && inked > 100, `${family}: ${shades} shades, ${inked} inked`);
      await sees(page, "Zoom in to see the arrows");
      await press(page, "Zoom in");
    }
    const middle = await image(page, "magnifier");
    await part(page, "canvas").hover({ position: { x: 40, y: 40 } });
    assert.notEqual(await image(page, "magnifier"), middle);
    await press(page, "Zoom in");
    await press(page, "Zoom in");
    await page.getByText("Zoom in to see the arrows").waitFor({ state: "hidden" });
  }
});

test("the largest sizes on offer work, and larger ones are rejected before the case is lost", async (t) => {
  const page = await open(t, "#puzzle=safe-zones");
  for (const [family, shown] of [
    ["pairs", "2,000 × 2,000"],
    ["single-row", "1 × 1,000,000"],
    ["single-column", "1,000,000 × 1"],
  ]) {
    const { max } = sizes(family);
    await generate(page, family, `${max}`, "1");
    await generate(page, family, `${max + 1}`, "1");
    await sees(page, `Size must be a whole number from 2 to ${max.toLocaleString("en")}.`);
    await sees(page, shown);
  }
});

test("a million rows stay out of the text box, which they would freeze", async (t) => {
  const page = await open(t, link({ puzzle: "safe-zones", family: "single-column", size: "1000000", seed: "1" }));
  await sees(page, "A long text, of 2,000,010 characters.");
  assert.equal(await page.locator(".maps textarea").inputValue(), "");
  assert.equal(await part(page, "unfold").count(), 0);
  await press(page, "Previous zone");
  await sees(page, /which is on a loop of 2 cells/);
});

test("the close-up covers neither the only zone nor the pointer", async (t) => {
  const row = "R".repeat(99);
  const page = await open(t, "#puzzle=safe-zones");
  await submit(page, `100 100\n${`${row}D\n`.repeat(99)}${row}L`);
  const map = await boxOf(part(page, "canvas"));
  async function side() {
    await image(page);
    return (await boxOf(part(page, "magnifier"))).x < map.x + map.width / 2 ? "left" : "right";
  }
  assert.equal(await side(), "left");
  await part(page, "canvas").hover({ position: { x: 20, y: map.height - 20 } });
  assert.equal(await side(), "right");
});
