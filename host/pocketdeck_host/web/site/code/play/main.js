// The Play page: joins the handheld to the page's inputs, storage and dialogs.

import { notify } from "../notices.js";
import { element, messageOf } from "../page.js";
import { loadGamesAhead } from "../python.js";
import { keepOffline } from "../updates.js";
import { listenToBackups } from "./backups.js";
import { Fingers } from "./fingers.js";
import { listenToGamepads } from "./gamepad.js";
import { canvas, coverWith, setWidth, showDuel } from "./glass.js";
import { loadHandheld } from "./handheld.js";
import { listenToKeyboard } from "./keyboard.js";
import { narrate } from "./narrator.js";
import { followLink, offerLink } from "./sharing.js";
import { Store } from "./store.js";
import { claimTurn } from "./tabs.js";
import { listenToTouch } from "./touch.js";
import { chosenWidth, listenToWidth } from "./width.js";

const DESCRIBE_AFTER_MS = 80; // Describing the screen must not delay showing it.

const openOptions = element("open-options", HTMLButtonElement);
const store = new Store(giveWay);
/** @type {import("./handheld.js").Handheld} */
let handheld;
let describing = 0;

function describeSoon() {
  describing ||= setTimeout(() => {
    describing = 0;
    const description = handheld.describe();
    if (!description) return;
    narrate(description);
    offerLink(description.link);
    showDuel(description.duel);
    for (const id of ["claim-1", "claim-2"]) {
      element(id, HTMLButtonElement).ariaDisabled = String(!handheld.mayClaim());
    }
  }, DESCRIBE_AFTER_MS);
}

function switchOn() {
  handheld.switchOn(chosenWidth(), store.saves);
  if (document.hidden) handheld.suspend();
  openOptions.disabled = false;
}

function giveWay() {
  handheld.switchOff();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  openOptions.disabled = true;
  offerLink("");
  coverWith("Pocketdeck is open in another tab, and only one can save.", () => takeTurn(true));
}

/** @param {boolean} insists */
async function takeTurn(insists) {
  coverWith("Shuffling…");
  const mayPlay = await claimTurn(insists, () => {
    handheld.save();
    giveWay();
  });
  if (!mayPlay) return giveWay();
  store.read();
  switchOn();
  followLink(handheld);
}

/** @param {Fingers} fingers */
function listenToPage(fingers) {
  const stepAway = () => {
    fingers.liftAll();
    handheld.suspend();
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) stepAway();
    else handheld.resume();
  });
  addEventListener("pagehide", stepAway);
  addEventListener("pageshow", () => handheld.resume());
  addEventListener("blur", () => {
    fingers.liftAll(); // Their releases will go to another window.
    handheld.save();
  });
  addEventListener("hashchange", () => followLink(handheld));
  for (const [opener, id] of Object.entries({ share: "sharing", "open-options": "options" })) {
    const dialog = element(id, HTMLDialogElement);
    element(opener, HTMLButtonElement).addEventListener("click", () => {
      stepAway();
      dialog.showModal();
    });
    dialog.addEventListener("close", () => {
      canvas.focus(); // Back on the opener, Enter would open the dialog again.
      handheld.resume();
    });
  }
}

async function start() {
  setWidth(chosenWidth());
  handheld = await loadHandheld({
    keep: (saves) => store.keep(saves),
    sleep: (asleep) => coverWith(asleep ? "Asleep. Tap the screen, or press a key." : ""),
    draw: describeSoon,
  });
  const fingers = new Fingers(handheld);
  listenToKeyboard(fingers, handheld);
  listenToTouch(fingers, handheld);
  listenToGamepads(fingers);
  listenToPage(fingers);
  listenToBackups(store, switchOn);
  listenToWidth(() => {
    if (chosenWidth() !== canvas.width) handheld.resize(chosenWidth());
  });
  await takeTurn(false);
  keepOffline();
  loadGamesAhead();
}

addEventListener("error", ({ message }) => {
  const reload = { label: "Reload", act: () => location.reload() };
  notify("error", `Something went wrong (${message.trim().split("\n").at(-1)}).`, reload);
});

start().catch((error) => {
  coverWith(`Pocketdeck could not start (${messageOf(error)}). Check the network, and reload.`);
});
