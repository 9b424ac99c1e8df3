import { Latest } from "./api/latest.js";
import { create, onChoice, onClick, part, setChoice, typedPart } from "./dom.js";
import { renderMarkdown } from "./markdown.js";
import { messages } from "./messages/language.js";

/** @import { Case } from "./state/history.js" */

/** @type {Partial<Record<string, string>>} */
const MAX_MOVES = { 12100: "5", 12094: "10" };

/** The drawer that shows a problem's statement. */
export class Statement {
  /** @type {string | undefined} The problem that is shown. */
  number;
  #dialog = typedPart(document, "statement", HTMLDialogElement);
  #latest = new Latest();
  #onSample;

  /** @param {{turned(): void, closed(): void, sample(sample: Case): void}} on what the user has done */
  constructor(on) {
    this.#onSample = on.sample;
    onChoice(part(this.#dialog, "numbers"), (number) => {
      this.show(number);
      on.turned();
    });
    onClick(this.#dialog, "close", () => this.#dialog.close());
    this.#dialog.addEventListener("click", (event) => {
      if (event.target === this.#dialog) this.#dialog.close();
    });
    this.#dialog.addEventListener("close", () => {
      if (this.#dialog.open) return;
      this.number = undefined;
      on.closed();
    });
  }

  /** With no number, closes the drawer. */
  show(/** @type {string | undefined} */ number) {
    this.number = number;
    if (!number) return this.#dialog.close();
    const body = part(this.#dialog, "body");
    part(this.#dialog, "numbers").hidden = !MAX_MOVES[number];
    setChoice(part(this.#dialog, "numbers"), number);
    body.replaceChildren();
    this.#dialog.showModal();
    this.#latest.run(
      async (signal) => {
        const response = await fetch(`statements/${number}.${messages.language}.md`, { signal });
        if (!response.ok) throw new Error(`${response.status}`);
        body.replaceChildren(...renderMarkdown(await response.text()));
        for (const input of body.querySelectorAll("pre.input")) this.#layOutSample(input, MAX_MOVES[number]);
      },
      () => body.append(create("p", { className: "notice" }, messages.statement.notLoaded)),
    );
  }

  /**
   * Sets a sample's input and output side by side, over a button that opens it.
   * @type {(input: Element, maxMoves: string | undefined) => void}
   */
  #layOutSample(input, maxMoves) {
    const output = input.nextElementSibling ?? "";
    const open = () => {
      this.show(undefined);
      this.#onSample({ text: `${input.textContent}\n`, maxMoves });
    };
    const sample = create("div", { className: "sample" });
    input.before(sample);
    sample.append(
      create("figure", {}, create("figcaption", {}, messages.statement.input), input),
      create("figure", {}, create("figcaption", {}, messages.statement.output), output),
      create("button", { className: "link", onclick: open }, messages.statement.open),
    );
  }
}
