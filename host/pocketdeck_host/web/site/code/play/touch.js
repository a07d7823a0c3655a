// Fingers and the mouse, on the buttons and on the screen itself.

import { element } from "../page.js";
import { canvas, pixelAt } from "./glass.js";

const WHEEL_PIXELS = 50; // For one step. A touchpad sends many small moves, and a mouse one large.

/** @param {import("./handheld.js").Handheld} handheld */
function listenToWheel(handheld) {
  let pixels = 0;
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // The browser zooms.
    event.preventDefault();
    pixels += event.deltaY * (event.deltaMode ? WHEEL_PIXELS : 1);
    const steps = Math.trunc(pixels / WHEEL_PIXELS);
    pixels %= WHEEL_PIXELS;
    if (steps) handheld.point(({ wheel }) => wheel(steps));
  });
}

/**
 * @param {import("./fingers.js").Fingers} fingers
 * @param {import("./handheld.js").Handheld} handheld
 */
export function listenToTouch(fingers, handheld) {
  const body = element("handheld", HTMLElement);
  const pad = element("pad", HTMLElement);
  /** @type {Set<number>} */
  const onPad = new Set();
  /** @type {number | undefined} Only the latest finger on the screen can slide or choose a row. */
  let onScreen;
  /** @param {PointerEvent} event */
  const fingerOf = (event) => `pointer ${event.pointerId}`;

  body.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const { target } = event;
    if (target instanceof Node && pad.contains(target)) onPad.add(event.pointerId);
    if (target === canvas) onScreen = event.pointerId;
    const button = fingers.keyOf(target);
    const key = handheld.point(({ down, press }) =>
      target === canvas ? down(...pixelAt(event)) : button && press(button),
    );
    fingers.put(fingerOf(event), key ?? 0);
  });
  // A thumb rolls from one direction to the next without lifting.
  addEventListener("pointermove", (event) => {
    if (event.pointerId === onScreen) handheld.point(({ move }) => move(...pixelAt(event)));
    if (!onPad.has(event.pointerId)) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    fingers.put(fingerOf(event), pad.contains(under) ? fingers.keyOf(under) : 0);
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    onPad.delete(event.pointerId);
    fingers.put(fingerOf(event), 0);
    if (event.pointerId !== onScreen) return;
    onScreen = undefined;
    handheld.point(({ up, cancel }) =>
      event.type === "pointerup" ? up(...pixelAt(event)) : cancel(),
    );
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  listenToWheel(handheld);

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
