// Paints a scene from MicroPython's memory. It gives the same pixels as portable/painter.py; the
// layout of the shapes is in graphics/shapes.py, and that of the masks in graphics/atlas.py.

import { SHAPE } from "../built.js";

const { LAYERS, RECORD, NEXT, LEFT, TOP, RIGHT, BOTTOM, COLOUR, MASK, EXTRA } = SHAPE;
const FULL = 15;
const CORNER_SIDE = 8;
const CHANNELS = [0xf800, 0x07e0, 0x001f];

/**
 * @param {number} colour RGB565, as is `under`.
 * @param {number} under
 * @param {number} level
 */
function mix(colour, under, level) {
  if (level === FULL) return colour;
  const weight = level + (level >> 3);
  /** @param {number} channel */
  const blend = (channel) =>
    (((colour & channel) * weight + (under & channel) * (16 - weight)) >> 4) & channel;
  return blend(0xf800) | blend(0x07e0) | blend(0x001f);
}

export class Painter {
  #context;
  #image;
  #pixels;
  #isHalved;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} isHalved Each 2x2 block then shows its mean, as one pixel of small glass does.
   */
  constructor(canvas, isHalved) {
    this.#isHalved = isHalved;
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.#context = context;
    this.#image = context.createImageData(canvas.width, canvas.height);
    this.#image.data.fill(255);
    this.#pixels = new Uint16Array(canvas.width * canvas.height);
  }

  /**
   * @param {Uint16Array} shapes
   * @param {Uint8Array} atlas
   * @param {number[]} area Left, top, right and bottom.
   */
  paint(shapes, atlas, area) {
    for (let layer = 1; layer <= LAYERS; layer++) {
      for (let at = shapes[layer * RECORD + NEXT]; at; at = shapes[at + NEXT]) {
        this.#paintShape(shapes.subarray(at, at + RECORD), atlas, area);
      }
    }
    const [left, top, right, bottom] = area;
    const inBlocks = [left & ~1, top & ~1, (right + 1) & ~1, (bottom + 1) & ~1];
    this.#show(this.#isHalved ? inBlocks : area);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #meanAround(x, y) {
    const { width } = this.#image;
    const at = (y & ~1) * width + (x & ~1);
    const pixels = this.#pixels;
    let mean = 0;
    for (const channel of CHANNELS) {
      let sum = 2 * (channel & -channel); // So that a quarter of it is rounded.
      sum += (pixels[at] & channel) + (pixels[at + 1] & channel);
      sum += (pixels[at + width] & channel) + (pixels[at + width + 1] & channel);
      mean |= (sum >> 2) & channel;
    }
    return mean;
  }

  /**
   * @param {Uint16Array} shape
   * @param {Uint8Array} atlas
   * @param {number[]} area
   */
  #paintShape(shape, atlas, [x0, y0, x1, y1]) {
    const [left, top, right, bottom] = [shape[LEFT], shape[TOP], shape[RIGHT], shape[BOTTOM]];
    const [colour, mask, radius] = [shape[COLOUR], shape[MASK], shape[EXTRA]];
    const [first, last] = [Math.max(left, x0), Math.min(right, x1)];
    if (first >= last) return;
    const pixels = this.#pixels;
    for (let y = Math.max(top, y0); y < Math.min(bottom, y1); y++) {
      const row = y * this.#image.width;
      const edge = Math.min(y - top, bottom - 1 - y);
      if (!mask && edge >= radius) {
        pixels.fill(colour, row + first, row + last);
        continue;
      }
      const pairs = mask + ((y - top) >> 1) * (right - left) - left;
      const corner = (radius * CORNER_SIDE + edge) * CORNER_SIDE;
      for (let x = first; x < last; x++) {
        const inset = Math.min(x - left, right - 1 - x);
        let level = FULL;
        if (mask) level = (atlas[pairs + x] >> (((y - top) & 1) * 4)) & FULL;
        else if (inset < radius) level = atlas[corner + inset];
        if (level) pixels[row + x] = mix(colour, pixels[row + x], level);
      }
    }
  }

  /** @param {number[]} area */
  #show([left, top, right, bottom]) {
    const { data, width } = this.#image;
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        const colour = this.#isHalved ? this.#meanAround(at - y * width, y) : this.#pixels[at];
        data[4 * at] = Math.floor(((colour >> 11) * 255) / 31);
        data[4 * at + 1] = Math.floor((((colour >> 5) & 63) * 255) / 63);
        data[4 * at + 2] = Math.floor(((colour & 31) * 255) / 31);
      }
    }
    this.#context.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }
}
