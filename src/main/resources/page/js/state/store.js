import { generate } from "../api/client.js";
import { InputError, RequestError } from "../api/errors.js";
import { checkedMoves } from "../api/input-errors.js";
import { Latest } from "../api/latest.js";
import { messages } from "../messages/language.js";
import { load } from "../storage.js";
import { Persistence } from "./persistence.js";

/** @import { Puzzle, Solved, Stage } from "../editor/puzzle.js" */
/** @import { Case, Recipe, View, Way } from "./history.js" */
/** @import { Settings } from "./persistence.js" */

/** Long enough that typing 1024 into a cell costs one request. */
export const DEBOUNCE_MS = 400;

/** One puzzle's state, which everything on the page shows: its case, that case's history, and the API's answer. */
export class Store {
  /** @type {Solved | undefined} The answer to the present case, and never to an earlier one. */
  solved;
  /** @type {"solving" | "generating" | undefined} */
  busy;
  /** @type {InputError | undefined} */
  inputError;
  /** @type {{error: RequestError, retry: () => void} | undefined} Any change drops it, so a retry is never stale. */
  outage;
  #puzzle;
  #solver;
  #onChange;
  #latest = new Latest();
  #work = Promise.resolve();
  #generated = { recipe: "", text: "" };
  /** @type {string | undefined} Where the last change was made. */
  #source;

  /**
   * @param {Puzzle} puzzle
   * @param {Stage["solve"]} solver
   * @param {(isAnotherCase?: boolean) => void} onChange
   */
  constructor(puzzle, solver, onChange) {
    this.#puzzle = puzzle;
    this.#solver = solver;
    this.#onChange = onChange;
    const settings = { family: puzzle.families[0], size: "", seed: "", timeLimitMs: "10000" };
    const fresh = { present: { ...puzzle.example, id: "example" }, undos: [], redos: [], settings };
    this.saved = new Persistence(puzzle.name, fresh, onChange);
    this.history = this.saved.history;
    this.settings = this.saved.settings;
    /** Which view is shown. Safe zones treats any but "edit" as Follow. */
    this.mode = load("sessionStorage", `view.${puzzle.name}`, { mode: "play" }).mode;
  }

  /** The game, solution step, picked cell and zoom of the present case. They are stored in its step of the history. */
  get view() {
    return this.history.present.view ?? {};
  }

  setView(/** @type {View} */ change) {
    this.history.present.view = { ...this.view, ...change };
    this.saved.save(true);
    this.#onChange();
  }

  /** The present case as text. A generated one is empty until the API has made it. */
  get text() {
    const { text, recipe } = this.history.present;
    return JSON.stringify(recipe) === this.#generated.recipe ? this.#generated.text : text;
  }

  /** Whether the case has changed, and nobody has asked for its answer. */
  get isDraft() {
    return !(this.solved || this.busy || this.inputError || this.outage);
  }

  /**
   * @param {Partial<Case>} change
   * @param {string} [source] where the user edits. Edits in a row from one source are one case to the browser's Back.
   *   Only an edit discards what Redo could reach, so Back, a link and Generate lose nothing
   * @param {object} [run] as for History
   */
  change(change, source, run) {
    const { text, recipe, maxMoves } = this.history.present;
    const next = "text" in change ? { text, maxMoves, ...change } : { text, recipe, maxMoves, ...change };
    if (!this.history.commit(next, run, !source)) return;
    const isAnotherCase = !source || source !== this.#source;
    this.#source = source;
    this.#caseChanged(isAnotherCase);
  }

  move(/** @type {Way} */ way) {
    if (!this.history.move(way)) return;
    this.#checkpoint();
    this.#caseChanged(false);
    this.solve();
  }

  configure(/** @type {Partial<Settings>} */ settings) {
    Object.assign(this.settings, settings);
    if (this.inputError?.field === "recipe") this.inputError = undefined;
    this.#save(false);
  }

  solve(delayMs = 0) {
    const { recipe, maxMoves } = this.history.present;
    this.solved = undefined;
    /** @type {(signal: AbortSignal) => Promise<void>} */
    const work = async (signal) => {
      if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
      signal.throwIfAborted();
      if (recipe) await this.#fetchText(recipe, signal);
      if (!this.text.trim()) throw new InputError(() => messages.emptyText, "text");
      const options = { maxMoves: checkedMoves(maxMoves), timeLimitMs: this.settings.timeLimitMs };
      this.solved = await this.#solver(this.text, options, signal);
      this.busy = undefined;
      this.#onChange();
    };
    this.#request("solving", work, () => this.solve());
  }

  /** The present case stays until the API has made the new one. */
  generate(/** @type {() => Recipe} */ askedFor) {
    /** @type {(signal: AbortSignal) => Promise<void>} */
    const work = async (signal) => {
      const recipe = askedFor();
      await this.#fetchText(recipe, signal);
      this.change({ text: "", recipe });
      this.solve();
    };
    this.#request("generating", work, () => this.generate(askedFor));
  }

  /** The answer, once what is under way has ended. There is none if that failed, or if the user typed on. */
  async settled() {
    this.#checkpoint();
    if (!this.solved && !this.busy) this.solve();
    if (!this.busy) return this.solved;
    while (this.busy) await this.#work;
    return this.inputError || this.outage ? undefined : this.solved;
  }

  /** @type {(error: Error, retry: () => void) => void} */
  reportOutage(error, retry) {
    this.outage = { error: error instanceof RequestError ? error : new RequestError(() => error.message), retry };
    this.#onChange();
  }

  dropOutage() {
    if (!this.outage) return;
    this.outage = undefined;
    this.#onChange();
  }

  /** @type {(recipe: Recipe, signal: AbortSignal) => Promise<void>} */
  async #fetchText(recipe, signal) {
    const key = JSON.stringify(recipe);
    if (key === this.#generated.recipe) return;
    const text = await generate(this.#puzzle.name, recipe, signal);
    this.#generated = { recipe: key, text };
    this.#onChange();
  }

  /** @type {(busy: Store["busy"], work: (signal: AbortSignal) => Promise<void>, retry: () => void) => void} */
  #request(busy, work, retry) {
    this.busy = busy;
    this.inputError = this.outage = undefined;
    this.#work = this.#latest.run(work, (error) => {
      this.busy = undefined;
      if (!(error instanceof InputError)) return this.reportOutage(error, retry);
      this.inputError = error;
      this.#onChange();
    });
    this.#onChange();
  }

  /** Makes the next change a step, and a case, of its own. */
  #checkpoint() {
    this.history.endRun();
    this.#source = undefined;
  }

  #caseChanged(/** @type {boolean} */ isAnotherCase) {
    this.#latest.cancel();
    this.solved = this.busy = this.inputError = this.outage = undefined;
    this.#save(isAnotherCase);
  }

  #save(/** @type {boolean} */ isAnotherCase) {
    this.saved.save();
    this.#onChange(isAnotherCase);
  }
}
