// Downloads the page's saves as a backup, and loads one.

import { downloadBackup, onFileChosen, Refusal, savesIn } from "../backup.js";
import { element, messageOf } from "../page.js";
import { pythonModule } from "../python.js";

/** @type {(textContent: string, className: string) => void} */
function report(textContent, className) {
  Object.assign(element("outcome", HTMLElement), { textContent, className });
}

/**
 * @param {import("./store.js").Store} store
 * @param {() => void} restart Starts the handheld again, on the saves in the store.
 */
export function listenToBackups(store, restart) {
  const dialog = element("options", HTMLDialogElement);
  dialog.addEventListener("close", () => report("", ""));

  element("download", HTMLButtonElement).addEventListener("click", async () => {
    const backups = await pythonModule("backups");
    if (!backups.has_any(store.saves)) return report("There are no saves yet to back up.", "");
    report(`Downloaded ${downloadBackup(backups.members(store.saves))}.`, "good");
  });

  /** @param {File} file */
  async function load(file) {
    const saves = await savesIn(file);
    const backups = await pythonModule("backups");
    if (!dialog.open) return; // Another tab may have taken over meanwhile.
    const { merged, replaces } = JSON.parse(backups.restored(saves, store.saves));
    const kept = replaces && downloadBackup(backups.members(store.saves), "before-restore");
    store.keep(merged);
    if (dialog.open) restart();
    const copy = kept ? ` The saves it replaced are in ${kept}.` : "";
    if (!store.unsaved) return report(`Loaded ${file.name}.${copy}`, "good");
    const fate = "could not be stored in this browser, so it lasts only until you leave the page";
    report(`${file.name} ${fate}.${copy}`, "bad");
  }

  onFileChosen(element("load", HTMLButtonElement), element("backup", HTMLInputElement), (file) =>
    load(file).catch((error) => {
      const fault = error instanceof Refusal ? "" : `${file.name} could not be read: `;
      report(`${fault}${messageOf(error)} Nothing was changed.`, "bad");
    }),
  );
}
