// Says so if the page's own code fails to load. It is a plain script that imports nothing and keeps
// its address, so that it still runs when a newer release has taken the rest away.

/** @type {Record<string, Record<string, string>>} The build fills it. */
const WATCH_WORDS = {};

addEventListener(
  "error",
  ({ target }) => {
    const isCode = target instanceof HTMLScriptElement || target instanceof HTMLLinkElement;
    if (!isCode) return;
    /** @param {string} words */
    const tr = (words) => WATCH_WORDS[navigator.language.split("-")[0]]?.[words] ?? words;
    const show = () => {
      if (document.getElementById("not-loaded")) return;
      const notice = Object.assign(document.createElement("div"), { id: "not-loaded" });
      const [words, reload] = [document.createElement("p"), document.createElement("button")];
      notice.className = "notice";
      words.textContent = tr(
        "Part of this page did not load. The network may be down, or a newer release may have come.",
      );
      reload.textContent = tr("Reload");
      reload.onclick = () => location.reload();
      notice.append(words, reload);
      document.getElementById("notices")?.append(notice);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  },
  { capture: true }, // The failure of a file does not bubble.
);
