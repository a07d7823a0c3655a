// The service worker, which keeps one whole release for use with no network. It never touches the
// saves. The build puts RELEASE and FILES above this.
/* global RELEASE, FILES */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const OURS = `pocketdeck ${scope} `; // Other folders of the host have caches of their own.
const CACHE = OURS + RELEASE;
const PATIENCE_MS = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // What is in the release's folder never changes, so the browser's own copy of it will do.
  const requests = FILES.map(
    (name) => new Request(name, { cache: name.startsWith(RELEASE) ? "default" : "no-cache" }),
  );
  await cache.addAll(requests);
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(RELEASE);
}

/** @param {string} name */
async function kept(name) {
  const response = await caches.match(scope + name, { cacheName: CACHE });
  // Some hosts redirect index.html to its folder, and a browser will not open such a response.
  return response?.redirected ? new Response(response.body, response) : response;
}

/**
 * A page names its release, so it comes from the network when that is quick.
 * @param {Request} request
 * @param {string} name
 */
async function newestPage(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), tooLate]);
  return response && response.status < 400 ? response : ((await kept(name)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(scope) || !FILES.includes(name)) return;
  event.respondWith(
    request.mode === "navigate"
      ? newestPage(request, name)
      : kept(name).then((response) => response ?? fetch(request)),
  );
});
