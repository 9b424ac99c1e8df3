import { onChoice, onClick, part, setChoice } from "./dom.js";
import { fragmentOf, parseFragment } from "./link.js";
import { messages } from "./messages/language.js";
import { Statement } from "./statement.js";

/** @import { Editor } from "./editor/editor.js" */
/** @typedef {{puzzle: string, step: string, statement?: string}} Entry */

/**
 * Which puzzle is shown, and the browser's history. An entry of ours only points at a step of a puzzle's own history,
 * so Back and Forward find the case as it was typed. They open it as a new step, so Undo returns to the case that they
 * left. An entry with no such step is a link.
 */
export class Navigation {
  #editors;
  #statement;
  #isBatching = false;
  /** @type {string | undefined} The step that the statement was opened over. A new case may arrive meanwhile. */
  #covered;

  /** @param {Editor[]} editors */
  constructor(editors) {
    this.#editors = editors;
    this.active = editors[0];
    this.#statement = new Statement({
      turned: () => this.record(),
      closed: () => history.state?.statement && history.back(),
      sample: (sample) => {
        this.#covered = undefined;
        this.#batch(() => this.active.open(sample));
      },
    });
    onChoice(part(document, "puzzles"), (name) => {
      if (name === this.active.puzzle.name) return;
      this.#batch(() => this.#switchTo(name).activate(), true);
    });
    onClick(document, "show-statement", () => {
      const { id, maxMoves } = this.active.store.history.present;
      this.#covered = id;
      this.#statement.show(this.active.puzzle.problemNumber(maxMoves));
      this.record(true);
    });
    addEventListener("popstate", () => this.#follow(false));
    // A page from the back-forward cache would overwrite what this tab has saved since.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  start() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    this.#follow(arrival?.type === "reload");
  }

  /**
   * Shows what the browser's present entry stands for. After a reload the saved step wins: a browser ignores changes
   * to an entry that come as fast as a held key.
   */
  #follow(/** @type {boolean} */ isReload) {
    /** @type {Entry | null} */
    const entry = history.state;
    const { puzzle, linked } = parseFragment(location.hash);
    const onlyUncovers = entry !== null && entry.step === this.#covered;
    this.#covered = undefined;
    this.#batch(() => {
      const editor = this.#switchTo(puzzle);
      const step = entry && editor.store.history.find(entry.step);
      if (linked && !step && !onlyUncovers) editor.open(linked);
      else if (step && step.id !== editor.store.history.present.id && !onlyUncovers && !isReload) {
        editor.store.change({ text: step.text, recipe: step.recipe, maxMoves: step.maxMoves, view: step.view });
        editor.store.solve();
      }
      editor.activate();
      this.#statement.show(entry?.statement);
    });
  }

  /** Makes the browser's entry, or a new one, stand for what is shown. */
  record(isNew = false) {
    if (this.#isBatching) return;
    const { puzzle, store } = this.active;
    /** @type {Entry} */
    const entry = { puzzle: puzzle.name, step: store.history.present.id, statement: this.#statement.number };
    const shown = { ...store.history.present, ...store.solved };
    // Browsers limit how often the address may change, so it does not follow each key.
    const fragment = (!store.isDraft && fragmentOf(puzzle.name, shown)) || `#puzzle=${puzzle.name}`;
    if (isNew && !history.state?.statement) history.pushState(entry, "", fragment);
    else if (fragment !== location.hash || JSON.stringify(entry) !== JSON.stringify(history.state)) {
      history.replaceState(entry, "", fragment);
    }
  }

  render() {
    this.#switchTo(this.active.puzzle.name);
    this.#statement.show(this.#statement.number);
  }

  /** @type {(act: () => void, isNew?: boolean) => void} */
  #batch(act, isNew) {
    this.#isBatching = true;
    act();
    this.#isBatching = false;
    this.record(isNew);
  }

  #switchTo(/** @type {string | undefined} */ name) {
    this.active = this.#editors.find((editor) => editor.puzzle.name === name) ?? this.#editors[0];
    for (const editor of this.#editors) editor.root.hidden = editor !== this.active;
    setChoice(part(document, "puzzles"), this.active.puzzle.name);
    document.title = `${messages.labels[this.active.puzzle.name]} · Gridsolver`;
    return this.active;
  }
}
