// The Install page: its three jobs, and what it shows while they run.

import { downloadBackup, encode, onFileChosen, Refusal, savesIn } from "../backup.js";
import { VERSION } from "../built.js";
import { element, fetchBytes, make, messageOf } from "../page.js";
import { python, pythonModule } from "../python.js";
import { keepOffline } from "../updates.js";
import { chosenBoard, offerBoards } from "./boards.js";
import { choosePort, runJob } from "./jobs.js";

const [connect, backUp, restore, goOn] = ["connect", "back-up", "restore", "go-on"].map((id) =>
  element(id, HTMLButtonElement),
);
const log = element("log", HTMLElement);
const bar = element("progress", HTMLProgressElement);

/** @type {(words: string, className?: string) => void} */
function say(words, className = "") {
  log.append(make("p", { className }, words));
  log.scrollIntoView({ block: "nearest" });
}

/** @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  for (const control of [connect, backUp, restore, element("boards", HTMLFieldSetElement)]) {
    control.disabled = isBusy;
  }
  bar.hidden = !isBusy;
  bar.removeAttribute("value");
  if (isBusy) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

/** @param {() => Promise<string>} work Returns the good news. */
async function attempt(work) {
  const focused = document.activeElement;
  log.replaceChildren();
  goOn.hidden = true;
  setBusy(true);
  try {
    say(await work(), "good");
  } catch (error) {
    const words = messageOf(error);
    say(error instanceof Refusal ? words : `That failed (${words}). Reload, and try again.`, "bad");
  }
  setBusy(false);
  const next = goOn.hidden ? focused : goOn;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

async function install() {
  const [port, board] = [await choosePort(), chosenBoard()];
  const fetching = Object.entries(board.files).map(async ([path, name]) => [
    path,
    await fetchBytes(name),
  ]);
  const files = encode(Object.fromEntries(await Promise.all(fetching)));
  /** @type {(value: number, max: number) => void} */
  const progress = (value, max) => Object.assign(bar, { max, value });
  const jobs = await pythonModule("install");
  await runJob(port, jobs.flash(files, board.radioObjection, say, progress));
  return `Pocketdeck ${VERSION} for ${board.title} is installed and starting.`;
}

async function backUpSaves() {
  const port = await choosePort();
  const [jobs, backups] = [await pythonModule("install"), await pythonModule("backups")];
  const saves = await runJob(port, jobs.read_saves());
  return `Downloaded ${downloadBackup(backups.members(saves))}. ${backups.summary(saves)}`;
}

/** @param {File} file */
async function offerToRestore(file) {
  const saves = await savesIn(file);
  /** @param {string} members */
  const keep = (members) =>
    say(`The saves that were on the board are in ${downloadBackup(members, "before-restore")}.`);
  // Choosing a port needs a click of its own.
  goOn.onclick = () =>
    attempt(async () => {
      const port = await choosePort();
      await runJob(port, (await pythonModule("install")).restore(saves, keep));
      return `Restored ${file.name}.`;
    });
  goOn.hidden = false;
  return `${file.name} is sound. Press “Connect and restore” to put it on the board.`;
}

function sayThatThereIsNoSerial() {
  element("no-serial", HTMLElement).hidden = false;
  element("why-no-serial", HTMLElement).textContent = isSecureContext
    ? "This browser has no Web Serial, so it cannot reach a board. Use Chrome or Edge on a computer."
    : "Web Serial works only on a page that is served over HTTPS or from localhost.";
  for (const button of [connect, backUp, restore]) button.disabled = true;
}

element("version", HTMLElement).textContent = VERSION;
offerBoards();
if (navigator.serial) {
  connect.addEventListener("click", () => attempt(install));
  backUp.addEventListener("click", () => attempt(backUpSaves));
  onFileChosen(restore, element("backup", HTMLInputElement), (file) =>
    attempt(() => offerToRestore(file)),
  );
  python().catch(() => "Each job reports this.");
} else {
  sayThatThereIsNoSerial();
}
keepOffline();
