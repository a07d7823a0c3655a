// Runs the firmware in real time: a step on each edge of a key, and whenever it asks for one.

import { python, pythonModule } from "../python.js";
import { canvas, setBrightness, setWidth } from "./glass.js";
import { Painter } from "./painter.js";
import { tone } from "./speaker.js";
import { isHalved } from "./width.js";

const LONGEST_STEP_MS = 500; // A computer's own sleep is not the player's time.
const SEEDS = 2 ** 30;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const METHODS = /** @type {const} */ ([
  ...["step", "push", "release", "press", "down", "move", "up", "cancel", "wheel", "type_digit"],
  ...["resize", "save", "pause", "open_link", "may_claim", "describe", "find_language"],
  "reduce_motion",
]);

/**
 * @typedef {object} Description
 * @property {string} screen
 * @property {string[]} words
 * @property {string} chosen The menu row or the card that the cursor is on.
 * @property {string} link
 * @property {string} language The one that the player wants, which may not have arrived.
 * @property {boolean} duel
 */

/**
 * @typedef {object} Firmware The class Handheld in play.py.
 * @property {(elapsedMs: number) => number} step
 * @property {(key: number) => void} push
 * @property {(key: number) => void} release
 * @property {(key: number) => number} press
 * @property {(x: number, y: number) => number} down
 * @property {(x: number, y: number) => void} move
 * @property {(x: number, y: number) => void} up
 * @property {() => void} cancel
 * @property {(steps: number) => void} wheel
 * @property {(digit: number) => void} type_digit
 * @property {(width: number) => void} resize
 * @property {() => void} save
 * @property {() => void} pause
 * @property {(text: string) => string} open_link
 * @property {() => boolean} may_claim
 * @property {() => string} describe
 * @property {() => void} find_language
 * @property {(isReduced: boolean) => void} reduce_motion
 */

/**
 * @typedef {object} Listeners
 * @property {(saves: string) => void} keep
 * @property {(asleep: boolean) => void} sleep
 * @property {() => void} draw
 */

/** @param {Listeners} listeners */
export async function loadHandheld(listeners) {
  const interpreter = await python();
  /** @type {Painter} */
  let painter;
  let light = -1;
  interpreter.registerJsModule("page", {
    keep: listeners.keep,
    /** @type {(shapes: number, atlas: number, ...area: number[]) => void} */
    paint(shapes, atlas, ...area) {
      const { buffer } = interpreter._module.HEAPU8; // It is replaced whenever memory grows.
      painter.paint(new Uint16Array(buffer, shapes), new Uint8Array(buffer, atlas), area);
      listeners.draw();
    },
    /** @type {(brightness: number, hertz: number) => void} */
    show(brightness, hertz) {
      tone(hertz);
      if (brightness === light) return;
      light = brightness;
      setBrightness(brightness);
      listeners.sleep(!brightness);
    },
  });
  const play = await pythonModule("play");
  /** @param {number} width */
  const fitGlass = (width) => {
    setWidth(width);
    painter = new Painter(canvas, isHalved());
  };
  return new Handheld(fitGlass, (width, saves, language) => {
    light = -1;
    const seed = crypto.getRandomValues(new Uint32Array(1))[0] % SEEDS;
    return play.Handheld(width, saves, seed, language);
  });
}

export class Handheld {
  #fitGlass;
  #boot;
  /** @type {Firmware | undefined} */
  #firmware;
  #timer = 0;
  #steppedAt = 0;

  /**
   * @param {(width: number) => void} fitGlass
   * @param {(width: number, saves: string, language: string) => any} boot
   */
  constructor(fitGlass, boot) {
    this.#fitGlass = fitGlass;
    this.#boot = boot;
    reducedMotion.addEventListener("change", this.#followMotion);
  }

  /**
   * @param {number} width
   * @param {string} saves
   * @param {string} language For a player who has chosen none.
   */
  switchOn(width, saves, language) {
    this.#fitGlass(width);
    const booted = this.#boot(width, saves, language);
    // Each look-up of a method makes a proxy, which only JavaScript's collector would free.
    const methods = METHODS.map((name) => [name, booted[name]]);
    this.#firmware = /** @type {Firmware} */ (Object.fromEntries(methods));
    this.#followMotion();
    this.resume();
  }

  /**
   * The player stays on the same screen.
   * @param {number} width
   */
  resize(width) {
    this.#fitGlass(width);
    this.#firmware?.resize(width);
  }

  /** The player's language has arrived. */
  findLanguage() {
    this.#firmware?.find_language();
  }

  /** Without saving. */
  switchOff() {
    this.#firmware = undefined;
    this.#rest();
  }

  /** Saves, pauses a game in play, and lets no time pass until `resume`. */
  suspend() {
    this.#firmware?.pause();
    this.#step();
    this.#rest();
  }

  resume() {
    this.#steppedAt = Math.floor(performance.now());
    this.#step();
  }

  save() {
    this.#firmware?.save();
  }

  /** @param {number} key */
  push(key) {
    this.#firmware?.push(key);
    this.#step();
  }

  /** @param {number} key */
  release(key) {
    this.#firmware?.release(key);
    this.#step();
  }

  /**
   * Tells the firmware's pointer of a finger, the wheel or a typed digit.
   * @template T
   * @param {(pointer: Firmware) => T} tell
   */
  point(tell) {
    this.#step();
    const answer = this.#firmware && tell(this.#firmware);
    this.#step();
    return answer;
  }

  /**
   * Returns what is wrong with the link, if anything is.
   * @param {string} text
   */
  openLink(text) {
    const fault = this.#firmware?.open_link(text);
    this.#step();
    return fault;
  }

  /** Whether the table of a duel is there to be claimed. */
  mayClaim() {
    return this.#firmware?.may_claim() ?? false;
  }

  /** @returns {Description | undefined} */
  describe() {
    return this.#firmware && JSON.parse(this.#firmware.describe());
  }

  #followMotion = () => this.#firmware?.reduce_motion(reducedMotion.matches);

  #step = () => {
    if (!this.#firmware) return;
    const now = Math.floor(performance.now());
    const restMs = this.#firmware.step(Math.min(now - this.#steppedAt, LONGEST_STEP_MS));
    this.#steppedAt = now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#step, Math.max(1, restMs));
  };

  #rest() {
    clearTimeout(this.#timer);
    tone(0);
  }
}
