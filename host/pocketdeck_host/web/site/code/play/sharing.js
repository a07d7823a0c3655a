// Links to deals: opening the one in the address, and offering the one in play.

import { notify, withdraw } from "../notices.js";
import { element } from "../page.js";
import { tr } from "../words.js";

const LONGEST_QUOTE = 60;

const share = element("share", HTMLButtonElement);
const field = element("link", HTMLInputElement);
const copied = element("copied", HTMLElement);

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {import("./handheld.js").Handheld} handheld */
export function followLink(handheld) {
  const text = decoded(location.hash.slice(1));
  if (!text) return;
  const fault = handheld.openLink(text);
  if (fault === undefined) return; // It waits until this tab is the one that plays.
  // Left in the address, it would deal again on every reload.
  history.replaceState(null, "", location.pathname + location.search);
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  if (fault) notify("link", tr("“#{link}” opens no deal.", { link: quote }) + " " + fault);
  else withdraw("link");
}

/** @param {string} link Empty when no deal is in play. */
export function offerLink(link) {
  share.disabled = !link;
  if (link) field.value = new URL(`#${link}`, location.href).href;
}

share.addEventListener("click", () => (copied.textContent = ""));
element("copy", HTMLButtonElement).addEventListener("click", async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    copied.textContent = tr("Copied.");
  } catch {
    copied.textContent = tr("Copy it from the box above.");
  }
});
