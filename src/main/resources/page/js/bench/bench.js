import { generate } from "../api/client.js";
import { Refusal } from "../api/failures.js";
import { Latest } from "../api/latest.js";
import { part } from "../dom.js";
import { Editor } from "./editor.js";
import { Forms } from "./forms.js";
import { Notices } from "./notices.js";

/** @import { Case, Recipe } from "../link.js" */
/** @import { Puzzle, Solved } from "./puzzle.js" */
/** @typedef {Case & Solved & {caption: string}} Shown */

// Long enough that typing 1024 into a cell costs one request.
const EDIT_PAUSE_MS = 400;

/** One puzzle's half of the page. However a case arrives, it becomes text in the editor, and the API solves that. */
export class Bench {
  /** @type {Shown | undefined} The solved case on the stage. */
  shown;
  isOpened = false;
  #latest = new Latest();
  #forms;
  #editor;
  #stage;
  #onShown;
  /** @type {Recipe | undefined} What made the editor's text, while it is untouched. */
  #recipe;
  #textIsFromCells = false;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onShown called when `shown` changes
   */
  constructor(puzzle, onShown) {
    this.puzzle = puzzle;
    this.root = part(document, puzzle.name);
    this.#onShown = onShown;
    this.#forms = new Forms(this.root, puzzle, {
      solve: (mode) => this.#solve(mode),
      generate: (recipe) => this.#generate(recipe, true),
    });
    this.notices = new Notices(this.root);
    this.#editor = new Editor(this.root, puzzle.name, () => this.#typed());
    this.#stage = puzzle.createStage(this.root, { notices: this.notices, edited: (text) => this.#edited(text) });
  }

  /** Shows the case of a link or a sample. */
  open(/** @type {Case} */ { text = this.puzzle.example, recipe, maxMoves }) {
    this.isOpened = true;
    this.#forms.fill(maxMoves, recipe);
    const moves = this.#forms.options.maxMoves;
    if (recipe) return this.#generate({ ...recipe, maxMoves: moves && (recipe.maxMoves ?? moves) }, false);
    this.#setText(text, undefined);
    this.#solve();
  }

  /** @type {(text: string, recipe: Recipe | undefined) => void} */
  #setText(text, recipe) {
    this.#editor.replace(text);
    this.#recipe = recipe;
    this.#textIsFromCells = false;
  }

  #typed() {
    this.#latest.cancel();
    this.#recipe = undefined;
    this.#textIsFromCells = false;
    this.notices.status("The text has changed. Press Solve.", "stale");
  }

  #edited(/** @type {string} */ text) {
    if (this.#textIsFromCells) this.#editor.revise(text);
    else this.#editor.replace(text, true);
    this.#recipe = undefined;
    this.#textIsFromCells = true;
    this.shown = undefined;
    this.#onShown();
    this.#solve(undefined, EDIT_PAUSE_MS);
  }

  /** @type {(recipe: Recipe, reveal: boolean) => void} */
  #generate(recipe, reveal) {
    this.#begin("Generating…");
    const options = Object.fromEntries(Object.entries(recipe).filter(([, value]) => value !== undefined));
    this.#latest.run(
      async (signal) => {
        const { text, seed } = await generate(this.puzzle.name, options, signal);
        this.#setText(text, { ...recipe, seed });
        this.#solve();
        if (reveal) this.#reveal();
      },
      (error) => {
        this.notices.status("Not generated", "stale");
        if (!(error instanceof Refusal)) this.notices.outage(error.message, () => this.#generate(recipe, reveal));
        else this.notices.refusal("generate-refusal", error.message).scrollIntoView({ block: "nearest" });
      },
    );
  }

  /**
   * @param {string} [mode] the view to turn to, when the user pressed a button for it
   * @param {number} pauseMs
   */
  #solve(mode, pauseMs = 0) {
    this.#begin("Solving…");
    const [text, options, recipe] = [this.#editor.text, this.#forms.options, this.#recipe];
    this.#latest.run(
      async (signal) => {
        if (pauseMs) await new Promise((resolve) => setTimeout(resolve, pauseMs));
        const solved = await this.#stage.solve(text, options, signal);
        const caption = recipe ? `${solved.size} · ${recipe.family} · seed ${recipe.seed}` : solved.size;
        this.shown = { ...solved, recipe, maxMoves: options.maxMoves, caption };
        this.root.classList.add("has-case");
        this.notices.status(caption);
        this.#onShown();
        if (!mode) return;
        this.#stage.setMode(mode);
        this.#reveal();
      },
      (error) => {
        this.notices.status(this.shown ? "Not solved. The earlier case is shown." : "Not solved", "stale");
        if (!(error instanceof Refusal)) return this.notices.outage(error.message, () => this.#solve(mode));
        this.#editor.markLine(error.line);
        const notice = this.notices.refusal("refusal", error.message);
        // Scrolling would take away the cell that the user is typing in.
        if (this.#textIsFromCells) this.notices.status(error.message, "stale");
        else notice.scrollIntoView({ block: "nearest" });
      },
    );
  }

  #begin(/** @type {string} */ status) {
    this.notices.clear();
    this.#editor.markLine(undefined);
    this.notices.status(status, "busy");
  }

  /** On a narrow screen the forms are below the stage. */
  #reveal() {
    part(this.root, "headline").scrollIntoView({ block: "nearest" });
  }
}
