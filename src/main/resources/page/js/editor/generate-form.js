import { InputError } from "../api/errors.js";
import { checkedMoves } from "../api/input-errors.js";
import { part, setMessage, setValue, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { randomId } from "../state/history.js";

/** @import { Store } from "../state/store.js" */
/** @import { Recipe } from "../state/history.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** The form that generates a case. */
export class GenerateForm {
  #root;
  #store;
  #puzzle;
  #family;
  #size;
  #seed;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   * @param {Puzzle} puzzle
   * @param {() => void} onAsked
   */
  constructor(root, store, puzzle, onAsked) {
    this.#root = root;
    this.#store = store;
    this.#puzzle = puzzle;
    this.#family = typedPart(root, "family", HTMLSelectElement);
    this.#size = typedPart(root, "size", HTMLInputElement);
    this.#seed = typedPart(root, "seed", HTMLInputElement);
    this.#family.append(...puzzle.families.map((family) => new Option(family, family)));
    part(root, "generate").addEventListener("input", () => {
      store.configure({ family: this.#family.value, size: this.#size.value, seed: this.#seed.value });
    });
    part(root, "generate").addEventListener("submit", (event) => {
      event.preventDefault();
      store.generate(() => this.#recipe());
      onAsked();
    });
  }

  render() {
    const { family, size, seed } = this.#store.settings;
    for (const option of this.#family.options) {
      if (option.text !== messages.family(option.value)) option.text = messages.family(option.value);
    }
    setValue(this.#family, family);
    setValue(this.#size, size);
    setValue(this.#seed, seed);
    const { min, max, fallback } = this.#sizes();
    Object.assign(this.#size, { min: min, max: max, placeholder: min > max ? "" : fallback });
    setMessage(part(this.#root, "sizes"), messages.sizes(min, max));
  }

  #sizes() {
    const { min, max, fallback } = this.#puzzle.sizes(
      this.#store.settings.family,
      this.#store.history.present.maxMoves,
    );
    return { min, max, fallback: Math.min(Math.max(fallback, min), max) };
  }

  /** @returns {Recipe} */
  #recipe() {
    const { family, size, seed } = this.#store.settings;
    const maxMoves = checkedMoves(this.#store.history.present.maxMoves);
    const { min, max, fallback } = this.#sizes();
    const side = size || this.#size.validity.badInput ? Number(size) : fallback;
    if (!Number.isInteger(side) || side < min || side > max) {
      throw new InputError(() => messages.badSize(family, min, max), "recipe");
    }
    return { family, size: `${side}`, seed: seed || randomId(), maxMoves };
  }
}
