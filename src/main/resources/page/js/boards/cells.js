import { DIRECTIONS, letterOfKey } from "../directions.js";
import { create, hasModifier, onClick, part, setHeadline, typedPart } from "../dom.js";
import { boardText } from "./text.js";
import { drawTable, styleTile } from "./tiles.js";

/** @import { Solution } from "./verdict.js" */

/** The Edit view: a field for each cell. Whether a number is a tile is for the API to say. */
export class Cells {
  #root;
  #onEdited;
  /** @type {string[][]} Keeps the cells that a smaller size hides, for when it grows again. */
  #values = [];
  #size = { rows: 0, columns: 0 };
  /** @type {HTMLTableElement | undefined} */
  #table;

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} onEdited
   */
  constructor(root, onEdited) {
    this.#root = root;
    this.#onEdited = () => onEdited(boardText(this.#board()));
    this.controls = part(root, "edit");
    for (const side of /** @type {const} */ (["rows", "columns"])) {
      const field = typedPart(root, side, HTMLInputElement);
      field.addEventListener("change", () => {
        if (!field.reportValidity()) return;
        this.#size[side] = field.valueAsNumber;
        this.#reshaped();
      });
    }
    onClick(root, "clear", () => {
      this.#values = [];
      this.#reshaped();
    });
  }

  load(/** @type {Solution} */ { grid }) {
    // The reply to an edit must not take the field from under the user's hands.
    if (this.#size.rows > 0 && boardText(grid) === boardText(this.#board())) return;
    this.#values = grid.map((row) => row.map((value) => (value ? `${value}` : "")));
    this.#size = { rows: grid.length, columns: grid[0].length };
    this.#table = undefined;
    typedPart(this.#root, "rows", HTMLInputElement).valueAsNumber = this.#size.rows;
    typedPart(this.#root, "columns", HTMLInputElement).valueAsNumber = this.#size.columns;
  }

  key() {
    return false;
  }

  render() {
    if (this.#size.rows === 0) return;
    this.#table ??= drawTable(this.#board().map((values, row) => values.map((_, column) => this.#field(row, column))));
    if (!this.#table.isConnected) part(this.#root, "frame").replaceChildren(this.#table);
    setHeadline(this.#root, "Make it your own", "Type a power of two into any cell, or leave it empty.");
  }

  #board() {
    return Array.from({ length: this.#size.rows }, (_, row) =>
      Array.from({ length: this.#size.columns }, (_, column) => this.#values[row]?.[column] || "0"),
    );
  }

  #reshaped() {
    this.#table = undefined;
    this.render();
    this.#onEdited();
  }

  /** @type {(row: number, column: number) => HTMLInputElement} */
  #field(row, column) {
    const field = create("input", {
      className: "tile",
      value: this.#values[row]?.[column] ?? "",
      inputMode: "numeric",
      ariaLabel: `Row ${row + 1}, column ${column + 1}`,
      // One stop for the Tab key, however many cells there are.
      tabIndex: row + column === 0 ? 0 : -1,
    });
    styleTile(field, Number(field.value), field.value.length);
    field.addEventListener("focus", () => field.select());
    field.addEventListener("input", () => {
      field.value = field.value.replace(/\D/g, "").replace(/^0+/, "");
      styleTile(field, Number(field.value), field.value.length);
      this.#values[row] ??= [];
      this.#values[row][column] = field.value;
      this.#onEdited();
    });
    field.addEventListener("keydown", (event) => {
      const letter = letterOfKey(event.key);
      if (!letter || hasModifier(event)) return;
      event.preventDefault();
      const { down, right } = DIRECTIONS[letter];
      this.#table?.rows[row + down]?.cells[column + right]?.querySelector("input")?.focus();
    });
    return field;
  }
}
