// The page's own words, in the language of the handheld. The Install page never chooses one.

import { fetchBytes, make } from "./page.js";

/** @type {Record<string, string>} */
let words = {};
/** @type {(() => void)[] | undefined} Each writes one text of the document again. */
let writers;
let wanted = "en";

/**
 * @param {string} message
 * @param {Record<string, string>} [values] What stands for each name in braces.
 */
export function tr(message, values = {}) {
  return (words[message] ?? message).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/**
 * All is text, but for the names of keys.
 * @param {string} text
 */
function withKeys(text) {
  return text.split(/<\/?kbd>/).map((part, at) => (at % 2 ? make("kbd", {}, part) : part));
}

function findTexts() {
  const texts = [...document.querySelectorAll("[data-words]")].map((each) => {
    const parts = [...each.childNodes].map(({ nodeName, textContent }) =>
      nodeName === "KBD" ? `<kbd>${textContent}</kbd>` : textContent,
    );
    const message = parts.join("").replace(/\s+/g, " ").trim();
    return () => each.replaceChildren(...withKeys(tr(message)));
  });
  const labels = [...document.querySelectorAll("[aria-label]")].map((each) => {
    const message = each.getAttribute("aria-label") ?? "";
    return () => each.setAttribute("aria-label", tr(message));
  });
  return [...texts, ...labels];
}

/** @param {string} code */
export async function speak(code) {
  if (code === wanted) return;
  wanted = code;
  const fetched = JSON.parse(new TextDecoder().decode(await fetchBytes(`words/${code}.json`)));
  if (code !== wanted) return;
  words = fetched;
  document.documentElement.lang = code.split("@")[0].replaceAll("_", "-");
  for (const write of (writers ??= findTexts())) write();
}
