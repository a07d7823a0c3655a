// Starts MicroPython with Pocketdeck's modules on its path.

import { fetchBytes } from "./page.js";
import { unzipSync } from "./vendor/fflate.js";
import { loadMicroPython } from "./vendor/micropython.js";

const STACK_WORDS = 16 * 1024;
// The heap grows, but not for one object larger than itself, such as the longest save.
const HEAP_BYTES = 2 << 20;
const GAME_CODE =
  /^pocketdeck\/(shell\/(game|system|widgets)|solitaire|games)\/.*(?<!__init__)\.mpy$/;

/** @type {string[]} */
const paths = [];

async function start() {
  const [started, bundle] = await Promise.all([
    loadMicroPython({ pystack: STACK_WORDS, heapsize: HEAP_BYTES }),
    fetchBytes("python.zip"),
  ]);
  for (const [name, data] of Object.entries(unzipSync(bundle))) {
    const path = `/lib/${name}`;
    started.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    started.FS.writeFile(path, data);
    paths.push(name);
  }
  // This build hides the built-in module behind one in Python, which is far slower.
  started.runPython("import sys, ubinascii; sys.modules['binascii'] = ubinascii");
  return started;
}

/** @type {ReturnType<typeof start> | undefined} */
let interpreter;

/** A page can have only one, because MicroPython keeps its state in globals. */
export function python() {
  return (interpreter ??= start());
}

/** @param {string} name A module in the folder `in_browser`. */
export async function pythonModule(name) {
  return (await python()).pyimport(`pocketdeck_host.web.in_browser.${name}`);
}

/**
 * The firmware loads a screen's code when the screen opens, to spare the board's memory. A page has
 * plenty, so it loads it all beforehand, a module at a time so that keys can come in between.
 */
export async function loadGamesAhead() {
  const started = await python();
  for (const path of paths.filter((each) => GAME_CODE.test(each))) {
    await new Promise((resolve) => setTimeout(resolve));
    try {
      started.pyimport(path.slice(0, -".mpy".length).replaceAll("/", "."));
    } catch {
      // A maker's module may have a fault. The handheld shows it when that game is chosen.
    }
  }
}
