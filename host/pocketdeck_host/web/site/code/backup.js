// A backup's zip. What goes in it, and whether it is sound, is for the Python that `pocketdeck
// backup` and `restore` use too. Files cross to Python as JSON, with their contents in base 64.

import { download } from "./page.js";
import { pythonModule } from "./python.js";
import { refusalOf } from "./refusals.js";
import { unzipSync, zipSync } from "./vendor/fflate.js";

/** A fault that the user can mend. Its message gives the cause and the cure. */
export class Refusal extends Error {}

/** @param {Record<string, Uint8Array>} files */
export function encode(files) {
  /** @param {Uint8Array} data */
  const base64 = (data) => btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  const entries = Object.entries(files).map(([name, data]) => [name, base64(data)]);
  return JSON.stringify(Object.fromEntries(entries));
}

/** @param {string} text */
function decode(text) {
  /** @param {string} base64 */
  const bytes = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const entries = Object.entries(JSON.parse(text)).map(([name, data]) => [name, bytes(data)]);
  return Object.fromEntries(entries);
}

/**
 * Returns the file's name.
 * @param {string} members
 * @param {string} [label]
 */
export function downloadBackup(members, label = new Date().toLocaleDateString("sv")) {
  const name = `pocketdeck-saves-${label}.zip`; // Sweden writes its dates as ISO 8601 does.
  download(name, zipSync(decode(members)));
  return name;
}

/**
 * The saves in a backup, once every one of them has been checked.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function savesIn(file) {
  const backups = await pythonModule("backups");
  /** @type {(fault: string, member?: string) => Refusal} */
  const refusal = (fault, member = "") => new Refusal(refusalOf(fault, file.name, member));
  if (file.size > backups.LARGEST_BYTES) throw refusal("large");
  /** @param {Uint8Array} zip */
  const open = (zip) => {
    const members = unzip(zip, backups, refusal);
    const { inner, needed, fault, member } = JSON.parse(
      backups.survey(JSON.stringify([...members.keys()])),
    );
    if (fault) throw refusal(fault, member);
    return { members, inner, needed: /** @type {string[]} */ (needed) };
  };
  const outer = open(new Uint8Array(await file.arrayBuffer()));
  const inner = outer.members.get(outer.inner);
  const { members, needed } = inner ? open(inner) : outer;
  // Python gets only what it reads, since its heap could not hold the largest backup.
  const wanted = [...members].filter(([name]) => needed.includes(name));
  const size = wanted.reduce((sum, [, data]) => sum + data.length, 0);
  if (size > backups.LARGEST_JSON_BYTES) throw refusal("largeSaves");
  const { saves, fault, member } = JSON.parse(backups.checked(encode(Object.fromEntries(wanted))));
  if (fault) throw refusal(fault, member);
  return saves;
}

/**
 * @param {Uint8Array} zip
 * @param {any} backups The Python module.
 * @param {(fault: string) => Refusal} refusal
 * @returns {Map<string, Uint8Array>}
 */
function unzip(zip, backups, refusal) {
  let [bytesLeft, membersLeft] = [backups.LARGEST_BYTES, backups.MOST_MEMBERS];
  /** @param {import("./vendor/fflate.js").UnzipFileInfo} member */
  const filter = ({ name, size, originalSize }) => {
    bytesLeft -= Math.max(size, originalSize);
    if (bytesLeft < 0 || --membersLeft < 0) throw refusal("large");
    return !name.endsWith("/");
  };
  if (String.fromCharCode(zip[0], zip[1]) !== "PK") return new Map();
  try {
    return new Map(Object.entries(unzipSync(zip, { filter })));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("cut");
  }
}

/**
 * Has a button ask for a file.
 * @param {HTMLButtonElement} button
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} use
 */
export function onFileChosen(button, input, use) {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // Or choosing the same file again would do nothing.
    if (file) use(file);
  });
}
