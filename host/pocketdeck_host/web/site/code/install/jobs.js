// Carries a job's code to the board, and the board's answers back. The jobs themselves, with every
// check and decision, are the Python of `pocketdeck flash`, `backup` and `restore`.

import { Refusal } from "../backup.js";
import { USB_VENDORS } from "../built.js";
import { pythonModule } from "../python.js";
import { Repl } from "./repl.js";
import { Silence, Wire } from "./wire.js";

const OPENING_EXCHANGES = 2; // They stop any watchdog, before and after boot.py.
const NONE_CHOSEN =
  "No board was chosen. If yours was not listed, try a cable that carries data, switch the board " +
  "on, and check that it has MicroPython and is not in BOOTSEL mode.";
const WILL_NOT_OPEN =
  "The port would not open. Close Thonny, or any other program or tab that uses the board. On " +
  "Linux, check that you are in the group that owns the port, which is usually dialout.";

/** The browser asks only straight after a click. */
export async function choosePort() {
  try {
    // Only likely boards are listed, since Ctrl-C must not go to a printer or a modem.
    const filters = USB_VENDORS.map((usbVendorId) => ({ usbVendorId }));
    return await navigator.serial.requestPort({ filters });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "NotFoundError";
    throw isCancelled ? new Refusal(NONE_CHOSEN) : error;
  }
}

/**
 * @param {Repl} repl
 * @param {{advance: (output: string, traceback: string) => string}} job
 * @returns {Promise<{result?: string, fault?: string}>}
 */
async function converse(repl, { advance }) {
  for (let [output, traceback] = ["", ""]; ;) {
    const next = JSON.parse(advance(output, traceback));
    if (next.code === undefined) return next;
    if (next.code) [output, traceback] = await repl.run(next.code);
    else [output, traceback] = ["", (await repl.softReset()) ? "" : "timeout"];
  }
}

/**
 * Stops the game, does the job, and starts the game again. Returns the job's result.
 * @param {SerialPort} port
 * @param {Parameters<typeof converse>[1]} job
 */
export async function runJob(port, job) {
  const { NO_ANSWER, LOST_AT_ONCE, CONNECTION_LOST } = await pythonModule("install");
  const wire = await Wire.open(port).catch(() => Promise.reject(new Refusal(WILL_NOT_OPEN)));
  const repl = new Repl(wire);
  try {
    if (!(await repl.enter())) throw new Refusal(NO_ANSWER);
    const { result, fault } = await converse(repl, job);
    await repl.startGame();
    if (fault) throw new Refusal(fault);
    return result ?? "";
  } catch (error) {
    if (!(error instanceof Silence)) throw error;
    throw new Refusal(repl.exchanges < OPENING_EXCHANGES ? LOST_AT_ONCE : CONNECTION_LOST);
  } finally {
    await wire.close();
  }
}
