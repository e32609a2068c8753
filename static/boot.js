// Loads the app, and does what must work without it: telling of failures, and keeping the offline copy fresh.

const MESSAGES = {
  unsupported: [
    "This browser has no WebAssembly, which the game needs. Try a newer one.",
    "这个浏览器不支持游戏所需的 WebAssembly，请换用较新的浏览器。",
  ],
  old: [
    "This browser is too old for the game. It needs Safari 16.4, Chrome 111, Firefox 121 or later.",
    "浏览器版本太旧。游戏需要 Safari 16.4、Chrome 111、Firefox 121 或更新的版本。",
  ],
  unloaded: ["The game could not be loaded. Check the connection and try again.", "游戏加载失败，请检查网络后重试。"],
  crashed: [
    "Something went wrong, and the game has stopped. Your last autosave is safe.",
    "出了点问题，游戏已停止。最近的自动存档还在。",
  ],
  reload: ["Reload", "重新加载"],
};

/** @param {keyof typeof MESSAGES} failure */
function fail(failure) {
  const language = Number(document.documentElement.lang === "zh-CN");
  document.body.innerHTML = `<main class="splash"><h1 role="alert">${MESSAGES[failure][language]}</h1>
    <button class="primary">${MESSAGES.reload[language]}</button></main>`;
  document.querySelector("button")?.addEventListener("click", () => location.reload());
}

/** @type {Promise<void> | undefined} */
let keeping;

/** Once it has worked, asking again does nothing. */
function keepOffline() {
  keeping ??= register().catch(() => (keeping = undefined));
}

async function register() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("./offline.js");
  const offerUpdate = () => registration.waiting && workers.controller && dispatchEvent(new Event("update-ready"));
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  offerUpdate();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

async function update() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => undefined))?.waiting;
  // Another tab may have let the new version in already, or there may be no offline copy to replace.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** A part may be missing because the server has a newer version, whose programs are in another folder. */
async function lookForUpdate(/** @type {string} */ folder) {
  const page = await fetch("./", { cache: "no-cache" });
  const newest = (await page.text()).match(/app-\d+/)?.[0];
  if (newest && !folder.endsWith(`/${newest}/`)) dispatchEvent(new Event("update-ready"));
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
  return (
    !CSS.supports("color: color-mix(in srgb, red, red)") ||
    !CSS.supports("selector(:has(a))") ||
    !("userActivation" in navigator)
  );
}

/** A list that `scripts/finish-site` put in the page, as the words of each line. */
function list(/** @type {string} */ id) {
  return (document.getElementById(id)?.textContent ?? "").split(";").map((line) => line.split(" "));
}

/** Fetches what the link needs beside the core, which would otherwise ask for it only once it runs. */
function preloadForLink(/** @type {string} */ folder) {
  const [path, query] = location.hash
    .toLowerCase()
    .replace(/^[#/]+/, "")
    .split("?");
  const values = new URLSearchParams(query);
  const isInLink = (/** @type {string} */ value) => {
    const [name, word] = value.split("=");
    return value === "-" || (word ? values.get(name) === word : values.has(name));
  };
  const [, , part, worker] =
    list("routes").find(([route, needs]) => route === path && needs?.split("&").every(isInLink)) ?? [];
  for (const file of list("parts")
    .find(([name]) => name === part)
    ?.slice(1) ?? []) {
    document.head.append(
      Object.assign(document.createElement("link"), {
        rel: "preload",
        as: "fetch",
        crossOrigin: "",
        href: `${folder}${file}.wasm`,
      }),
    );
  }
  // A worker can't use a preload, so this only fills the browser's cache. If it fails, so does the worker, and the app says so.
  if (worker)
    fetch(`${folder}worker_bg.wasm`, { priority: "low" })
      .then((reply) => reply.blob())
      .catch(() => {});
}

async function boot() {
  if (typeof WebAssembly !== "object") return fail("unsupported");
  if (isTooOld()) return fail("old");
  addEventListener("crashed", () => fail("crashed"), { once: true });
  const isShared = location.hash === "#/?shared";

  const core = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]")).href;
  const folder = new URL(".", core).href;
  document.documentElement.dataset.programs = folder;
  preloadForLink(folder);
  // Without a service worker the game still plays, so a refusal is no failure. Its download waits for the app's own.
  addEventListener("loaded-all", keepOffline);
  // After a failure the app waits to be asked again, and the offline copy need not wait with it.
  addEventListener("load-failed", () =>
    lookForUpdate(folder)
      .then(keepOffline)
      .catch(() => {}),
  );
  addEventListener("update-accepted", update);
  try {
    const app = await import(core);
    await app.default();
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
  }
  if (isShared) takeShared().catch(() => {});
}

boot();
