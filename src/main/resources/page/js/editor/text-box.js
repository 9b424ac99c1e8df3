import { onClick, part, setMessage, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { sharedEnds } from "../state/history.js";

/** @import { Mark } from "../api/errors.js" */
/** @import { Store } from "../state/store.js" */

// Laying out a longer text stalls the page, so it stays out of the box until it is asked for.
const MAX_SHOWN_LENGTH = 50_000;
// Past these, which the judge's largest map is within, it would freeze the page.
const [MAX_CHARACTERS, MAX_LINES] = [2_100_000, 25_000];

/** @type {(text: string) => boolean} */
const fitsTheBox = (text) => text.length <= MAX_CHARACTERS && text.split("\n", MAX_LINES + 1).length <= MAX_LINES;

/** The box that shows the case as text. */
export class TextBox {
  #root;
  #store;
  #box;
  #marker;
  #text = "";
  /** @type {Mark | undefined} */
  #mark;
  #run = { isDeleting: false };

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    this.#box = typedPart(root, "text", HTMLTextAreaElement);
    this.#marker = part(root, "marker");
    // A step is a line that is typed, a stretch that is deleted, or whatever replaces a selection.
    this.#box.addEventListener("beforeinput", ({ inputType, isComposing }) => {
      const isDeleting = inputType.startsWith("delete");
      const goesOn =
        /^(insertText|deleteContent)/.test(inputType) && this.#box.selectionStart === this.#box.selectionEnd;
      if (!isComposing && (!goesOn || isDeleting !== this.#run.isDeleting)) this.#run = { isDeleting };
    });
    this.#box.addEventListener("input", () => {
      this.#text = this.#box.value;
      store.change({ text: this.#text }, "text", this.#run);
    });
    this.#box.addEventListener("scroll", () => this.#placeMarker());
    this.#box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text").replace(/\r\n?/g, "\n") ?? "";
      if (pasted.length <= MAX_SHOWN_LENGTH) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#box;
      part(root, "solve").focus();
      store.change({ text: value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) });
    });
    onClick(root, "unfold", () => {
      this.#fill(true);
      this.#box.focus();
    });
    onClick(root, "discard", () => {
      store.change({ text: "" }, "text");
      this.#box.focus();
    });
  }

  render() {
    const { text, inputError } = this.#store;
    if (text !== this.#text) {
      const caret = text.length - sharedEnds(this.#text, text).tail;
      const isInUse = document.activeElement === this.#box;
      this.#text = text;
      this.#fill(text.length <= MAX_SHOWN_LENGTH || isInUse);
      if (isInUse) this.#box.setSelectionRange(caret, caret);
    }
    setMessage(part(this.#root, "folded-size"), messages.longText(text.length));
    this.#box.ariaInvalid = String(inputError?.field === "text");
    if (inputError?.mark !== this.#mark) this.#point(inputError?.mark);
  }

  /** Even a hidden box takes seconds to hold a million lines, so a folded one is empty. */
  #fill(/** @type {boolean} */ isWanted) {
    const fits = fitsTheBox(this.#text);
    const isOpen = isWanted && fits;
    this.#box.value = isOpen ? this.#text : "";
    part(this.#root, "text-box").hidden = !isOpen;
    part(this.#root, "folded").hidden = isOpen;
    part(this.#root, "unfold").hidden = !fits;
  }

  /** Marks a place, and scrolls the box to it. */
  #point(/** @type {Mark | undefined} */ mark) {
    this.#mark = mark;
    this.#marker.hidden = !mark;
    if (!mark) return;
    if (part(this.#root, "text-box").hidden) this.#fill(true);
    if (part(this.#root, "text-box").hidden) return;
    // The same text in the same type, unseen, puts the mark right whatever the widths of tabs and letters.
    const token = part(this.#root, "marker-token");
    part(this.#root, "marker-before").textContent = mark.before;
    token.textContent = mark.token || " ";
    const { clientWidth, clientHeight } = this.#box;
    this.#box.scrollTo(token.offsetLeft - clientWidth / 2, mark.line * this.#marker.offsetHeight - clientHeight / 2);
    this.#placeMarker();
  }

  #placeMarker() {
    if (!this.#mark) return;
    this.#marker.style.translate = `0 calc(${this.#mark.line - 1} * 100% - ${this.#box.scrollTop}px)`;
    this.#marker.style.setProperty("--scrolled", `${this.#box.scrollLeft}px`);
  }
}
