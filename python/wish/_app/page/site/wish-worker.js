// Opens the site offline. The page is one file, so there are no versions to keep in step: each visit
// asks the host for it, and keeps the answer for a visit when the host cannot be reached.

/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
/** On a slower line the kept page opens, and the new one is there for the next visit. */
const PATIENCE_MILLISECONDS = 3000;

async function fetchAndKeep() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the host answers ${response.status}`);
  // A new response, since some hosts redirect this name and a tab refuses a redirected one.
  const page = new Response(await response.blob(), response);
  await (await caches.open(scope)).put(PAGE, page.clone()).catch(() => {});
  return page;
}

/** @param {Promise<Response>} fresh */
async function freshOrKept(fresh) {
  const kept = await caches.match(PAGE, { cacheName: scope });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(kept), PATIENCE_MILLISECONDS));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fetchAndKeep().then(() => worker.skipWaiting()));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.mode !== "navigate" || ![scope, PAGE].includes(address)) return;
  const fresh = fetchAndKeep();
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh));
});
