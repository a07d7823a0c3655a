// The Install page: its three jobs, and what it shows while they run.

import { downloadBackup, encode, onFileChosen, Refusal, savesIn } from "../backup.js";
import { BOARD_FILE, BOARDS, UNWIRED, VERSION } from "../built.js";
import { offerReload } from "../notices.js";
import { element, fetchBytes, make, messageOf } from "../page.js";
import { python, pythonModule } from "../python.js";
import { keepOffline } from "../updates.js";
import { chosenBoard, offerBoards, tick } from "./boards.js";
import { choosePort, runJob } from "./jobs.js";

const [connect, backUp, restore, goOn] = ["connect", "back-up", "restore", "go-on"].map((id) =>
  element(id, HTMLButtonElement),
);
const [keep, change] = ["keep", "change"].map((id) => element(id, HTMLButtonElement));
const question = element("question", HTMLElement);
const log = element("log", HTMLElement);
const bar = element("progress", HTMLProgressElement);

let agreedToRemove = ""; // Makers' games, and translations.
const RELOAD = "The network may be down, or a newer release may have replaced this page.";

/**
 * @typedef {object} Choice A shipped board, or an owner's own with its wiring as `file`.
 * @property {string} title
 * @property {Record<string, string>} files
 * @property {string} [file]
 * @property {string | null} [radioObjection]
 */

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
  for (const control of [connect, backUp, restore, goOn, element("boards", HTMLFieldSetElement)]) {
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
  question.hidden = true;
  setBusy(true);
  try {
    say(await work(), "good");
  } catch (error) {
    const words = messageOf(error);
    say(error instanceof Refusal ? words : `That failed (${words}).`, "bad");
    if (!(error instanceof Refusal)) offerReload("release", RELOAD);
  }
  setBusy(false);
  const next = goOn.hidden ? focused : goOn;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (!question.hidden) question.scrollIntoView({ block: "nearest" });
}

/** @param {Record<string, string>} names Of the release's files, by their names on the board. */
async function fetchAll(names) {
  const fetching = Object.entries(names).map(async ([path, name]) => [
    path,
    await fetchBytes(name),
  ]);
  return Object.fromEntries(await Promise.all(fetching));
}

/**
 * @param {SerialPort} port
 * @param {Choice} choice
 * @param {string} [agreed] The wiring that the visitor has agreed to replace.
 * @returns {Promise<string>}
 */
async function install(port, choice, agreed) {
  const files = await fetchAll(choice.files);
  if (choice.file) files[BOARD_FILE] = new TextEncoder().encode(choice.file);
  /** @type {(value: number, max: number) => void} */
  const progress = (value, max) => Object.assign(bar, { max, value });
  let inTheWay = "";
  /** @param {string} wiring */
  const mayChange = (wiring) => {
    if (wiring !== agreed) inTheWay = wiring;
    return !inTheWay;
  };
  let going = "";
  /** @param {string} titles */
  const mayRemove = (titles) => {
    if (titles !== agreedToRemove) going = titles;
    return !going;
  };
  const jobs = await pythonModule("install");
  await runJob(
    port,
    jobs.flash(encode(files), choice.radioObjection ?? null, say, progress, mayChange, mayRemove),
  );
  if (going) throw new Refusal(askToRemove(going, () => install(port, choice, agreed)));
  if (inTheWay) throw new Refusal(await askWhichWiring(port, choice, inTheWay));
  agreedToRemove = "";
  return `Pocketdeck ${VERSION} for ${choice.title} is installed and starting.`;
}

/**
 * Shows the answer that goes on, and returns the question.
 * @param {string} titles
 * @param {() => Promise<string>} again
 */
function askToRemove(titles, again) {
  keep.hidden = true;
  change.textContent = `Remove ${titles} and install`;
  change.onclick = () => {
    agreedToRemove = titles;
    attempt(again);
  };
  question.hidden = false;
  return `This would remove ${titles} from the board, but no saves. Nothing has been changed yet.`;
}

/**
 * Shows the two answers, and returns the question.
 * @param {SerialPort} port
 * @param {Choice} ticked
 * @param {string} wiring
 */
async function askWhichWiring(port, ticked, wiring) {
  const shipped = JSON.stringify(
    Object.fromEntries(BOARDS.map((each) => [each.name, each.module])),
  );
  const found = JSON.parse((await pythonModule("install")).identify(wiring, shipped));
  /** @type {Choice} */
  const present = BOARDS.find(({ name }) => name === found.name) ?? { ...found, files: UNWIRED };
  keep.hidden = !present.title;
  keep.textContent = `Keep ${present.title}`;
  keep.onclick = () => {
    if (found.name) tick(found.name);
    attempt(() => install(port, present, wiring));
  };
  change.textContent = `Change to ${ticked.title}`;
  change.onclick = () => attempt(() => install(port, ticked, wiring));
  question.hidden = false;
  const has = present.title ? `is wired as ${present.title}` : "has wiring that cannot be read";
  return `This board ${has}, but ${ticked.title} is ticked. Nothing has been changed yet.`;
}

async function backUpSaves() {
  const port = await choosePort();
  const [jobs, backups] = [await pythonModule("install"), await pythonModule("backups")];
  const saves = await runJob(port, jobs.read_saves());
  if (!backups.has_any(saves)) return "The board has no saves yet, so there is nothing to back up.";
  return `Downloaded ${downloadBackup(backups.members(saves))}. ${backups.summary(saves)}`;
}

/** @param {File} file */
async function offerToRestore(file) {
  goOn.hidden = true;
  const saves = await savesIn(file);
  /** @param {string} members */
  const keepCopy = (members) =>
    say(`The saves that were on the board are in ${downloadBackup(members, "before-restore")}.`);
  // Choosing a port needs a click of its own.
  goOn.onclick = () =>
    attempt(async () => {
      const port = await choosePort();
      await runJob(port, (await pythonModule("install")).restore(saves, keepCopy));
      goOn.hidden = true; // Until now it stays, to finish a restore that is cut short.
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
  connect.addEventListener("click", () =>
    attempt(async () => install(await choosePort(), chosenBoard())),
  );
  element("boards", HTMLElement).addEventListener("change", () => (question.hidden = true));
  backUp.addEventListener("click", () => attempt(backUpSaves));
  onFileChosen(restore, element("backup", HTMLInputElement), (file) =>
    attempt(() => offerToRestore(file)),
  );
  python().catch(() => "Each job reports this.");
} else {
  sayThatThereIsNoSerial();
}
keepOffline();
