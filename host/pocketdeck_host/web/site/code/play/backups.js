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
    report(`Loaded ${file.name}.${kept ? ` The saves it replaced are in ${kept}.` : ""}`, "good");
  }

  onFileChosen(element("load", HTMLButtonElement), element("backup", HTMLInputElement), (file) =>
    load(file).catch((error) => {
      const fault = error instanceof Refusal ? "" : `${file.name} could not be read: `;
      report(`${fault}${messageOf(error)} Nothing was changed.`, "bad");
    }),
  );
}
