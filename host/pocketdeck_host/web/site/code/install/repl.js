// MicroPython's raw REPL, which runs code and returns what it printed.

import { Silence } from "./wire.js";

const [RAW, FRIENDLY, INTERRUPT, END] = ["\r\x01", "\r\x02", "\r\x03", "\x04"];
const [PASTE, CAN_PASTE, CANNOT_PASTE, MORE_ROOM] = ["\x05A\x01", "R\x01", "R\x00", "\x01"];
const BANNER = "raw REPL; CTRL-B to exit\r\n>";
// A board that is just starting misses a Ctrl-C, so there is a second knock.
const KNOCKS_MS = [5000, 10_000];
const [REPLY_MS, RESET_MS, PARTING_MS] = [30_000, 20_000, 1000];
const SLOW_PIECE = 256;

/** @param {string} bytes A character for each. */
function utf8(bytes) {
  return new TextDecoder().decode(Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)));
}

export class Repl {
  exchanges = 0; // Those that were finished.
  #wire;

  /** @param {import("./wire.js").Wire} wire */
  constructor(wire) {
    this.#wire = wire;
  }

  /** Stops the game, which saves as it stops. Returns whether the board answered. */
  async enter() {
    for (const ms of KNOCKS_MS) {
      try {
        await this.#wire.send(INTERRUPT, ms);
        await this.#wire.send(RAW, ms);
        await this.#wire.takeUntil(BANNER, ms);
        return true;
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
      }
    }
    return false;
  }

  /**
   * Returns what the code printed, and its traceback.
   * @param {string} code
   */
  async run(code) {
    const wire = this.#wire;
    const bytes = new TextEncoder().encode(code);
    wire.discard(); // A second knock may have been answered twice.
    await wire.send(PASTE, REPLY_MS);
    // A timer of the board's old program may print at any moment, until the soft reset.
    const answer = await wire.skipToAny([CAN_PASTE, CANNOT_PASTE, BANNER], REPLY_MS);
    await (answer === CAN_PASTE ? this.#paste(bytes) : this.#type(bytes));
    const output = await wire.takeUntil(END, REPLY_MS);
    const traceback = await wire.takeUntil(`${END}>`, REPLY_MS);
    this.exchanges++;
    return [utf8(output), utf8(traceback)];
  }

  /** Returns whether the board came back by itself, and not only after a Ctrl-C. */
  async softReset() {
    await this.#wire.send(END, REPLY_MS);
    try {
      await this.#wire.takeUntil(BANNER, RESET_MS);
      return true;
    } catch {
      await this.#wire.send("\x03", REPLY_MS);
      await this.#wire.takeUntil(BANNER, REPLY_MS);
      return false;
    }
  }

  /** Outside the raw REPL, a soft reset runs main.py. */
  async startGame() {
    try {
      await this.#wire.send(FRIENDLY, PARTING_MS);
      await this.#wire.takeUntil(">>> ", REPLY_MS);
      await this.#wire.send(END, PARTING_MS);
      await this.#wire.takeUntil("soft reboot", PARTING_MS);
    } catch {
      // The work is done, and a board that was unplugged starts by itself.
    }
  }

  /**
   * The board says how much it has room for, and says so again as it reads.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async #paste(bytes) {
    const wire = this.#wire;
    const size = await wire.take(2, REPLY_MS);
    const window = size.charCodeAt(0) | (size.charCodeAt(1) << 8);
    for (let [sent, room] = [0, window]; sent < bytes.length;) {
      while (!room || wire.hasBytes) {
        const signal = await wire.take(1, REPLY_MS);
        if (signal === END) return wire.send(END, REPLY_MS); // The traceback will say why.
        if (signal === MORE_ROOM) room += window;
      }
      const piece = bytes.slice(sent, sent + room);
      await wire.send(piece, REPLY_MS);
      [sent, room] = [sent + piece.length, room - piece.length];
    }
    await wire.send(END, REPLY_MS);
    await wire.takeUntil(END, REPLY_MS);
  }

  /**
   * For an interpreter too old to paste, which has only to be identified and refused.
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  async #type(bytes) {
    for (let sent = 0; sent < bytes.length; sent += SLOW_PIECE) {
      await this.#wire.send(bytes.slice(sent, sent + SLOW_PIECE), REPLY_MS);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    await this.#wire.send(END, REPLY_MS);
    await this.#wire.takeUntil("OK", REPLY_MS);
  }
}
