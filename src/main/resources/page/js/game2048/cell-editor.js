import { DIRECTIONS, letterOfKey } from "../directions.js";
import { create, hasModifier, onClick, onTyping, part, setHeadline, setValue, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { DEBOUNCE_MS } from "../state/store.js";
import { boardText, cellsOf, toCell } from "./text.js";
import { drawTable, styleTile } from "./tiles.js";

/** @import { Store } from "../state/store.js" */

const SIDES = /** @type {const} */ (["rows", "columns"]);

/** The Edit view: a field for each cell. Whether a number is a tile is for the API to say. */
export class CellEditor {
  #root;
  #store;
  /** @type {string[][]} Keeps the cells that a smaller size hides, for when it grows again. */
  #values = [];
  #size = { rows: 0, columns: 0 };
  /** @type {HTMLInputElement[][]} */
  #fields = [];
  /** What the fields were made for. They are kept while it holds, so that none goes from under the user's hands. */
  #layout = "";

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    for (const side of SIDES) {
      const field = typedPart(root, side, HTMLInputElement);
      let before = 0;
      field.addEventListener("focus", () => {
        before = this.#size[side];
      });
      onTyping(field, (_, run) => {
        // Typing 70 passes through 7, which nobody asked for.
        const length = field.validity.valid ? field.valueAsNumber : before;
        if (length === this.#size[side]) return;
        this.#size[side] = length;
        this.#edited(run);
      });
      field.addEventListener("blur", () => setValue(field, `${this.#size[side]}`));
    }
    onClick(root, "clear", () => {
      this.#values = [];
      this.#edited();
    });
  }

  /** The cells as they were typed here, or else those of the text. The API reads `1.` as 1, but `1.6` may be coming. */
  cells() {
    const { text, solved, inputError } = this.#store;
    const typed = this.#board();
    return typed.length > 0 && boardText(typed) === text ? typed : cellsOf(solved?.text ?? text, inputError);
  }

  render(/** @type {string[][]} */ cells) {
    const isForeign = JSON.stringify(cells) !== JSON.stringify(this.#board());
    if (isForeign) {
      this.#values = cells;
      this.#size = { rows: cells.length, columns: cells[0].length };
      for (const side of SIDES) setValue(typedPart(this.#root, side, HTMLInputElement), `${this.#size[side]}`);
    }
    const layout = JSON.stringify([this.#size, messages.language]);
    if (layout !== this.#layout || !this.#fields[0][0].isConnected) {
      this.#layout = layout;
      this.#fields = cells.map((values, row) => values.map((_, column) => this.#field(row, column)));
      part(this.#root, "frame").replaceChildren(drawTable(this.#fields));
    }
    const { inputError, solved } = this.#store;
    const invalid = inputError?.cell && this.#fields[inputError.cell[0]]?.[inputError.cell[1]];
    if (invalid && !invalid.ariaInvalid && !part(this.#root, "frame").matches(":focus-within")) this.#scrollTo(invalid);
    const values = cells.flat();
    for (const [index, field] of this.#fields.flat().entries()) {
      if (toCell(field.value) !== values[index]) field.value = values[index] === "0" ? "" : values[index];
      // The API names only the first bad cell.
      const isInvalid = field === invalid || (!solved && /\D/.test(values[index]));
      styleTile(field, isInvalid ? 0 : Number(field.value), field.value.length);
      field.ariaInvalid = isInvalid ? "true" : null;
    }
    if (invalid) setHeadline(this.#root, `${invalid.ariaLabel}`, messages.boards.notATile);
    else setHeadline(this.#root, ...messages.boards.editing);
  }

  #board() {
    return Array.from({ length: this.#size.rows }, (_, row) =>
      Array.from({ length: this.#size.columns }, (_, column) => this.#values[row]?.[column] || "0"),
    );
  }

  #edited(/** @type {object | undefined} */ run = undefined) {
    this.#store.change({ text: boardText(this.#board()) }, "cells", run);
    this.#store.solve(DEBOUNCE_MS);
  }

  /** Scrolls the board alone, since the user may be typing elsewhere on the page. */
  #scrollTo(/** @type {HTMLElement} */ field) {
    const frame = part(this.#root, "frame");
    const [inner, outer] = [field.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  /** @type {(row: number, column: number) => HTMLInputElement} */
  #field(row, column) {
    const field = create("input", {
      className: "tile",
      inputMode: "numeric",
      ariaLabel: messages.cell(row, column),
      tabIndex: row + column === 0 ? 0 : -1,
    });
    field.addEventListener("focus", () => field.select());
    onTyping(field, (value, run) => {
      this.#values[row] ??= [];
      this.#values[row][column] = toCell(value);
      this.#edited(run);
    });
    field.addEventListener("keydown", (event) => {
      const target = hasModifier(event) ? undefined : this.#targetOf(event, row, column);
      if (target || (letterOfKey(event.key) && !hasModifier(event))) event.preventDefault();
      target?.focus();
    });
    return field;
  }

  /**
   * Where a key in a cell takes the focus. Past the last cell is a button, to which digits mean nothing.
   * @type {(event: KeyboardEvent, row: number, column: number) => HTMLElement | undefined}
   */
  #targetOf({ key, shiftKey }, row, column) {
    if (key === "Escape") return part(this.#root, "clear");
    if (key === "Tab" || key === "Enter")
      return this.#fields.flat()[row * this.#size.columns + column + (shiftKey ? -1 : 1)];
    const way = DIRECTIONS[letterOfKey(key) ?? ""];
    return way && this.#fields[row + way.down]?.[column + way.right];
  }
}
