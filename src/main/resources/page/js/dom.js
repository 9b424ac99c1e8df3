/** The few DOM helpers that the page needs. Strings always become text nodes, never markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * The element under root whose data-part is name.
 * @template {HTMLElement} T
 * @param {ParentNode} root
 * @param {string} name
 * @param {new () => T} type
 */
export function typedPart(root, name, type) {
  const element = root.querySelector(`[data-part="${name}"]`);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} named ${name}.`);
  return element;
}

/** @type {(root: ParentNode, name: string) => HTMLElement} */
export const part = (root, name) => typedPart(root, name, HTMLElement);

/** @type {(root: ParentNode, name: string, action: () => void) => void} */
export const onClick = (root, name, action) => part(root, name).addEventListener("click", action);

/**
 * Calls action with the value of whichever button of the group is pressed.
 * @param {HTMLElement} group
 * @param {(value: string) => void} action
 */
export function onChoice(group, action) {
  for (const button of group.querySelectorAll("button")) button.addEventListener("click", () => action(button.value));
}

/** @type {(group: HTMLElement, value: string) => void} */
export function setChoice(group, value) {
  for (const button of group.querySelectorAll("button")) button.ariaPressed = String(button.value === value);
}

/**
 * Greys a button out. Unlike `disabled`, this lets it keep the keyboard's focus.
 * @type {(button: Element, enabled: boolean) => void}
 */
export function setEnabled(button, enabled) {
  button.ariaDisabled = String(!enabled);
}

/** @type {(root: ParentNode, title: string, detail: string, won?: boolean) => void} */
export function setHeadline(root, title, detail, won = false) {
  const headline = part(root, "headline");
  // A screen reader would read the same words out again.
  if (headline.textContent === title + detail) return;
  headline.replaceChildren(create("h2", { className: won ? "won" : "" }, title), create("p", {}, detail));
}

export const openDialog = () => document.querySelector("dialog[open]");

/** @type {(event: KeyboardEvent) => boolean} */
export const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey;

/**
 * A key in capitals. Where the layout is not Latin, as in Korean, it is the letter that is printed beside the other.
 * @type {(event: KeyboardEvent) => string}
 */
export const latinKey = ({ key, code }) =>
  (/^[ -~]+$/.test(key) && key !== "Process" ? key : code.replace(/^Key/, "")).toUpperCase();

/**
 * Leaves a field alone if it has the value already, and so leaves its caret too.
 * @type {(field: HTMLInputElement | HTMLSelectElement, value: string) => void}
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Reports each value that is typed, with a run that lasts until the field is left. The `change` event would not do:
 * it comes as the mouse goes down elsewhere, and what it redraws moves from under that click.
 * @type {(field: HTMLInputElement, action: (value: string, run: object) => void) => void}
 */
export function onTyping(field, action) {
  let run = {};
  field.addEventListener("focus", () => {
    run = {};
  });
  field.addEventListener("input", () => action(field.value, run));
}

/**
 * Shows a message, or hides its element. A screen reader would read the same words out again.
 * @type {(element: HTMLElement, message: string | undefined) => void}
 */
export function setMessage(element, message) {
  element.hidden = !message;
  if (message && element.textContent !== message) element.textContent = message;
}
