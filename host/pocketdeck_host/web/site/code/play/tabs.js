// Lets one tab play at a time, since they all share the saves.

const LOCK = "pocketdeck/playing";
const PATIENCE_MS = 500; // A page that is being reloaded takes a moment to let go.
const HANDOVER_MS = 3000; // A tab that takes longer than this to answer may be frozen.

/**
 * @typedef {object} Listeners
 * @property {(unsaved?: string) => void} play It is given any saves that could not be stored.
 * @property {() => string | undefined} stop Saves and stops. Returns what could not be stored.
 * @property {() => void} wait
 */

export class Turns {
  /** Whether this tab holds the lock. Without HTTPS there is none. */
  holds = false;
  #listeners;
  #channel = new BroadcastChannel(LOCK);
  #queue = new AbortController();
  #isWaiting = false;
  /** @type {((unsaved?: string) => void) | undefined} */
  #onHandover;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.#channel.onmessage = ({ data }) => {
      if (data.asks && this.holds) this.#channel.postMessage({ unsaved: this.#stop() });
      else if (!data.asks) this.#onHandover?.(data.unsaved);
    };
    document.addEventListener("visibilitychange", () => this.#isWaiting && this.#wait());
  }

  /** Plays if no other tab does. Otherwise it waits until the other closes. */
  begin() {
    return this.#request({ signal: AbortSignal.timeout(PATIENCE_MS) }, () => this.#wait());
  }

  /** Has the tab that plays save and stop. */
  async takeOver() {
    this.#stopWaiting();
    /** @type {string | undefined} */
    const unsaved = await new Promise((resolve) => {
      this.#onHandover = resolve;
      this.#channel.postMessage({ asks: true });
      setTimeout(resolve, navigator.locks ? HANDOVER_MS : 0);
    });
    this.#onHandover = undefined;
    return this.#request({ steal: true }, () => this.#wait(), unsaved);
  }

  #stop() {
    this.holds = false;
    return this.#listeners.stop();
  }

  /** A hidden tab does not queue, or it would take the turn of one that is being reloaded. */
  #wait() {
    this.#stopWaiting();
    this.#isWaiting = true;
    this.#listeners.wait();
    if (!document.hidden) this.#request({ signal: this.#queue.signal }, () => {});
  }

  #stopWaiting() {
    this.#isWaiting = false;
    this.#queue.abort();
    this.#queue = new AbortController();
  }

  /**
   * Resolves once this tab plays, or has been refused.
   * @param {LockOptions} options
   * @param {() => void} onRefused
   * @param {string} [unsaved]
   * @returns {Promise<void>}
   */
  #request(options, onRefused, unsaved) {
    return new Promise((resolve) => {
      const play = () => resolve(this.#listeners.play(unsaved));
      if (!navigator.locks) return play();
      let wasGranted = false;
      const hold = () => {
        [wasGranted, this.holds, this.#isWaiting] = [true, true, false];
        queueMicrotask(play); // A fault in the game must not let the lock go.
        return new Promise(() => {});
      };
      navigator.locks.request(LOCK, options, hold).catch((error) => {
        if (error.name === "SecurityError") return play(); // Storage is blocked, so none is shared.
        if (this.holds && wasGranted) this.#stop();
        if (!wasGranted) onRefused();
        else if (!this.#onHandover) this.#wait();
        resolve();
      });
    });
  }
}
