// Chooses the first language, and fetches the others once the game is on the screen.

import { FIRST_LANGUAGE, LANGUAGES } from "../built.js";
import { offerReload } from "../notices.js";
import { fetchBytes } from "../page.js";
import { python } from "../python.js";
import { speak, tr } from "../words.js";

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

function sayThatItDidNotLoad() {
  offerReload("language", tr("Your language could not be loaded. The network may be down."));
}

/** Without it the game still starts, in English. */
export function loadFirstLanguage() {
  let code = browsersLanguage;
  try {
    code = LANGUAGES.find((each) => each === localStorage.getItem(LAST)) ?? code;
  } catch {
    // Storage is blocked.
  }
  return Promise.all([install(code), speak(code)]).catch(sayThatItDidNotLoad);
}

/** One that fails is fetched again if the player wants it. */
export function loadEveryLanguage() {
  return Promise.allSettled(LANGUAGES.map(install));
}

let followed = "";

/**
 * @param {string} code The one that the player wants.
 * @param {() => void} onArrival Called once the handheld can speak it.
 */
export function follow(code, onArrival) {
  if (code === followed || !LANGUAGES.includes(code)) return;
  followed = code;
  Promise.all([install(code).then(onArrival), speak(code)]).catch(sayThatItDidNotLoad);
  try {
    localStorage.setItem(LAST, code);
  } catch {
    // It is then fetched a moment later.
  }
}
