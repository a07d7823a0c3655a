// The handheld's screen as the page shows it: its size, its light, and any words that cover it.

import { element } from "../page.js";

export const canvas = element("screen", HTMLCanvasElement);
const well = element("well", HTMLElement);
const cover = element("cover", HTMLElement);
const playHere = element("play-here", HTMLButtonElement);

const LARGEST_SCALE = 3;
const uprightPhone = matchMedia("(orientation: portrait) and (max-width: 44rem)");

/**
 * A pixel of the game is a whole number of the device's own, which keeps every edge sharp. An
 * upright phone has no room to spare for that.
 */
function sizeFor(/** @type {string} */ arrangement) {
  document.body.dataset.arrangement = arrangement;
  const { width, height } = well.getBoundingClientRect();
  const fits = Math.min(width / canvas.width, height / canvas.height, LARGEST_SCALE);
  const room = fits * devicePixelRatio;
  const whole = Math.floor(room + 0.001);
  const isSharp = whole >= 0.7 * room && !uprightPhone.matches;
  return { arrangement, isSharp, scale: isSharp ? whole / devicePixelRatio : fits };
}

/** The screen gets the room first: the buttons go wherever they leave it largest. */
function fit() {
  const places = innerWidth < innerHeight ? ["below"] : ["beside", "below"];
  const sizes = places.flatMap((place) => [place, `${place} tight`]).map(sizeFor);
  /** @type {(size: ReturnType<typeof sizeFor>) => number} */
  const merit = ({ scale, isSharp }) => scale * (isSharp ? 1.25 : 1);
  const best = sizes.reduce((one, other) => (merit(other) > merit(one) + 0.01 ? other : one));
  document.body.dataset.arrangement = best.arrangement;
  canvas.style.width = `${canvas.width * best.scale}px`;
  canvas.style.height = `${canvas.height * best.scale}px`;
  // Coarse pixels would look uneven, unless they are smoothed.
  canvas.style.imageRendering = best.isSharp || devicePixelRatio >= 2 ? "" : "auto";
}

new ResizeObserver(fit).observe(document.body);
addEventListener("resize", fit); // Moving to another monitor may change only the pixel ratio.

/** @param {boolean} isDuel Whether the claim buttons show. */
export function showDuel(isDuel) {
  if (document.body.classList.contains("duel") === isDuel) return;
  document.body.classList.toggle("duel", isDuel);
  fit();
}

/** @param {number} width */
export function setWidth(width) {
  canvas.width = width;
  document.body.dataset.width = String(width);
  fit();
}

/** @param {number} percent The handheld starts at 80, which is as bright as a page can be. */
export function setBrightness(percent) {
  canvas.style.opacity = percent ? String(Math.min(1, 0.4 + 0.0075 * percent)) : "0";
}

/**
 * @param {string} words With none, the screen shows.
 * @param {() => void} [onPlayHere]
 */
export function coverWith(words, onPlayHere) {
  cover.hidden = !words;
  element("cover-words", HTMLElement).textContent = words;
  playHere.hidden = !onPlayHere;
  playHere.onclick = onPlayHere ?? null;
}

/**
 * @param {{clientX: number, clientY: number}} point
 * @returns {[number, number]} It may lie off the screen, once a finger has slid.
 */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / canvas.width;
  return [Math.floor((clientX - left) / scale), Math.floor((clientY - top) / scale)];
}
