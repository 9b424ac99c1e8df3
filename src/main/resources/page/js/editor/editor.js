import { onChoice, onClick, part, setEnabled, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { Store } from "../state/store.js";
import { save } from "../storage.js";
import { createGenerateForm } from "./generate-form.js";
import { createNotices } from "./notices.js";
import { createSolveForm } from "./solve-form.js";
import { createTextBox } from "./text-box.js";

/** @import { Case, Way } from "../state/history.js" */
/** @import { Puzzle, Stage } from "./puzzle.js" */

/** One puzzle's half of the page. Each part changes only the store, and shows only what the store holds. */
export class Editor {
  /** @type {Stage} */
  #stage;
  /** The function that renders each part. */
  #renderers;
  #wasActivated = false;
  /** @type {{step: string, mode: string} | undefined} The mode that a button asked for, until its case is solved. */
  #wanted;

  /**
   * @param {Puzzle} puzzle
   * @param {(isAnotherCase?: boolean) => void} onChange
   */
  constructor(puzzle, onChange) {
    const root = part(document, puzzle.name);
    root.append(document.importNode(typedPart(document, "case-panel", HTMLTemplateElement).content, true));
    for (const foreign of root.querySelectorAll(`[data-only]:not([data-only="${puzzle.name}"])`)) foreign.remove();
    this.puzzle = puzzle;
    this.root = root;
    /** @type {Store} */
    this.store = new Store(
      puzzle,
      (...request) => this.#stage.solve(...request),
      (isAnotherCase) => {
        this.render();
        onChange(isAnotherCase);
      },
    );
    this.#stage = puzzle.createStage(root, this.store);
    this.#renderers = [
      // First, since a notice takes its room from the text box, which then scrolls to the error.
      createNotices(root, this.store),
      createTextBox(root, this.store),
      createSolveForm(root, this.store, (mode) => this.#submit(mode)),
      createGenerateForm(root, this.store, puzzle, async () => (await this.settled()) && this.#scrollTo("headline")),
    ];
    onClick(root, "undo", () => this.undo("undos"));
    onClick(root, "redo", () => this.undo("redos"));
    onChoice(part(root, "modes"), (mode) => {
      this.#setMode(mode);
      if (this.store.isDraft) this.store.solve();
      else this.render();
    });
  }

  /** The size of the solved case, and what generated it. */
  get caption() {
    const { recipe } = this.store.history.present;
    const size = this.store.solved?.size.map((side) => side.toLocaleString("en")).join(" × ") ?? "";
    return recipe ? `${size} · ${messages.family(recipe.family)} · ${messages.seed(recipe.seed)}` : size;
  }

  /** Solves the case when its puzzle is first shown. */
  activate() {
    if (!this.#wasActivated && this.store.isDraft) this.store.solve();
    this.#wasActivated = true;
  }

  /** Shows the case of a link or a sample. */
  open(/** @type {Case} */ { text, recipe, maxMoves: given }) {
    const fallback = this.puzzle.example.maxMoves;
    const maxMoves = fallback && (given ?? fallback);
    this.store.change({
      text,
      recipe: recipe && { ...recipe, maxMoves: fallback && (recipe.maxMoves ?? maxMoves) },
      maxMoves,
    });
    // The seed stays as it is, so that Generate gives another case of the same kind.
    if (recipe && this.puzzle.families.includes(recipe.family)) {
      this.store.configure({ family: recipe.family, size: recipe.size ?? "" });
    }
    this.store.solve();
  }

  /** Moves of a game are undone and redone before changes to the case. */
  undo(/** @type {Way} */ way) {
    const game = this.#stage.activeGame?.();
    if (game?.canUndo(way)) game.undo(way);
    else this.store.move(way);
  }

  /** With new API settings, a case that still lacks the API's answer is solved again. Nothing else is repeated. */
  reconnect() {
    if ((this.store.outage || this.store.busy === "solving") && !this.store.solved) this.store.solve();
    else this.store.dropOutage();
  }

  /** The store's answer once it has one. If the case is rejected, scrolls to the reason. */
  async settled() {
    const solved = await this.store.settled();
    const field = this.store.inputError?.field;
    if (!solved && field) this.#scrollTo(field === "recipe" ? "generate" : "paste");
    return solved;
  }

  render() {
    const { solved, busy, history } = this.store;
    for (const render of this.#renderers) render();
    const status = busy ? messages[busy] : solved ? this.caption : messages.notSolved;
    const className = `status ${busy ? "busy" : solved ? "" : "stale"}`;
    if (part(this.root, "status").title !== status) {
      Object.assign(part(this.root, "status"), { textContent: status, title: status, className });
    }
    part(this.root, "stage").ariaBusy = String(Boolean(busy));
    if (solved && this.#wanted?.step === history.present.id) {
      this.#setMode(this.#wanted.mode);
      this.#scrollTo("headline");
    }
    if (solved) this.#wanted = undefined;
    const canUndo = (/** @type {Way} */ way) => this.#stage.activeGame?.()?.canUndo(way) || history[way].length > 0;
    setEnabled(part(this.root, "undo"), canUndo("undos"));
    setEnabled(part(this.root, "redo"), canUndo("redos"));
    this.#stage.render();
  }

  #setMode(/** @type {string} */ mode) {
    this.#wanted = undefined;
    this.store.mode = mode;
    save("sessionStorage", `view.${this.puzzle.name}`, { mode });
  }

  async #submit(/** @type {string} */ mode) {
    this.store.solve();
    this.#wanted = { step: this.store.history.present.id, mode };
    // The notice of an outage would cover the button that was just pressed.
    if (!(await this.settled()) && this.store.outage) this.#scrollTo("solve");
  }

  /** On a narrow screen the forms are below the stage. */
  #scrollTo(/** @type {string} */ name) {
    part(this.root, name).scrollIntoView({ block: "nearest" });
  }
}
