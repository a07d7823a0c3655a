// Downloads the page's saves as a backup, and loads one.

import { downloadBackup, onFileChosen, Refusal, savesIn } from "../backup.js";
import { element, messageOf } from "../page.js";
import { pythonModule } from "../python.js";
import { tr } from "../words.js";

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
    if (!backups.has_any(store.saves)) return report(tr("There are no saves yet to back up."), "");
    const file = downloadBackup(backups.members(store.saves));
    report(tr("Downloaded {file}.", { file }), "good");
  });

  /** @param {File} file */
  async function load(file) {
    const saves = await savesIn(file);
    const backups = await pythonModule("backups");
    if (!dialog.open) return; // Another tab may have taken over meanwhile.
    const { merged, replaces } = JSON.parse(backups.restored(saves, store.saves));
    const kept = replaces && downloadBackup(backups.members(store.saves, saves), "before-restore");
    store.keep(merged);
    if (dialog.open) restart();
    const copy = kept ? " " + tr("The saves it replaced are in {file}.", { file: kept }) : "";
    if (!store.unsaved) return report(tr("Loaded {file}.", { file: file.name }) + copy, "good");
    const fate = tr(
      "{file} could not be stored in this browser, so it lasts only until you leave the page.",
      { file: file.name },
    );
    report(fate + copy, "bad");
  }

  onFileChosen(element("load", HTMLButtonElement), element("backup", HTMLInputElement), (file) =>
    load(file).catch((error) => {
      const names = { file: file.name, cause: messageOf(error) };
      const fault =
        error instanceof Refusal ? error.message : tr("{file} could not be read ({cause}).", names);
      report(fault + " " + tr("Nothing was changed."), "bad");
    }),
  );
}
