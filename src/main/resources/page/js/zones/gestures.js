/** Turns a mouse, a trackpad and fingers into taps, pans and zooms. */

/**
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} tap
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, x: number, y: number) => void} zoom
 */

const MAX_TAP_PX = 6;
const WHEEL_PER_DOUBLING = 200;

/** @type {(element: HTMLElement, on: Gestures) => void} */
export function watchGestures(element, on) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  let travelled = 0;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    travelled = pointers.size === 1 ? 0 : Number.POSITIVE_INFINITY;
  });
  element.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pointers.get(pointerId);
    if (!last) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    pointers.set(pointerId, { x, y });
    travelled += Math.hypot(x - last.x, y - last.y);
    // A hand that shakes as it clicks must not move the cell away.
    if (travelled <= MAX_TAP_PX) return;
    on.pan((x - last.x) / pointers.size, (y - last.y) / pointers.size);
    if (!other) return;
    const factor = Math.hypot(x - other.x, y - other.y) / Math.max(Math.hypot(last.x - other.x, last.y - other.y), 1);
    on.zoom(factor, (x + other.x) / 2, (y + other.y) / 2);
  });
  element.addEventListener("click", (event) => travelled <= MAX_TAP_PX && on.tap(event.offsetX, event.offsetY));
  element.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("wheel", (event) => {
    // The wheel scrolls the page until the map is clicked. A trackpad's pinch comes with ctrlKey.
    if (!event.ctrlKey && document.activeElement !== element) return;
    event.preventDefault();
    on.zoom(2 ** (-event.deltaY / WHEEL_PER_DOUBLING), event.offsetX, event.offsetY);
  });
}
