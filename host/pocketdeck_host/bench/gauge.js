// Plays a list of keys on MicroPython's WebAssembly build, and prints the heap and screen after each.

import { readFileSync } from "node:fs";
import process, { argv } from "node:process";
import { pathToFileURL } from "node:url";

/** @type {{ files: Record<string, string>, names: number, steps: [number, number][] }} */
const job = JSON.parse(readFileSync(`${argv[2]}/job.json`, "utf8"));
const { loadMicroPython } = await import(pathToFileURL(`${argv[2]}/micropython.mjs`).href);
const files = new Map(
  Object.entries(job.files).map(([name, data]) => [name, Buffer.from(data, "base64")]),
);

// The heap lies after the stack. At a low address, ordinary data would often look like a pointer
// into it, and keep garbage alive. The pages of the stack that are never used cost nothing.
const STACK_WORDS = 0x1d4_c000;

// Node.js would bury a Python traceback under a line of the interpreter's own source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exitCode = 1;
});

async function switchOn() {
  const python = await loadMicroPython({ pystack: STACK_WORDS });
  python.FS.mkdirTree("/saves");
  for (const [path, data] of files) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, data);
  }
  // This build hides the built-in module behind one in Python.
  python.runPython("import sys, ubinascii; sys.modules['binascii'] = ubinascii");
  // Each look-up of a method would leave an object in the heap, so they are looked up once.
  const { hold, used, screen } = python
    .pyimport("pocketdeck_host.portable.gauged")
    .Gauged(job.names);
  hold(0, 1);
  return { disk: python.FS, hold, used, screen };
}

let handheld = await switchOn();
const samples = [];
for (const [key, ms] of job.steps) {
  const { disk, hold } = handheld;
  if (key < 0) {
    for (const name of files.keys()) if (name.startsWith("/saves/")) files.delete(name);
    handheld = await switchOn();
  } else if (hold(key, ms) || hold(0, key ? 30 : 0)) {
    for (const name of disk.readdir("/saves")) {
      if (!name.startsWith(".")) files.set(`/saves/${name}`, disk.readFile(`/saves/${name}`));
    }
    handheld = await switchOn();
  }
  const { used, screen } = handheld;
  samples.push([used(), screen()]);
}
console.log(JSON.stringify(samples));
