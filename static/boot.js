// Loads the app, and does what must work without it: telling of failures, and keeping the offline copy fresh.

const MESSAGES = {
  unsupported: ["This browser has no WebAssembly, which the game needs. Try a newer one.", "这个浏览器不支持游戏所需的 WebAssembly，请换用较新的浏览器。"],
  old: ["This browser is too old for the game. It needs Safari 16.4, Chrome 111, Firefox 121 or later.", "浏览器版本太旧。游戏需要 Safari 16.4、Chrome 111、Firefox 121 或更新的版本。"],
  unloaded: ["The game could not be loaded. Check the connection and try again.", "游戏加载失败，请检查网络后重试。"],
  crashed: ["Something went wrong, and the game has stopped. Your last autosave is safe.", "出了点问题，游戏已停止。最近的自动存档还在。"],
  reload: ["Reload", "重新加载"],
};

const NEEDS_WORKER = /^#\/(mines|heist\/|review|analyse|worksheet|challenge|coach|hunt.*mode=heist)/i;

/** @param {keyof typeof MESSAGES} failure */
function fail(failure) {
  const language = Number(document.documentElement.lang === "zh-CN");
  document.body.innerHTML = `<main class="splash"><h1 role="alert">${MESSAGES[failure][language]}</h1>
    <button class="primary">${MESSAGES.reload[language]}</button></main>`;
  document.querySelector("button")?.addEventListener("click", () => location.reload());
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./offline.js");
  const offerUpdate = () => registration.waiting && workers.controller && dispatchEvent(new Event("update-ready"));
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));

  addEventListener("update-accepted", () => {
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  });
}

/** Hands the app a picture that was shared with it, as if that were dropped on the page. */
async function takeShared() {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const picture = await (await cache.match("./shared"))?.blob();
    if (!picture) continue;
    await cache.delete("./shared");
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([picture], "picture"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }
}

/** Each of these came with the oldest supported version of one browser: Chrome, Firefox and Safari. */
function isTooOld() {
  return !CSS.supports("color: color-mix(in srgb, red, red)") || !CSS.supports("selector(:has(a))") || !("userActivation" in navigator);
}

/** The address of a file that Trunk has named for its contents, and has asked the browser to fetch already. */
function preloaded(/** @type {string} */ selector) {
  return /** @type {HTMLLinkElement} */ (document.querySelector(selector)).href;
}

async function boot() {
  if (typeof WebAssembly !== "object") return fail("unsupported");
  if (isTooOld()) return fail("old");
  addEventListener("crashed", () => fail("crashed"), { once: true });

  const wasm = preloaded("link[rel=preload][href$='.wasm']");
  const programs = wasm.replace("_bg.wasm", "/");
  document.documentElement.dataset.programs = programs;
  // If this fails, so does the worker, and the app says so.
  if (NEEDS_WORKER.test(location.hash)) fetch(`${programs}worker_bg.wasm`, { priority: "low" }).then((reply) => reply.blob()).catch(() => {});
  try {
    const app = await import(preloaded("link[rel=modulepreload]"));
    await app.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
  }
  if (location.hash === "#/screenshot") takeShared().catch(() => {});
  // Without a service worker the game still plays, so a refusal is no failure.
  keepOffline().catch(() => {});
}

boot();
