// Starts MicroPython with Pocketdeck's modules on its path.

import { fetchBytes } from "./page.js";
import { unzipSync, unzlibSync } from "./vendor/fflate.js";
import { loadMicroPython } from "./vendor/micropython.js";

const STACK_WORDS = 16 * 1024;
// The heap grows, but not for one object larger than itself, such as the longest save.
const HEAP_BYTES = 2 << 20;

async function start() {
  const [started, bundle] = await Promise.all([
    loadMicroPython({ pystack: STACK_WORDS, heapsize: HEAP_BYTES }),
    fetchBytes("python.bin"),
  ]);
  for (const [name, data] of Object.entries(unzipSync(unzlibSync(bundle)))) {
    const path = `/lib/${name}`;
    started.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    started.FS.writeFile(path, data);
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
