/** Times what a user does to a 1000 x 1000 map, from the event to the frame after the one that shows it. */
import { launch, SERVE_URL } from "./chromium.js";

const REPEATS = 15;
const browser = await launch();

for (const family of ["random", "spiral"]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${SERVE_URL}/#puzzle=safe-zones`);
  const times = await page.evaluate(measure, { family, repeats: REPEATS });
  console.log(`${family}: median and worst of ${REPEATS}, in ms`);
  for (const [action, samples] of Object.entries(times)) {
    samples.sort((a, b) => a - b);
    console.log(
      `  ${action.padEnd(30)}${[REPEATS >> 1, REPEATS - 1].map((at) => samples[at].toFixed(0).padStart(6)).join("")}`,
    );
  }
  await page.close();
}
await browser.close();

/**
 * Runs in the page.
 * @param {{family: string, repeats: number}} plan
 */
async function measure({ family, repeats }) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(`.maps ${selector}`));
  const key = (/** @type {string} */ key) => find("canvas").dispatchEvent(new KeyboardEvent("keydown", { key }));
  const frame = () => new Promise(requestAnimationFrame);
  /** @type {Record<string, number[]>} */
  const times = {};
  /** @type {(name: string, act: (round: number) => unknown) => Promise<void>} */
  async function time(name, act) {
    times[name] = [];
    for (let round = 0; round < repeats; round++) {
      await frame();
      const start = performance.now();
      await act(round);
      await frame();
      await frame();
      times[name].push(performance.now() - start);
    }
  }
  await time("nothing (two frames)", () => {});
  await time("generate, solve and draw", async (round) => {
    location.hash = `puzzle=safe-zones&family=${family}&size=1000&seed=${round}`;
    while (!find(".status").textContent?.endsWith(`seed ${round}`)) await frame();
  });
  await time("zoom, whole map", (round) => key(round % 2 ? "+" : "-"));
  await time("pick a cell, whole map", () => key("ArrowRight"));
  find('[data-part="next-zone"]').click();
  key("-");
  await time("pick a cell, smallest arrows", () => key("ArrowDown"));
  find('[value="edit"]').click();
  key("ArrowDown");
  await time("turn an arrow", () => key(" "));
  await time("turn one, and show the text", () => {
    key(" ");
    find('[data-part="unfold"]').click();
  });
  await time("type in the text", () => document.execCommand("insertText", false, "U"));
  for (const seed of ["a", "b", "c"]) {
    location.hash = `puzzle=safe-zones&family=${family}&size=1000&seed=${seed}`;
    while (!find(".status").textContent?.endsWith(`seed ${seed}`)) await frame();
    for (const name of ["ArrowDown", " ", " "]) key(name);
  }
  find('[data-part="discard"]').click();
  await time("type after three large edits", () => document.execCommand("insertText", false, "U"));
  return times;
}
