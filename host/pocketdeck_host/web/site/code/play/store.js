// The saves, kept as one value in localStorage, so that each change is kept whole or not at all.

import { notify, withdraw } from "../notices.js";
import { tr } from "../words.js";

export const SAVES = "pocketdeck/saves";
const UNREADABLE = "pocketdeck/unreadable";
const NO_SAVES = "{}";
const BASE_64 = /^[A-Za-z0-9+/]*={0,2}$/;

/** @param {string} text */
function isReadable(text) {
  try {
    const files = JSON.parse(text);
    const contents = files.constructor === Object ? Object.values(files) : [null];
    return contents.every(
      (data) => typeof data === "string" && BASE_64.test(data) && data.length % 4 === 0,
    );
  } catch {
    return false;
  }
}

export class Store {
  /** All the saves, whether or not the browser kept them. */
  saves = NO_SAVES;
  /** @type {string | null} What this tab last read or wrote. */
  #stored = null;
  #trouble = "";
  #onOvertaken;

  /** @param {() => void} onOvertaken Called when another tab turns out to have saved. */
  constructor(onOvertaken) {
    this.#onOvertaken = onOvertaken;
  }

  /** The saves, if the browser has not kept them. */
  get unsaved() {
    return this.#trouble && this.hasAny ? this.saves : undefined;
  }

  get hasAny() {
    return this.saves !== NO_SAVES;
  }

  /** What this tab could not store stays, unless another tab has stored something since. */
  read() {
    try {
      const found = localStorage.getItem(SAVES);
      if (this.unsaved && found === this.#stored) return;
      this.#stored = found;
      this.saves = this.#stored ?? NO_SAVES;
      if (!isReadable(this.saves)) this.#setAside();
    } catch (error) {
      this.#report(error);
    }
  }

  /** @param {string} saves */
  keep(saves) {
    this.saves = saves;
    try {
      const found = localStorage.getItem(SAVES);
      // The lock between tabs needs HTTPS, and can be taken over. This holds in any case.
      if (found !== null && found !== this.#stored) return this.#onOvertaken();
      localStorage.setItem(SAVES, saves);
    } catch (error) {
      return this.#report(error);
    }
    this.#stored = saves;
    this.#trouble = "";
    withdraw("storage");
  }

  #setAside() {
    const unreadable = this.saves;
    this.saves = NO_SAVES;
    notify("saves", tr("The saves in this browser were damaged, so the handheld starts afresh."));
    localStorage.setItem(UNREADABLE, unreadable);
  }

  /** @param {unknown} error */
  #report(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const trouble = isFull
      ? tr("This browser's storage is full, so your games are not being saved.")
      : tr("This browser blocks storage, so your games are not being saved.");
    const wayOut = tr("You can play on, and download a backup from Saves before you leave.");
    if (trouble !== this.#trouble) notify("storage", `${trouble} ${wayOut}`);
    this.#trouble = trouble;
  }
}
