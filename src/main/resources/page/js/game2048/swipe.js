const MIN_SWIPE_PX = 24;

/**
 * Reports a swipe of a finger as a move. Where the browser scrolls instead, it cancels the pointer and none is seen.
 * @type {(element: HTMLElement, action: (move: string) => void) => void}
 */
export function onSwipe(element, action) {
  let start = { clientX: 0, clientY: 0 };
  element.addEventListener("pointerdown", (event) => {
    start = event;
  });
  element.addEventListener("pointerup", (event) => {
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (event.pointerType === "mouse" || Math.hypot(right, down) < MIN_SWIPE_PX) return;
    if (Math.abs(right) > Math.abs(down)) action(right > 0 ? "R" : "L");
    else action(down > 0 ? "D" : "U");
  });
}
