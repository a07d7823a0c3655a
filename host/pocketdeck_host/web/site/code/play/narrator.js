// Gives the screen's words to a screen reader: all of them to browse, and what is new aloud.

import { element, make } from "../page.js";

const FIGURE = /^[-+\d:.]+( ?s)?$/;

/** @type {import("./handheld.js").Description | undefined} */
let before;

/** @param {import("./handheld.js").Description} now */
export function narrate(now) {
  const old = before?.screen === now.screen ? before : undefined;
  before = now;
  const fresh = now.words.filter((words) => !old?.words.includes(words));
  // A running clock would never let the reader finish, so figures alone are not news.
  const news = fresh.every((words) => FIGURE.test(words)) ? [] : fresh;
  if (now.chosen && now.chosen !== old?.chosen) news.push(now.chosen);
  element("words", HTMLElement).textContent = now.words.join(". ");
  if (news.length) element("news", HTMLElement).replaceChildren(make("span", {}, news.join(". ")));
}
