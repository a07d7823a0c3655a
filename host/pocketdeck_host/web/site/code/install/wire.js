// A serial port as bytes that can be sent and waited for, each within a time limit.

/** The port has gone, or has fallen silent. */
export class Silence extends Error {}

const BAUD_RATE = 115_200; // USB ignores it.
const LONGEST_REPLY = 1 << 20;
const CLOSING_MS = 1000;

/**
 * @template T
 * @param {number} ms
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function within(ms, promise) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Silence());
    const timer = setTimeout(fail, ms);
    promise.then(resolve, fail).finally(() => clearTimeout(timer));
  });
}

export class Wire {
  #port;
  #reader;
  #writer;
  #received = ""; // A character for each byte.
  #isGone = false;
  #onArrival = () => {};

  /** @param {SerialPort} port */
  static async open(port) {
    await port.open({ baudRate: BAUD_RATE });
    // MicroPython prints nothing until it sees this signal.
    await port.setSignals({ dataTerminalReady: true }).catch(() => "Not every driver has it.");
    return new Wire(port);
  }

  /** @param {SerialPort} port */
  constructor(port) {
    if (!port.readable || !port.writable) throw new Silence();
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#listen();
  }

  get hasBytes() {
    return this.#received !== "";
  }

  discard() {
    this.#received = "";
  }

  /**
   * @param {string | Uint8Array<ArrayBuffer>} data
   * @param {number} ms
   */
  send(data, ms) {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    return within(ms, this.#writer.write(bytes));
  }

  /**
   * @param {number} count
   * @param {number} ms
   */
  take(count, ms) {
    return this.#takeUpTo(() => (this.#received.length >= count ? count : -1), ms);
  }

  /**
   * All that comes before a mark.
   * @param {string} mark
   * @param {number} ms
   */
  async takeUntil(mark, ms) {
    const text = await this.#takeUpTo(() => this.#received.indexOf(mark), ms);
    this.#received = this.#received.slice(mark.length);
    return text;
  }

  /**
   * Skips to the first mark of several to come, and returns that mark.
   * @param {string[]} marks
   * @param {number} ms
   */
  async skipToAny(marks, ms) {
    const firstCome = () => marks.find((mark) => this.#received.includes(mark));
    await this.#takeUpTo(() => (firstCome() ? 0 : -1), ms);
    const mark = firstCome() ?? "";
    await this.takeUntil(mark, ms);
    return mark;
  }

  async close() {
    // A port that has gone fails each of these, and one that takes nothing may never finish them.
    const ending = Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    await within(CLOSING_MS, ending).catch(() => {});
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await within(CLOSING_MS, this.#port.close()).catch(() => {});
  }

  /**
   * @param {() => number} findEnd Gives -1 until enough has come.
   * @param {number} ms
   */
  async #takeUpTo(findEnd, ms) {
    const deadline = performance.now() + ms;
    while (findEnd() < 0) {
      if (this.#isGone) throw new Silence();
      const arrival = new Promise((resolve) => (this.#onArrival = () => resolve(undefined)));
      await within(deadline - performance.now(), arrival);
      if (findEnd() < 0 && performance.now() > deadline) throw new Silence();
    }
    const text = this.#received.slice(0, findEnd());
    this.#received = this.#received.slice(text.length);
    return text;
  }

  async #listen() {
    try {
      for (let piece; (piece = (await this.#reader.read()).value);) {
        const text = Array.from(piece, (byte) => String.fromCharCode(byte)).join("");
        this.#received = (this.#received + text).slice(-LONGEST_REPLY);
        this.#onArrival();
      }
    } catch {
      // The cable was pulled.
    }
    this.#isGone = true;
    this.#onArrival();
  }
}
