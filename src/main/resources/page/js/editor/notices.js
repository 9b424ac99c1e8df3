import { showConnectionDialog } from "../api/connection.js";
import { onClick, part, setHeadline, setMessage } from "../dom.js";
import { messages } from "../messages/language.js";

/** @import { Store } from "../state/store.js" */

/**
 * What has gone wrong: an input error by its form, and an outage or a full storage above all.
 * @type {(root: HTMLElement, store: Store) => () => void}
 */
export function createNotices(root, store) {
  /** @type {Store["saved"]["loss"]} */
  let dismissed;
  /** @type {Store["outage"]} */
  let closed;

  onClick(root, "retry", () => {
    const retry = store.outage?.retry;
    store.dropOutage();
    retry?.();
  });
  onClick(root, "close-outage", () => {
    closed = store.outage;
    render();
  });
  onClick(root, "settings", showConnectionDialog);
  onClick(root, "dismiss", () => {
    dismissed = store.saved.loss;
    render();
  });

  function render() {
    const [{ inputError, outage }, { loss }] = [store, store.saved];
    const isOfRecipe = inputError?.field === "recipe";
    setMessage(part(root, "input-error"), isOfRecipe ? undefined : inputError?.localize());
    setMessage(part(root, "generate-error"), isOfRecipe ? inputError.localize() : undefined);
    part(root, "outage").hidden = !outage || outage === closed;
    setMessage(part(root, "outage-text"), outage?.error.localize());
    if (loss !== dismissed) dismissed = undefined;
    part(root, "loss").hidden = loss === dismissed;
    setMessage(part(root, "loss-text"), loss && messages.loss[loss]);
  }

  return render;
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
