// What a page has to tell its user. Each topic has one notice at most.

import { element, make } from "./page.js";
import { tr } from "./words.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic
 * @param {string} words
 * @param {{label: string, act: () => void}} [offer]
 */
export function notify(topic, words, offer) {
  withdraw(topic);
  const notice = make("div", { className: "notice" }, make("p", {}, words));
  if (offer) notice.append(make("button", { className: "main", onclick: offer.act }, offer.label));
  notice.append(make("button", { onclick: () => withdraw(topic) }, tr("Dismiss")));
  shown.set(topic, notice);
  element("notices", HTMLElement).append(notice);
}

/**
 * @param {string} topic
 * @param {string} words
 */
export function offerReload(topic, words) {
  notify(topic, words, { label: tr("Reload"), act: () => location.reload() });
}

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}
