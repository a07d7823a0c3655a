// Lets one tab play at a time, since they all share the saves.

const LOCK = "pocketdeck/playing";
const PATIENCE_MS = 500; // A page that is being reloaded takes a moment to let go.
const HANDOVER_MS = 300;

/**
 * Resolves to whether this tab may play.
 * @param {boolean} insists Whether to take over from another tab.
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
export function claimTurn(insists, onLost) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    let isOurs = false;
    const hold = () => {
      isOurs = true;
      // The other tab saves as it loses the lock, and that has to reach this one.
      if (insists) setTimeout(resolve, HANDOVER_MS, true);
      else resolve(true);
      return new Promise(() => {});
    };
    const options = insists ? { steal: true } : { signal: AbortSignal.timeout(PATIENCE_MS) };
    navigator.locks.request(LOCK, options, hold).catch((error) => {
      if (isOurs) onLost();
      else resolve(error.name === "SecurityError"); // Storage is blocked, so nothing is shared.
    });
  });
}
