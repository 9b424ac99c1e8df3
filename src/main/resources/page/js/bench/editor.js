import { onClick, part, typedPart } from "../dom.js";
import { recall, remember } from "../storage.js";
import { counted } from "../words.js";

// Laying out a longer text would freeze the page, so its box stays hidden until the user asks for it.
const LONGEST_SHOWN = 50_000;

/** The box that holds a case as text. Whatever the page replaces in it, the user can bring back. */
export class Editor {
  #root;
  #box;
  #fault;
  #faultLine = 0;
  #isUsersOwn = false;
  /** @type {string[]} */
  #replaced;

  /**
   * @param {HTMLElement} root
   * @param {string} name tells this editor's stored texts from the other's
   * @param {() => void} onTyped
   */
  constructor(root, name, onTyped) {
    this.#root = root;
    this.#box = typedPart(root, "text", HTMLTextAreaElement);
    this.#fault = part(root, "fault");
    this.#replaced = recall("sessionStorage", `typed.${name}`, []);

    const typed = () => {
      this.#isUsersOwn = true;
      this.markLine(undefined);
      onTyped();
    };
    this.#box.addEventListener("input", typed);
    this.#box.addEventListener("scroll", () => this.#placeFault());
    this.#box.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#box;
      this.replace(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
      typed();
      part(root, "unfold").focus();
    });
    onClick(root, "unfold", () => {
      this.#fold(false);
      this.#box.focus();
    });
    onClick(root, "discard", () => {
      this.replace("");
      typed();
      this.#box.focus();
    });
    onClick(root, "bring-back", () => {
      const text = this.#replaced.pop() ?? "";
      // The present text goes to the far end, so that pressing again reaches older ones.
      if (this.#isUsersOwn && this.text) this.#replaced.unshift(this.text);
      this.#isUsersOwn = false;
      this.replace(text);
      typed();
      this.#box.focus();
    });
    addEventListener("pagehide", () => remember("sessionStorage", `typed.${name}`, this.#usersTexts()));
  }

  get text() {
    return this.#box.value;
  }

  /**
   * @param {string} text
   * @param {boolean} isUsersOwn true for a text that the user made by editing cells
   */
  replace(text, isUsersOwn = false) {
    this.#replaced = this.#usersTexts().filter((earlier) => earlier !== text);
    this.#show(text, isUsersOwn);
  }

  /** Replaces the text with a later draft of the same, which need not be kept. */
  revise(/** @type {string} */ text) {
    this.#show(text, true);
  }

  /** Marks a line, counted from 1, and scrolls to it. */
  markLine(/** @type {number | undefined} */ line) {
    this.#fault.hidden = !line;
    this.#box.ariaInvalid = String(Boolean(line));
    if (!line) return;
    this.#fold(false);
    this.#faultLine = line;
    this.#box.scrollTop = (line - 3) * this.#fault.offsetHeight;
    this.#placeFault();
  }

  /** @type {(text: string, isUsersOwn: boolean) => void} */
  #show(text, isUsersOwn) {
    this.#isUsersOwn = isUsersOwn;
    this.#fold(text.length > LONGEST_SHOWN);
    this.#box.value = text;
    this.markLine(undefined);
    part(this.#root, "folded-size").textContent = `A long text, of ${counted(text.length, "character")}.`;
    part(this.#root, "bring-back").hidden = this.#replaced.length === 0;
  }

  #usersTexts() {
    return this.#isUsersOwn && this.text.trim() ? [...new Set([...this.#replaced, this.text])] : this.#replaced;
  }

  #fold(/** @type {boolean} */ folded) {
    part(this.#root, "editor").hidden = folded;
    part(this.#root, "folded").hidden = !folded;
  }

  #placeFault() {
    this.#fault.style.translate = `0 calc(${this.#faultLine - 1} * 100% - ${this.#box.scrollTop}px)`;
  }
}
