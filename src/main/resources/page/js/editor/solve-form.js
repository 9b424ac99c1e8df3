import { onTyping, setValue, typedPart } from "../dom.js";
import { DEBOUNCE_MS } from "../state/store.js";

/** @import { Store } from "../state/store.js" */

/**
 * The form around the text: its buttons, and the moves and time limit if the puzzle has them.
 * @type {(root: HTMLElement, store: Store, onSubmit: (mode: string) => void) => () => void}
 */
export function createSolveForm(root, store, onSubmit) {
  const form = typedPart(root, "paste", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit(event.submitter?.getAttribute("value") ?? "solution");
  });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  if (store.history.present.maxMoves === undefined) return () => {};
  const moves = typedPart(root, "moves", HTMLInputElement);
  const timeLimit = typedPart(root, "time-limit", HTMLSelectElement);
  onTyping(moves, (maxMoves, run) => {
    store.change({ maxMoves }, "moves", run);
    store.solve(DEBOUNCE_MS);
  });
  timeLimit.addEventListener("input", () => {
    store.configure({ timeLimitMs: timeLimit.value });
    store.solve();
  });
  return function render() {
    setValue(moves, store.history.present.maxMoves ?? "");
    setValue(timeLimit, store.settings.timeLimitMs ?? "");
    moves.ariaInvalid = String(store.inputError?.field === "maxMoves");
  };
}
