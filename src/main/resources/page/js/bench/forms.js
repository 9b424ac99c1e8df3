import { part, typedPart } from "../dom.js";

/** @import { Recipe } from "../link.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** One puzzle's two forms: the one that sends its text, and the one that generates a case. */
export class Forms {
  #paste;
  #generate;

  /**
   * @param {HTMLElement} root
   * @param {Puzzle} puzzle
   * @param {{solve(mode?: string): void, generate(recipe: Recipe): void}} actions
   */
  constructor(root, puzzle, actions) {
    const panel = document.importNode(typedPart(document, "case-panel", HTMLTemplateElement).content, true);
    for (const foreign of panel.querySelectorAll(`[data-only]:not([data-only="${puzzle.name}"])`)) foreign.remove();
    root.prepend(part(panel, "outage"));
    root.append(panel);
    this.#paste = typedPart(root, "paste", HTMLFormElement);
    this.#generate = typedPart(root, "generate", HTMLFormElement);
    part(root, "family").append(...puzzle.families.map((family) => new Option(family)));

    this.#paste.addEventListener("submit", (event) => {
      event.preventDefault();
      actions.solve(event.submitter?.getAttribute("value") ?? "solution");
    });
    this.#paste.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#paste.requestSubmit();
    });
    this.#paste.addEventListener("change", (event) => {
      if (!(event.target instanceof HTMLTextAreaElement)) actions.solve();
    });
    this.#generate.addEventListener("submit", (event) => {
      event.preventDefault();
      const { family, size, seed } = valuesOf(this.#generate);
      actions.generate({ family, size: size || undefined, seed: seed || undefined, maxMoves: this.options.maxMoves });
    });
  }

  /** The options for solve, as typed: the API is the one to judge them. */
  get options() {
    return valuesOf(this.#paste);
  }

  /**
   * Leaves the seed empty, so that Generate gives another case of the same kind.
   * @type {(maxMoves: string | undefined, recipe: Recipe | undefined) => void}
   */
  fill(maxMoves = "5", recipe) {
    setValue(this.#paste, "maxMoves", maxMoves);
    if (!recipe) return;
    setValue(this.#generate, "family", recipe.family);
    setValue(this.#generate, "size", recipe.size ?? "");
  }
}

/** @type {(form: HTMLFormElement) => Record<string, string>} */
const valuesOf = (form) => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** @type {(form: HTMLFormElement, name: string, value: string) => void} */
function setValue(form, name, value) {
  const field = form.elements.namedItem(name);
  if (field instanceof HTMLInputElement) field.value = value;
  if (field instanceof HTMLSelectElement && [...field.options].some((option) => option.value === value)) {
    field.value = value;
  }
}
