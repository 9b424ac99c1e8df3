import { onTyping, setValue, typedPart } from "../dom.js";
import { DEBOUNCE_MS } from "../state/store.js";

/** @import { Store } from "../state/store.js" */

/** The form around the text: its buttons, and the moves and time limit if the puzzle has them. */
export class SolveForm {
  #store;
  /** @type {{moves: HTMLInputElement, timeLimit: HTMLSelectElement} | undefined} */
  #fields;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   * @param {(mode: string) => void} onSubmit
   */
  constructor(root, store, onSubmit) {
    this.#store = store;
    const form = typedPart(root, "paste", HTMLFormElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit(event.submitter?.getAttribute("value") ?? "solution");
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    });
    if (store.history.present.maxMoves === undefined) return;
    const moves = typedPart(root, "moves", HTMLInputElement);
    const timeLimit = typedPart(root, "time-limit", HTMLSelectElement);
    this.#fields = { moves, timeLimit };
    onTyping(moves, (maxMoves, run) => {
      store.change({ maxMoves }, "moves", run);
      store.solve(DEBOUNCE_MS);
    });
    timeLimit.addEventListener("input", () => {
      store.configure({ timeLimitMs: timeLimit.value });
      store.solve();
    });
  }

  render() {
    if (!this.#fields) return;
    const { history, settings, inputError } = this.#store;
    setValue(this.#fields.moves, history.present.maxMoves ?? "");
    setValue(this.#fields.timeLimit, settings.timeLimitMs ?? "");
    this.#fields.moves.ariaInvalid = String(inputError?.field === "maxMoves");
  }
}
