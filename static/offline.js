// The service worker. It caches each version whole, so that all of the app works offline and no two versions mix.

// @ts-expect-error `scripts/finish-site` sets this, in a line that it puts before this file.
const RELEASE = /** @type {{ version: string, files: string }} */ (self.release);
const VERSION = RELEASE.version;
const FILES = RELEASE.files.split("\n");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this one, may share the origin's caches.
const PREFIX = `mines-and-mazes ${worker.registration.scope} `;

// The entry that marks the cache of the version in use.
const IN_USE = "./in-use";

async function install() {
  // The browser asks whether its copy is still good, so what the page has just fetched is not sent again.
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: "no-cache" });
  const page = await fetch(fresh("./"));
  const html = await page.clone().text();
  // The page names each stylesheet and script, or the folder that it is in.
  const hashed = FILES.filter((file) => /\.(js|css|wasm)$/.test(file)).map((file) => file.split("/")[1]);
  if (!hashed.every((name) => html.includes(name))) throw new Error("The page belongs to another version.");
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map(fresh));
  await cache.put("./", page);
}

async function markInUse() {
  await (await caches.open(PREFIX + VERSION)).put(IN_USE, new Response());
}

async function activate() {
  // The version that was in use until now stays, for tabs that still run it and have yet to load some of it.
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  const marks = await Promise.all(older.map((cacheName) => caches.match(IN_USE, { cacheName })));
  // A version that marks nothing may be the one in use, so with no mark at all nothing is deleted.
  if (marks.some(Boolean))
    await Promise.all(older.filter((_, index) => !marks[index]).map((name) => caches.delete(name)));
  await Promise.all(
    older.filter((_, index) => marks[index]).map(async (name) => (await caches.open(name)).delete(IN_USE)),
  );
  await markInUse();
  await worker.clients.claim();
}

/** Browsers may evict a cache and keep its service worker. */
async function refill() {
  const found = await Promise.all(
    ["./", ...FILES].map((file) => caches.match(file, { cacheName: PREFIX + VERSION, ignoreVary: true })),
  );
  // Offline, or with a newer version on the server, this fails, and the next visit or that version does it.
  if (!found.every(Boolean)) await install().then(markInUse, () => {});
}

/** A picture that another app shares waits in the cache, until `boot.js` takes it. */
async function receiveShared(/** @type {Request} */ request) {
  const picture = (await request.formData()).get("picture");
  await (await caches.open(PREFIX + VERSION)).put("./shared", new Response(picture));
  return Response.redirect(`${worker.registration.scope}#/?shared`, 303);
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
  if (event.request.method === "POST" && event.request.url === `${worker.registration.scope}share`)
    return event.respondWith(receiveShared(event.request));
  if (event.request.mode === "navigate") event.waitUntil(refill());
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(respond(event.request));
});
