// Fingers and the mouse, on the buttons and on the screen itself.

import { element } from "../page.js";
import { canvas, pixelAt } from "./glass.js";

/**
 * @param {import("./fingers.js").Fingers} fingers
 * @param {import("./handheld.js").Handheld} handheld
 */
export function listenToTouch(fingers, handheld) {
  const body = element("handheld", HTMLElement);
  const pad = element("pad", HTMLElement);
  /** @type {Set<number>} */
  const onPad = new Set();
  /** @param {PointerEvent} event */
  const fingerOf = (event) => `pointer ${event.pointerId}`;

  body.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const { target } = event;
    if (target instanceof Node && pad.contains(target)) onPad.add(event.pointerId);
    fingers.put(
      fingerOf(event),
      target === canvas ? handheld.tap(pixelAt(event)) : fingers.keyOf(target),
    );
  });
  // A thumb rolls from one direction to the next without lifting.
  addEventListener("pointermove", (event) => {
    if (!onPad.has(event.pointerId)) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    fingers.put(fingerOf(event), pad.contains(under) ? fingers.keyOf(under) : 0);
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    onPad.delete(event.pointerId);
    fingers.put(fingerOf(event), 0);
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // A screen reader or a switch clicks a button without pressing it.
  body.addEventListener("click", (event) => {
    if (event.detail || (event instanceof PointerEvent && event.pointerType)) return;
    fingers.put("click", fingers.keyOf(event.target));
    fingers.put("click", 0);
  });
  // If a clicked button took the focus, Enter would press it again and not A.
  body.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof HTMLElement && event.target.dataset.key)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  body.addEventListener("contextmenu", (event) => event.preventDefault()); // A long press.
}
