// Asks the browser never to clear the saves, and says so if it will not promise that.

import { notify } from "../notices.js";
import { element } from "../page.js";
import { tr } from "../words.js";

const WARNED = "pocketdeck/warned";
const atRisk = element("at-risk", HTMLElement);
let hasAsked = false;

/** Not before there is something to keep, since Firefox puts the question to the player. */
export async function askToKeepTheSaves() {
  if (hasAsked) return;
  hasAsked = true;
  atRisk.hidden = false; // Until there is an answer. Without HTTPS there is none.
  atRisk.hidden = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** The Saves dialog always says it. A notice says it once, at a moment when it covers no game. */
export function warnOnceIfAtRisk() {
  try {
    if (atRisk.hidden || localStorage.getItem(WARNED)) return;
    localStorage.setItem(WARNED, "yes");
  } catch {
    return; // The store has said that nothing is being saved.
  }
  notify("at-risk", tr("This browser may clear your saves. Download a backup from Saves."));
}
