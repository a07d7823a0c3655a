// The choice of board, and all on the page that follows from it.

import { BOARDS } from "../built.js";
import { element, make } from "../page.js";

/** @param {string} name */
const inRelease = (name) => new URL(`../${name}`, import.meta.url).href;

const CHOICE = "pocketdeck/board";

const radios = () => [...element("boards", HTMLElement).querySelectorAll("input")];

/** The one that is ticked, which a browser may change by itself on going back. */
export function chosenBoard() {
  return BOARDS[radios().findIndex(({ checked }) => checked)];
}

/** @param {string | null} name One that is not a board's ticks the first. */
export function tick(name) {
  const radio = radios().find(({ value }) => value === name) ?? radios()[0];
  radio.checked = true;
  describe(chosenBoard());
  try {
    localStorage.setItem(CHOICE, radio.value);
  } catch {
    // The choice then lasts for this visit.
  }
}

function remembered() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

/** @param {import("../built.js").Board} board */
function describe(board) {
  element("advice", HTMLElement).textContent = board.advice;
  element("command", HTMLElement).textContent = `make flash BOARD=${board.name}`;

  const diagram = element("diagram", HTMLImageElement);
  diagram.alt = `The wiring of ${board.title}, as in the table`;
  diagram.src = inRelease(board.diagram);
  const rows = Object.entries(board.wiring).map(([signal, pin]) =>
    make("tr", {}, make("th", { scope: "row" }, signal), make("td", {}, pin)),
  );
  element("pins", HTMLElement).replaceChildren(...rows);

  /** @type {(href: string, pico: string) => HTMLAnchorElement} */
  const link = (href, pico) => make("a", { className: "button", href }, pico);
  const bare = board.images.map(({ pico, micropython }) => link(micropython, pico));
  const ready = board.images.flatMap((image) => (image.ready ? link(image.ready, image.pico) : []));
  element("micropython", HTMLElement).replaceChildren(...bare);
  element("ready-files", HTMLElement).replaceChildren(...ready);
  for (const id of ["ready", "or-ready"]) element(id, HTMLElement).hidden = !ready.length;
}

export function offerBoards() {
  const cards = BOARDS.map((board) => {
    const radio = make("input", { type: "radio", name: "board", value: board.name });
    radio.autocomplete = "off"; // Or going back would tick one with no event.
    radio.addEventListener("change", () => tick(board.name));
    const picture = make("img", { src: inRelease(board.picture), alt: "" });
    const words = [make("b", {}, board.title), make("small", {}, board.screen)];
    return make("label", {}, radio, picture, ...words);
  });
  element("boards", HTMLElement).replaceChildren(...cards);
  tick(remembered());
}
