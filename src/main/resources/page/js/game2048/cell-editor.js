import { DIRECTIONS, letterOfKey } from "../directions.js";
import { create, hasModifier, onClick, onTyping, part, setHeadline, setValue, typedPart } from "../dom.js";
import { messages } from "../messages/language.js";
import { DEBOUNCE_MS } from "../state/store.js";
import { boardText, cellsOf, MAX_SIDE, toCell } from "./text.js";
import { drawTable, styleTile } from "./tiles.js";

/** @import { Store } from "../state/store.js" */

const SIDES = /** @type {const} */ (["rows", "columns"]);

/**
 * The Edit view: a field for each cell. Whether a number is a tile is for the API to say.
 * @param {HTMLElement} root
 * @param {Store} store
 */
export function createCellEditor(root, store) {
  /** @type {string[][]} Keeps the cells that a smaller size hides, for when it grows again. */
  let typedValues = [];
  let size = { rows: 0, columns: 0 };
  /** @type {HTMLInputElement[][]} */
  let fields = [];
  /** What the fields were made for. They are kept while it holds, so that none goes from under the user's hands. */
  let shownLayout = "";

  for (const side of SIDES) {
    const field = Object.assign(typedPart(root, side, HTMLInputElement), { min: "1", max: `${MAX_SIDE}` });
    let before = 0;
    field.addEventListener("focus", () => {
      before = size[side];
    });
    onTyping(field, (_, run) => {
      // Typing 70 passes through 7, which nobody asked for.
      const length = field.validity.valid ? field.valueAsNumber : before;
      if (length === size[side]) return;
      size[side] = length;
      edited(run);
    });
    field.addEventListener("blur", () => setValue(field, `${size[side]}`));
  }
  onClick(root, "clear", () => {
    typedValues = [];
    edited();
  });

  /** The cells as they were typed here, or else those of the text. The API reads `1.` as 1, but `1.6` may be coming. */
  function readCells() {
    const { text, solved, inputError } = store;
    const typed = board();
    return typed.length > 0 && boardText(typed) === text ? typed : cellsOf(solved?.text ?? text, inputError);
  }

  function render(/** @type {string[][]} */ cells) {
    const isForeign = JSON.stringify(cells) !== JSON.stringify(board());
    if (isForeign) {
      typedValues = cells;
      size = { rows: cells.length, columns: cells[0].length };
      for (const side of SIDES) setValue(typedPart(root, side, HTMLInputElement), `${size[side]}`);
    }
    const layout = JSON.stringify([size, messages.language]);
    if (layout !== shownLayout || !fields[0][0].isConnected) {
      shownLayout = layout;
      fields = cells.map((values, row) => values.map((_, column) => createField(row, column)));
      part(root, "frame").replaceChildren(drawTable(fields));
    }
    const { inputError, solved } = store;
    const invalid = inputError?.cell && fields[inputError.cell[0]]?.[inputError.cell[1]];
    if (invalid && !invalid.ariaInvalid && !part(root, "frame").matches(":focus-within")) scrollTo(invalid);
    const values = cells.flat();
    for (const [index, field] of fields.flat().entries()) {
      if (toCell(field.value) !== values[index]) field.value = values[index] === "0" ? "" : values[index];
      // The API names only the first bad cell.
      const isInvalid = field === invalid || (!solved && /\D/.test(values[index]));
      styleTile(field, isInvalid ? 0 : Number(field.value), field.value.length);
      field.ariaInvalid = isInvalid ? "true" : null;
    }
    const marked = invalid ?? (inputError && fields.flat().find((field) => field.ariaInvalid));
    if (marked) setHeadline(root, `${marked.ariaLabel}`, messages.boards.notATile);
    else setHeadline(root, ...messages.boards.editing);
  }

  function board() {
    return Array.from({ length: size.rows }, (_, row) =>
      Array.from({ length: size.columns }, (_, column) => typedValues[row]?.[column] || "0"),
    );
  }

  function edited(/** @type {object | undefined} */ run = undefined) {
    store.change({ text: boardText(board()) }, "cells", run);
    store.solve(DEBOUNCE_MS);
  }

  /** Scrolls the board alone, since the user may be typing elsewhere on the page. */
  function scrollTo(/** @type {HTMLElement} */ field) {
    const frame = part(root, "frame");
    const [inner, outer] = [field.getBoundingClientRect(), frame.getBoundingClientRect()];
    frame.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
  }

  /** @type {(row: number, column: number) => HTMLInputElement} */
  function createField(row, column) {
    const field = create("input", {
      className: "tile",
      inputMode: "numeric",
      ariaLabel: messages.cell(row, column),
      tabIndex: row + column === 0 ? 0 : -1,
    });
    field.addEventListener("focus", () => field.select());
    onTyping(field, (value, run) => {
      typedValues[row] ??= [];
      typedValues[row][column] = toCell(value);
      edited(run);
    });
    field.addEventListener("keydown", (event) => {
      const target = hasModifier(event) ? undefined : targetOf(event, row, column);
      if (target || (letterOfKey(event.key) && !hasModifier(event))) event.preventDefault();
      target?.focus();
    });
    return field;
  }

  /**
   * Where a key in a cell takes the focus. Past the last cell is a button, to which digits mean nothing.
   * @type {(event: KeyboardEvent, row: number, column: number) => HTMLElement | undefined}
   */
  function targetOf({ key, shiftKey }, row, column) {
    if (key === "Escape") return part(root, "clear");
    if (key === "Tab" || key === "Enter") return fields.flat()[row * size.columns + column + (shiftKey ? -1 : 1)];
    const way = DIRECTIONS[letterOfKey(key) ?? ""];
    return way && fields[row + way.down]?.[column + way.right];
  }

  return { readCells, render };
}
