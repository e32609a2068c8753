// The service worker. `scripts/finish-site` fills in the version and the files.

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin's caches.
const PREFIX = `mines-and-mazes ${worker.registration.scope} `;

async function install() {
  // A versioned file never changes, so what the page has just fetched need not be fetched again.
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: file.startsWith(VERSION) ? "default" : "reload" });
  const page = await fetch(fresh("./"));
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("The page belongs to another version.");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map(fresh));
  await cache.put("./", page);
}

async function activate() {
  // The version before this one stays, for tabs that still run it and have yet to load its solver.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  const wanted = path === "" || path === "index.html" ? "./" : request;
  const options = { ignoreVary: true };
  const current = await caches.match(wanted, { ...options, cacheName: PREFIX + VERSION });
  return current ?? (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(respond(event.request));
});
