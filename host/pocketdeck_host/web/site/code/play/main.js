// The Play page: joins the handheld to the page's inputs, storage and dialogs.

import { offerReload } from "../notices.js";
import { element, messageOf } from "../page.js";
import { keepOffline } from "../updates.js";
import { tr } from "../words.js";
import { listenToBackups } from "./backups.js";
import { Fingers } from "./fingers.js";
import { listenToGamepads } from "./gamepad.js";
import { canvas, coverWith, setWidth, showDuel } from "./glass.js";
import { loadHandheld } from "./handheld.js";
import { listenToKeyboard } from "./keyboard.js";
import { browsersLanguage, follow, loadEveryLanguage, loadFirstLanguage } from "./languages.js";
import { narrate } from "./narrator.js";
import { askToKeepTheSaves, warnOnceIfAtRisk } from "./persistence.js";
import { followLink, offerLink } from "./sharing.js";
import { SAVES, Store } from "./store.js";
import { Turns } from "./tabs.js";
import { listenToTouch } from "./touch.js";
import { chosenWidth, isHalved, listenToWidth } from "./width.js";

const DESCRIBE_AFTER_MS = 80; // Describing the screen must not delay showing it.
const OTHER_LANGUAGES_AFTER_MS = 300; // Nor must fetching them.

const openOptions = element("open-options", HTMLButtonElement);
// A tab that was slow to hand over may save after this one has begun. Its saves are the later ones.
const store = new Store(() => (turns.holds ? queueMicrotask(play) : giveWay()));
const turns = new Turns({
  play,
  wait: giveWay,
  stop() {
    handheld.save();
    giveWay();
    return store.unsaved;
  },
});
/** @type {import("./handheld.js").Handheld} */
let handheld;
let describing = 0;

function describeSoon() {
  describing ||= setTimeout(() => {
    describing = 0;
    const description = handheld.describe();
    if (!description) return;
    follow(description.language, () => handheld.findLanguage());
    narrate(description);
    if (description.screen === "home") warnOnceIfAtRisk();
    offerLink(description.link);
    showDuel(description.duel);
    for (const id of ["claim-1", "claim-2"]) {
      element(id, HTMLButtonElement).ariaDisabled = String(!handheld.mayClaim());
    }
  }, DESCRIBE_AFTER_MS);
}

function switchOn() {
  handheld.switchOn(chosenWidth(), store.saves, browsersLanguage);
  if (document.hidden) handheld.suspend();
  openOptions.disabled = false;
}

function giveWay() {
  handheld.switchOff();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  openOptions.disabled = true;
  offerLink("");
  coverWith(tr("Pocketdeck is open in another tab, and only one can save."), () => {
    coverWith(tr("Shuffling…"));
    turns.takeOver();
  });
}

/** @param {string} [unsaved] What the tab that played before could not store. */
function play(unsaved) {
  store.read();
  if (unsaved) store.keep(unsaved);
  if (store.hasAny) askToKeepTheSaves();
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
  const language = loadFirstLanguage();
  handheld = await loadHandheld({
    keep(saves) {
      store.keep(saves);
      askToKeepTheSaves();
    },
    sleep: (asleep) => coverWith(asleep ? tr("Asleep. Tap the screen, or press a key.") : ""),
    draw: describeSoon,
  });
  await language;
  const fingers = new Fingers(handheld);
  listenToKeyboard(fingers, handheld);
  listenToTouch(fingers, handheld);
  listenToGamepads(fingers);
  listenToPage(fingers);
  listenToBackups(store, switchOn);
  let wasHalved = isHalved();
  listenToWidth(() => {
    if (chosenWidth() !== canvas.width || isHalved() !== wasHalved) handheld.resize(chosenWidth());
    wasHalved = isHalved();
  });
  addEventListener("storage", ({ key, newValue }) => {
    if (key === SAVES && turns.holds && newValue && newValue !== store.saves) play();
  });
  await turns.begin();
  keepOffline();
  await new Promise((resolve) => setTimeout(resolve, OTHER_LANGUAGES_AFTER_MS));
  await loadEveryLanguage();
}

addEventListener("error", ({ message }) => {
  const cause = message.trim().split("\n").at(-1) ?? "";
  offerReload("error", tr("Something went wrong ({cause}).", { cause }));
});

start().catch((error) => {
  coverWith(tr("Pocketdeck could not start ({cause}).", { cause: messageOf(error) }));
  if (document.getElementById("not-loaded")) return; // That notice says the same.
  offerReload("release", tr("The network may be down, or a newer release may have come."));
});
