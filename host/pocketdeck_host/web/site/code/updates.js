// Has the site kept for use offline, and says when a newer release has come.

import { offerReload } from "./notices.js";
import { tr } from "./words.js";

const RELEASE = new URL(".", import.meta.url).href;

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data: folder }) => {
      if (RELEASE.endsWith(folder)) return;
      offerReload("release", tr("A new release is ready. Your saves will be kept."));
    });
    const registration = await workers.register(new URL("../offline.js", RELEASE));
    // On a phone's home screen, the page may go for weeks without being loaded again.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration?.update().catch(() => "There is no network.");
    });
  } catch {
    // Without HTTPS, or with storage blocked, the site still works online.
  }
}
