// The keyboard. Letters go by what is printed on them, so A is A on AZERTY too.

import { KEYS } from "../built.js";

const { up, down, left, right, a, b, x, y } = KEYS;
const BY_NAME = new Map(
  Object.entries({
    ...{ arrowup: up, arrowdown: down, arrowleft: left, arrowright: right, a, b, x, y },
    ...{ enter: a, " ": a, backspace: b, escape: y },
  }),
);

/**
 * @param {KeyboardEvent} event
 * @param {import("./fingers.js").Fingers} fingers
 */
function keyFor({ key, code, target }, fingers) {
  const isActivating = key === "Enter" || key === " ";
  if (isActivating && target instanceof Element && target.closest("button, a")) {
    return fingers.keyOf(target);
  }
  // A layout with no Latin letters, such as Russian, has them printed where QWERTY does.
  const goesByPlace = code.startsWith("Key") && !/^[ -~]$/.test(key);
  return BY_NAME.get((goesByPlace ? code.slice("Key".length) : key).toLowerCase()) ?? 0;
}

/**
 * @param {import("./fingers.js").Fingers} fingers
 * @param {import("./handheld.js").Handheld} handheld
 */
export function listenToKeyboard(fingers, handheld) {
  addEventListener("keydown", (event) => {
    if (event.metaKey) fingers.liftAll(); // A Mac reports no release while Command is down.
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || document.querySelector("dialog[open]")) return;
    if (/^\d$/.test(event.key) && !event.repeat) {
      handheld.point(({ type_digit }) => type_digit(Number(event.key)));
    }
    const key = keyFor(event, fingers);
    if (!key) return;
    event.preventDefault();
    if (!event.repeat) fingers.put(event.code || event.key, key); // The firmware does the repeats.
  });
  addEventListener("keyup", (event) => fingers.put(event.code || event.key, 0));
}
