import { showConnectionDialog } from "../api/connection.js";
import { onClick, part, setHeadline, setMessage } from "../dom.js";
import { messages } from "../messages/language.js";

/** @import { Store } from "../state/store.js" */

/** What has gone wrong: an input error by its form, and an outage or a full storage above all. */
export class Notices {
  #root;
  #store;
  /** @type {Store["loss"]} */
  #dismissed;
  /** @type {Store["outage"]} */
  #closed;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    onClick(root, "retry", () => {
      const retry = store.outage?.retry;
      store.dropOutage();
      retry?.();
    });
    onClick(root, "close-outage", () => {
      this.#closed = store.outage;
      this.render();
    });
    onClick(root, "settings", showConnectionDialog);
    onClick(root, "dismiss", () => {
      this.#dismissed = store.loss;
      this.render();
    });
  }

  render() {
    const { inputError, outage, loss } = this.#store;
    const isOfRecipe = inputError?.field === "recipe";
    setMessage(part(this.#root, "input-error"), isOfRecipe ? undefined : inputError?.localize());
    setMessage(part(this.#root, "generate-error"), isOfRecipe ? inputError.localize() : undefined);
    part(this.#root, "outage").hidden = !outage || outage === this.#closed;
    setMessage(part(this.#root, "outage-text"), outage?.error.localize());
    if (loss !== this.#dismissed) this.#dismissed = undefined;
    part(this.#root, "loss").hidden = loss === this.#dismissed;
    setMessage(part(this.#root, "loss-text"), loss && messages.loss[loss]);
  }
}

/**
 * Puts the reason why there is no answer where the answer would be.
 * @type {(root: HTMLElement, store: Store) => void}
 */
export function showUnsolved(root, { busy, inputError, outage, text }) {
  if (busy) return setHeadline(root, messages[busy], "");
  // An error in the Generate form says nothing about a case that is in the box.
  const isRejected = inputError && !(inputError.field === "recipe" && text);
  setHeadline(root, messages.notSolved, messages.unsolved[isRejected ? "rejected" : outage ? "outage" : "draft"]);
}

/**
 * Fades a stage whose drawing is of an earlier case, and takes its controls out of use.
 * @type {(root: HTMLElement, isStale: boolean) => void}
 */
export function markStale(root, isStale) {
  part(root, "stage").classList.toggle("stale", isStale);
  for (const each of root.querySelectorAll(".controls, .board-frame")) each.toggleAttribute("inert", isStale);
}
