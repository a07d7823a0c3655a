// Which of the eight keys are down, and what holds each: a keyboard key, a touch or a gamepad.

import { KEYS } from "../built.js";

export class Fingers {
  #handheld;
  /** @type {Map<string, number>} */
  #held = new Map();
  #buttons = [...document.querySelectorAll("button[data-key]:not(.claim)")];

  /** @param {import("./handheld.js").Handheld} handheld */
  constructor(handheld) {
    this.#handheld = handheld;
  }

  /**
   * @param {string} finger
   * @param {number} key 0 lifts it.
   */
  put(finger, key) {
    const before = this.#held.get(finger) ?? 0;
    if (key === before) return;
    if (key) this.#held.set(finger, key);
    else this.#held.delete(finger);
    const down = [...this.#held.values()];
    if (before && !down.includes(before)) this.#handheld.release(before);
    if (key) this.#handheld.push(key);
    for (const button of this.#buttons) {
      button.classList.toggle("down", down.includes(this.keyOf(button)));
    }
  }

  liftAll() {
    for (const finger of [...this.#held.keys()]) this.put(finger, 0);
  }

  /**
   * The key that a button of the page stands for, or 0.
   * @param {EventTarget | null} target
   */
  keyOf(target) {
    if (!(target instanceof HTMLButtonElement)) return 0;
    // Once the table is claimed, a claim's key would move the claimer's cursor or pick for them.
    if (target.matches(".claim") && !this.#handheld.mayClaim()) return 0;
    return KEYS[target.dataset.key ?? ""] ?? 0;
  }
}
