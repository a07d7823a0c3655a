// Why a backup is refused, and what to do instead, for someone who has only the page.

import { tr } from "./words.js";

/**
 * @param {string} fault A key of FAULTS in backup.py, or "empty".
 * @param {string} file
 * @param {string} member The file in the zip that the fault concerns.
 */
export function refusalOf(fault, file, member) {
  const names = { file, member };
  /** @type {Record<string, string>} */
  const refusals = {
    other: tr("{file} is not a Pocketdeck backup. Choose a file from “Download a backup”.", names),
    several: tr("{file} holds several backups. Zip the one that you want by itself.", names),
    empty: tr("{file} holds no saves. Use a backup made after a game was played.", names),
    cut: tr("{file} is damaged or cut short. Use another backup.", names),
    large: tr("{file} is over a backup's limit of 16 MB or 2000 files. Use another backup.", names),
    largeSaves: tr(
      "{file} has over 1 MB of saves, far more than a handheld keeps. Use another backup.",
      names,
    ),
    deep: tr("{file} has folders nested over 32 deep. Use another backup.", names),
    twice: tr("{file} holds “{member}” twice. Use another backup.", names),
    stray: tr("{file} holds “{member}”, which is not one of its saves. Use another backup.", names),
    lacking: tr("{file} lacks “{member}”. Use another backup.", names),
    damagedList: tr("{file} has a damaged list of saves. Use another backup.", names),
    damagedSave: tr("{file} has a damaged save, “{member}”. Use another backup.", names),
    newer: tr("{file} is from a newer Pocketdeck. Try the newest Pocketdeck site.", names),
    newerSave: tr(
      "{file} has a save from a newer Pocketdeck, “{member}”. Try the newest site.",
      names,
    ),
  };
  return refusals[fault];
}
