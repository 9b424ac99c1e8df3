/**
 * Random sequences of what users do. After each action, the page must agree with the API for the case in the box,
 * nothing may have thrown, and every typed case must still be saved unless it was undone.
 * SEEDS=4,5,6 runs other sequences.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import { History } from "../../main/resources/page/js/state/history.js";
import { act, field, link, open, part, press, settled, text, thrownBy } from "./browser.js";
import { SERVE_URL } from "./chromium.js";
import { seededRandom } from "./random.js";
import { assertAgreesWithApi, snapshot } from "./snapshot.js";

/** @import { Page } from "playwright-core" */
/** @import { Snapshot } from "./snapshot.js" */
/** @typedef {{puzzle: string, text: string, tab: Page}} TypedCase */

const SEEDS = (process.env.SEEDS ?? "1,2,3").split(",").map(Number);
const ACTIONS_PER_SEED = 80;
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** A user with up to two tabs, who remembers what they typed and what they played on. */
class User {
  /** @type {TypedCase[]} Those that have not been undone. */
  typed = [];
  /** @type {Set<string>} */
  #playedOn = new Set();
  #below;
  #serial = 0;

  constructor(/** @type {Page} */ page, /** @type {number} */ seed) {
    this.page = page;
    this.#below = seededRandom(seed * 7919);
  }

  /** @type {<T>(choices: T[]) => T} */
  pick(choices) {
    return choices[this.#below(choices.length)];
  }

  /** Each action has a weight, and is given what the page showed before it. */
  actions = /** @satisfies {Record<string, [number, (shown: Snapshot) => Promise<unknown>]>} */ ({
    type: [3, (shown) => this.#type(shown)],
    typeAndSolve: [2, (shown) => this.#type(shown).then(() => press(this.page, "Solve"))],
    solve: [1, () => press(this.page, "Solve")],
    generate: [2, () => this.#generate()],
    openLink: [1, (shown) => this.#openLink(shown)],
    play: [5, (shown) => this.#play(shown)],
    look: [2, (shown) => this.#look(shown)],
    edit: [2, (shown) => this.#edit(shown)],
    changeOption: [1, (shown) => this.#changeOption(shown)],
    undo: [4, (shown) => this.#undo(shown)],
    redo: [2, () => this.page.keyboard.press("ControlOrMeta+Shift+z")],
    back: [3, () => this.#traverse(-1)],
    forward: [1, () => this.#traverse(1)],
    reload: [2, (shown) => this.#reload(shown)],
    switchPuzzle: [1, ({ puzzle }) => press(this.page, puzzle === "2048" ? "Safe zones" : "2048")],
    switchTab: [2, () => this.#switchTab()],
    closeTab: [1, () => this.#closeTab()],
  });

  async check() {
    await this.page.waitForFunction(
      () =>
        !Reflect.get(window, "requestsInFlight") && !document.querySelector(".editor:not([hidden]) [aria-busy=true]"),
    );
    const shown = await snapshot(this.page);
    assert.deepEqual(thrownBy(this.page), []);
    await assertAgreesWithApi(shown);
    const isSolved = shown.status !== "Not solved";
    const hasView =
      shown.puzzle === "2048" ? shown.mode === "play" && shown.moves.length > 0 : /^Row/.test(shown.walker);
    if (isSolved && hasView) assert.ok(this.#playedOn.has(shown.text), "a game or a picked cell is of another case");
    await this.#assertSaved("localStorage", this.typed);
    await this.#assertSaved(
      "sessionStorage",
      this.typed.filter(({ tab }) => tab === this.page),
    );
    return shown;
  }

  /** @type {(area: "localStorage" | "sessionStorage", cases: TypedCase[]) => Promise<void>} */
  async #assertSaved(area, cases) {
    const stored = await this.page.evaluate((area) => ({ ...window[area] }), area);
    for (const { puzzle, text } of cases) {
      const steps = [...new History(JSON.parse(stored[`gridsolver.work.${puzzle}`]))];
      assert.ok(
        steps.some((step) => step.text === text),
        `${area} has lost ${JSON.stringify(text)}`,
      );
    }
  }

  /** A small case that no earlier one equals. One in five has a typo. */
  #newCase(/** @type {string} */ puzzle) {
    const [rows, columns] = [2 + this.#below(3), 2 + this.#below(3)];
    /** @type {(width: number, cells: string[], gap: string) => string} */
    const grid = (width, cells, gap) =>
      Array.from({ length: rows }, () => Array.from({ length: width }, () => this.pick(cells)).join(gap)).join("\n");
    const clean =
      puzzle === "2048"
        ? `${rows}\n${grid(rows, [..."02248"], " ")}`
        : `${rows} ${columns}\n${grid(columns, [..."UDLR"], "")}`;
    return `This is case number ${++this.#serial} today\n${this.#below(5) ? clean : clean.replace(/.$/, "6")}`;
  }

  async #type(/** @type {Snapshot} */ { puzzle }) {
    const text = this.#newCase(puzzle);
    await part(this.page, "text").fill(text);
    this.typed.push({ puzzle, text, tab: this.page });
  }

  async #generate() {
    await part(this.page, "family").selectOption("random");
    await part(this.page, "seed").fill(`${++this.#serial}`);
    await press(this.page, "Generate");
  }

  async #openLink(/** @type {Snapshot} */ { puzzle }) {
    await this.page.goto(`${SERVE_URL}/${link({ puzzle, text: this.#newCase(puzzle) })}`);
  }

  /** Makes a move, or picks a cell. */
  async #play(/** @type {Snapshot} */ { puzzle, text }) {
    await act(this.page, puzzle === "2048" ? "Play" : "Follow");
    this.#playedOn.add(text);
    if (puzzle !== "2048") await part(this.page, "canvas").focus();
    for (let keys = this.#below(2); keys >= 0; keys--) await this.page.keyboard.press(this.pick(ARROWS));
  }

  /** Steps through the solution, or zooms. */
  async #look(/** @type {Snapshot} */ { puzzle }) {
    if (puzzle !== "2048") return part(this.page, "canvas").press(this.pick(["+", "-", "Escape"]));
    await act(this.page, "Solution");
    await this.page.keyboard.press("ArrowRight");
  }

  async #edit(/** @type {Snapshot} */ { puzzle, text: before }) {
    await act(this.page, "Edit");
    if ((await snapshot(this.page)).isFaded) return;
    if (puzzle === "2048") await field(this.page, "Row 1, column 1").fill(this.pick(["2", "16", "", "6", "1.6"]));
    else for (const key of [this.pick(ARROWS), "Space"]) await part(this.page, "canvas").press(key);
    // An edit of a map keeps its picked cell.
    if (puzzle !== "2048") this.#playedOn.add(before).add(await text(this.page));
  }

  async #changeOption(/** @type {Snapshot} */ { puzzle }) {
    if (puzzle !== "2048") await part(this.page, "size").fill(`${2 + this.#below(5)}`);
    else if (this.#below(2)) await field(this.page, "Moves").fill(`${this.#below(4)}`);
    else await part(this.page, "time-limit").selectOption(this.pick(["10 s", "25 s"]));
  }

  /** Undoes up to three times, without waiting for the API in between. */
  async #undo(/** @type {Snapshot} */ { puzzle }) {
    await part(this.page, "undo").focus();
    for (let presses = this.#below(3); presses >= 0; presses--) {
      const before = await text(this.page);
      await this.page.keyboard.press(this.pick(["ControlOrMeta+z", "Enter"]));
      if ((await text(this.page)) === before) continue;
      this.typed = this.typed.filter((each) => each.puzzle !== puzzle || each.text !== before);
    }
  }

  /** Goes Back or Forward, unless that would leave the page. */
  async #traverse(/** @type {number} */ delta) {
    const canGo = await this.page.evaluate(delta < 0 ? "navigation.canGoBack" : "navigation.canGoForward");
    if (canGo) await this.page.evaluate(`history.go(${delta}); new Promise((done) => (onpopstate = () => done()))`);
  }

  async #reload(/** @type {Snapshot} */ before) {
    await this.page.reload();
    const after = await this.check();
    /** @type {(shown: Snapshot) => unknown[]} */
    const drawn = ({ status, board, walker }) => (before.status === "Not solved" ? [] : [status, board, walker]);
    const kept = (/** @type {Snapshot} */ shown) => [
      shown.puzzle,
      shown.text,
      shown.maxMoves,
      shown.mode,
      drawn(shown),
    ];
    assert.deepEqual(kept(after), kept(before));
  }

  async #switchTab() {
    const context = this.page.context();
    const other = context.pages().find((page) => page !== this.page);
    this.page = other ?? (await context.newPage());
    if (!other) await this.page.goto(SERVE_URL);
  }

  async #closeTab() {
    const closing = this.page;
    await closing.close();
    await this.#switchTab();
  }
}

/** Lets a test wait for a move's reply, which the page does not announce. Runs in the page. */
function countRequests() {
  const page = Object.assign(window, { requestsInFlight: 0 });
  const { fetch } = window;
  window.fetch = async (...request) => {
    page.requestsInFlight++;
    try {
      const response = await fetch(...request);
      const body = await response.text();
      return Object.assign(response, { text: async () => body });
    } finally {
      setTimeout(() => page.requestsInFlight--);
    }
  };
}

/** Every text that Redo and Undo reach. */
async function reachableTexts(/** @type {Page} */ page) {
  await act(page, "Edit");
  return page.evaluate(() => {
    const root = /** @type {HTMLElement} */ (document.querySelector(".editor:not([hidden])"));
    const texts = [root.querySelector("textarea")?.value];
    for (const name of ["redo", "undo"]) {
      const button = /** @type {HTMLElement} */ (root.querySelector(`[data-part="${name}"]`));
      while (button.ariaDisabled === "false") {
        button.click();
        texts.push(root.querySelector("textarea")?.value);
      }
    }
    return texts;
  });
}

for (const seed of SEEDS) {
  test(`random actions keep the page true and lose no case, with seed ${seed}`, async (t) => {
    const first = await open(t, link({ puzzle: seed % 3 ? "2048" : "safe-zones" }), { reducedMotion: "reduce" });
    const context = first.context();
    await context.addInitScript(countRequests);
    await first.reload();
    const user = new User(first, seed);
    const weighted = Object.entries(user.actions).flatMap((entry) => Array.from({ length: entry[1][0] }, () => entry));
    const done = [];
    let shown = await user.check();
    try {
      while (done.length < ACTIONS_PER_SEED) {
        const [name, [, action]] = user.pick(weighted);
        done.push(name);
        await action(shown);
        shown = await user.check();
      }
    } catch (error) {
      t.diagnostic(`Actions: ${done.join(" ")}. Before the last: ${JSON.stringify(shown)}`);
      throw error;
    }
    for (const page of context.pages()) await page.close();
    for (const puzzle of ["2048", "safe-zones"]) {
      const page = await context.newPage();
      await page.goto(`${SERVE_URL}/${link({ puzzle })}`);
      await settled(page);
      const reached = await reachableTexts(page);
      const lost = user.typed.filter((each) => each.puzzle === puzzle && !reached.includes(each.text));
      assert.deepEqual(
        lost.map((each) => each.text),
        [],
      );
    }
  });
}
