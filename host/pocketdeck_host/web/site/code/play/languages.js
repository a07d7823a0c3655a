// Chooses the first language, and fetches the others once the game is on the screen.

import { FIRST_LANGUAGE, LANGUAGES } from "../built.js";
import { fetchBytes } from "../page.js";
import { python } from "../python.js";
import { speak } from "../words.js";

const LAST = "pocketdeck/language"; // Only says which to fetch first. The choice is in the saves.

/** For a player who has chosen none. */
export const browsersLanguage =
  navigator.languages
    .flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]])
    .find((code) => LANGUAGES.includes(code)) ?? FIRST_LANGUAGE;

const installed = new Set(["en"]);

/** @param {string} code */
async function install(code) {
  if (installed.has(code)) return;
  const [interpreter, file] = await Promise.all([python(), fetchBytes(`words/${code}.bin`)]);
  interpreter.FS.writeFile(`/lib/pocketdeck/languages/${code}.bin`, file);
  installed.add(code);
}

/** Without it the game still starts, in English. */
export function loadFirstLanguage() {
  let code = browsersLanguage;
  try {
    code = LANGUAGES.find((each) => each === localStorage.getItem(LAST)) ?? code;
  } catch {
    // Storage is blocked.
  }
  return Promise.allSettled([install(code), speak(code)]);
}

export function loadEveryLanguage() {
  return Promise.allSettled(LANGUAGES.map(install));
}

/** @param {string} code The one that the handheld shows. */
export function follow(code) {
  if (code.replace("_", "-") === document.documentElement.lang) return;
  speak(code).catch(() => "There is no network.");
  try {
    localStorage.setItem(LAST, code);
  } catch {
    // It is then fetched a moment later.
  }
}
