import { Latest } from "./api/latest.js";
import { create, markChoice, onChoice, onClick, part, typedPart } from "./dom.js";
import { renderMarkdown } from "./markdown.js";

/** @import { Case } from "./link.js" */

/** @type {Record<string, {input: string, output: string, open: string}>} */
const LABELS = {
  en: { input: "Input", output: "Output", open: "Open this sample" },
  ko: { input: "입력", output: "출력", open: "이 예제 열기" },
};

/** @type {Partial<Record<string, string>>} */
const MAX_MOVES = { 12100: "5", 12094: "10" };

/** The drawer that shows a problem's statement. */
export class Statement {
  #dialog = typedPart(document, "statement", HTMLDialogElement);
  #latest = new Latest();
  #language = navigator.language.startsWith("ko") ? "ko" : "en";
  #number = "";
  #onSample;

  /** @param {(sample: Case) => void} onSample */
  constructor(onSample) {
    this.#onSample = onSample;
    onChoice(part(this.#dialog, "numbers"), (number) => this.show(number));
    onChoice(part(this.#dialog, "languages"), (language) => {
      this.#language = language;
      this.show(this.#number);
    });
    onClick(this.#dialog, "close", () => this.#dialog.close());
    this.#dialog.addEventListener("click", (event) => {
      if (event.target === this.#dialog) this.#dialog.close();
    });
  }

  show(/** @type {string} */ number) {
    this.#number = number;
    const body = part(this.#dialog, "body");
    part(this.#dialog, "numbers").hidden = !MAX_MOVES[number];
    markChoice(part(this.#dialog, "numbers"), number);
    markChoice(part(this.#dialog, "languages"), this.#language);
    body.replaceChildren();
    this.#dialog.showModal();
    this.#latest.run(
      async (signal) => {
        const response = await fetch(`statements/${number}.${this.#language}.md`, { signal });
        if (!response.ok) throw new Error(`status ${response.status}`);
        body.replaceChildren(...renderMarkdown(await response.text()));
        body.lang = this.#language;
        for (const input of body.querySelectorAll("pre.input")) this.#layOutSample(input);
      },
      (error) => body.append(create("p", { className: "notice" }, `The statement did not load: ${error.message}.`)),
    );
  }

  /** Sets a sample's input and output side by side, over a button that opens it. */
  #layOutSample(/** @type {Element} */ input) {
    const labels = LABELS[this.#language];
    const output = input.nextElementSibling ?? "";
    const open = () => {
      this.#dialog.close();
      this.#onSample({ text: `${input.textContent}\n`, maxMoves: MAX_MOVES[this.#number] });
    };
    const sample = create("div", { className: "sample" });
    input.before(sample);
    sample.append(
      create("figure", {}, create("figcaption", {}, labels.input), input),
      create("figure", {}, create("figcaption", {}, labels.output), output),
      create("button", { className: "link", onclick: open }, labels.open),
    );
  }
}
