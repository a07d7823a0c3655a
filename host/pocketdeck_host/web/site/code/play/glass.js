// The handheld's screen as the page shows it: its size, its light, and any words that cover it.

import { element } from "../page.js";

export const canvas = element("screen", HTMLCanvasElement);
const well = element("well", HTMLElement);
const cover = element("cover", HTMLElement);
const playHere = element("play-here", HTMLButtonElement);

/** A pixel of the game is a whole number of the device's own, which keeps every edge sharp. */
function fit() {
  const { width, height } = well.getBoundingClientRect();
  const room = Math.min(width / canvas.width, height / canvas.height) * devicePixelRatio;
  const whole = Math.floor(room + 0.001);
  // On a small phone that could waste half of the room, and its pixels are too fine to look uneven.
  const isTooSmall = !whole || (devicePixelRatio >= 2 && whole < 0.7 * room);
  const scale = (isTooSmall ? room : whole) / devicePixelRatio;
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

new ResizeObserver(fit).observe(well);
addEventListener("resize", fit); // Moving to another monitor may change only the pixel ratio.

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

/** @param {{clientX: number, clientY: number}} point */
export function pixelAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  /** @type {(fraction: number, size: number) => number} */
  const along = (fraction, size) => Math.max(0, Math.min(size - 1, Math.floor(fraction * size)));
  return {
    x: along((clientX - left) / width, canvas.width),
    y: along((clientY - top) / height, canvas.height),
  };
}
