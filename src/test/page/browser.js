/** Chromium for one test file, and the steps that most tests take. `.ci/page` sets CHROMIUM and SERVE_URL. */
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, SERVE_URL } from "./chromium.js";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

// Only a failing test waits this long, so it can be enough for a loaded machine.
const TIMEOUT_MS = 120_000;

const browser = await launch();
after(() => browser.close());

/** @type {WeakMap<object, string[]>} */
const errorsByContext = new WeakMap();

/** What any tab of the page's profile has thrown so far. */
export const thrownBy = (/** @type {Page} */ page) => errorsByContext.get(page.context());

/**
 * Opens the page in a fresh profile. The test fails if any tab throws, or breaks its content security policy.
 * @type {(t: TestContext, address?: string, options?: BrowserContextOptions) => Promise<Page>}
 */
export async function open(t, address = "", options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  /** @type {string[]} */
  const errors = [];
  errorsByContext.set(context, errors);
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  context.on("console", (message) => /Content Security Policy/i.test(message.text()) && errors.push(message.text()));
  const page = await context.newPage();
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(new URL(address, SERVE_URL).href);
  await settled(page);
  return page;
}

/** @type {(fields: Record<string, string>) => string} */
export const link = (fields) => `#${new URLSearchParams(fields)}`;

/** @type {(page: Page, name: string) => ReturnType<Page["locator"]>} */
export const part = (page, name) => page.locator(`[data-part="${name}"]:visible`);

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, name: string) => ReturnType<Page["locator"]>} */
export const field = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true });

/** @type {(page: Page, text: string | RegExp) => Promise<void>} */
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** @type {(page: Page) => Promise<void>} */
export const settled = (page) => page.locator('.stage[aria-busy="false"]:visible').waitFor();

/** @type {(page: Page, text: string, button?: string) => Promise<void>} */
export async function submit(page, text, button = "Solve") {
  await part(page, "text").fill(text);
  await press(page, button);
  await settled(page);
}

/** @type {(page: Page, family: string, size: string, seed: string) => Promise<void>} */
export async function generate(page, family, size, seed) {
  await part(page, "family").selectOption(family);
  await part(page, "size").fill(size);
  await part(page, "seed").fill(seed);
  await press(page, "Generate");
  await settled(page);
}

/**
 * The board on the stage, as "2 0 / 4+ 0", with a + for a merge.
 * @type {(page: Page) => Promise<string>}
 */
export async function board(page) {
  const rows = await page
    .locator(".board-frame tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.children[0].textContent || "0")));
  return rows.map((row) => row.join(" ").replaceAll(" merged", "+")).join(" / ");
}

/** @type {(page: Page) => Promise<string>} */
export async function copyLink(page) {
  await press(page, "Copy link");
  await sees(page, "Link copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** @type {(page: Page) => Promise<string>} */
export const text = (page) => part(page, "text").inputValue();

/** @type {(page: Page) => Promise<void>} */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/**
 * Presses a button, and waits for the answer that it leads to.
 * @type {(page: Page, name: string) => Promise<void>}
 */
export async function act(page, name) {
  await press(page, name);
  await settled(page);
}

/**
 * Holds back every request for an action until the returned function is called.
 * @type {(page: Page, action: string) => Promise<() => void>}
 */
export async function hold(page, action) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  await page.route(`**/${action}?*`, (route) => released.then(() => route.continue()));
  return release;
}

/**
 * Keeps what the page sends to the printer. The returned function gives the text of each sheet so far.
 * @type {(page: Page) => Promise<() => Promise<string[]>>}
 */
export async function watchPrinter(page) {
  const sheets = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const sheets = [];
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      sheets.push(document.querySelector(".sheet")?.textContent ?? "");
    };
    return sheets;
  });
  return () => sheets.jsonValue();
}

/** @type {(locator: ReturnType<Page["locator"]>) => Promise<{x: number, y: number, width: number, height: number}>} */
export const boxOf = async (locator) => (await locator.boundingBox()) ?? assert.fail(`${locator} is not shown`);

/** @type {(page: Page, name?: string) => Promise<string>} */
export async function image(page, name = "canvas") {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return part(page, name).evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
}
