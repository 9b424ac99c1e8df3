import { InputError } from "../api/errors.js";
import { checkedMoves } from "../api/input-errors.js";
import { part, setMessage, setValue, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { randomId } from "../state/history.js";

/** @import { Store } from "../state/store.js" */
/** @import { Recipe } from "../state/history.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * The form that generates a case.
 * @type {(root: HTMLElement, store: Store, puzzle: Puzzle, onAsked: () => void) => () => void}
 */
export function createGenerateForm(root, store, puzzle, onAsked) {
  const familyField = typedPart(root, "family", HTMLSelectElement);
  const sizeField = typedPart(root, "size", HTMLInputElement);
  const seedField = typedPart(root, "seed", HTMLInputElement);
  familyField.append(...puzzle.families.map((family) => new Option(family, family)));
  part(root, "generate").addEventListener("input", () => {
    store.configure({ family: familyField.value, size: sizeField.value, seed: seedField.value });
  });
  part(root, "generate").addEventListener("submit", (event) => {
    event.preventDefault();
    store.generate(recipe);
    onAsked();
  });

  function sizes() {
    const { min, max, fallback } = puzzle.sizes(store.settings.family, store.history.present.maxMoves);
    return { min, max, fallback: Math.min(Math.max(fallback, min), max) };
  }

  /** @returns {Recipe} */
  function recipe() {
    const { family, size, seed } = store.settings;
    const maxMoves = checkedMoves(store.history.present.maxMoves);
    const { min, max, fallback } = sizes();
    const side = size || sizeField.validity.badInput ? Number(size) : fallback;
    if (!Number.isInteger(side) || side < min || side > max) {
      throw new InputError(() => messages.badSize(family, min, max), "recipe");
    }
    return { family, size: `${side}`, seed: seed || randomId(), maxMoves };
  }

  return function render() {
    const { family, size, seed } = store.settings;
    for (const option of familyField.options) {
      if (option.text !== messages.family(option.value)) option.text = messages.family(option.value);
    }
    setValue(familyField, family);
    setValue(sizeField, size);
    setValue(seedField, seed);
    const { min, max, fallback } = sizes();
    Object.assign(sizeField, { min, max, placeholder: min > max ? "" : fallback });
    setMessage(part(root, "sizes"), messages.sizes(min, max));
  };
}
