// Gamepads, which a page has to poll. The numbers are those of the standard mapping.

import { KEYS } from "../built.js";

const { up, down, left, right, a, b, x, y } = KEYS;
const BUTTONS = { 0: a, 1: b, 2: x, 3: y, 9: y, 12: up, 13: down, 14: left, 15: right };
const STICK = [
  [left, right],
  [up, down],
];
// Two thresholds, so that a stick resting near one does not chatter.
const [PUSHED, LET_GO] = [0.6, 0.35];

/** @param {import("./fingers.js").Fingers} fingers */
export function listenToGamepads(fingers) {
  /** @type {Map<string, number>} */
  const held = new Map();
  let frame = 0;

  /** @type {(finger: string, key: number) => void} */
  function put(finger, key) {
    if (key === (held.get(finger) ?? 0)) return;
    held.set(finger, key);
    fingers.put(finger, document.querySelector("dialog[open]") ? 0 : key);
  }

  function poll() {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    for (const { index, buttons, axes } of gamepads) {
      for (const [button, key] of Object.entries(BUTTONS)) {
        put(`gamepad ${index} button ${button}`, buttons[Number(button)]?.pressed ? key : 0);
      }
      STICK.forEach((keys, axis) => {
        const [finger, lean] = [`gamepad ${index} axis ${axis}`, axes[axis] ?? 0];
        const key = keys[Number(lean > 0)];
        put(finger, Math.abs(lean) > (held.get(finger) === key ? LET_GO : PUSHED) ? key : 0);
      });
    }
    cancelAnimationFrame(frame);
    if (gamepads.length) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", () => {
    for (const finger of held.keys()) put(finger, 0);
  });
  if ("getGamepads" in navigator) poll(); // One may have been connected while the page loaded.
}
