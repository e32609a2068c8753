// Loads the app, and does what must work without it: telling of failures, and keeping the offline copy fresh.

const MESSAGES = {
  unsupported: ["This browser has no WebAssembly, which the game needs. Try a newer one.", "这个浏览器不支持游戏所需的 WebAssembly，请换用较新的浏览器。"],
  old: ["This browser is too old for the game. It needs Safari 16.4, Chrome 111, Firefox 121 or later.", "浏览器版本太旧。游戏需要 Safari 16.4、Chrome 111、Firefox 121 或更新的版本。"],
  unloaded: ["The game could not be loaded. Check the connection and try again.", "游戏加载失败，请检查网络后重试。"],
  crashed: ["Something went wrong, and the game has stopped. Your last autosave is safe.", "出了点问题，游戏已停止。最近的自动存档还在。"],
  reload: ["Reload", "重新加载"],
};

const FULL_APP_PAGES = /^#\/(saves|records|help|review|analyse|learn|lab|heist|worksheet|shape)\b/;

/** @param {string} name */
function setting(name) {
  try {
    return localStorage.getItem(`mines-and-mazes:setting:${name}`) ?? "auto";
  } catch {
    // Storage is blocked, so the browser's own preference decides.
    return "auto";
  }
}

function speaksChinese() {
  const choice = setting("language");
  return /^zh\b/i.test(choice === "auto" ? navigator.language : choice);
}

/** Makes the frame that shows meanwhile match the page that will follow it. */
function prepareFrame() {
  if (setting("theme") !== "auto") document.documentElement.dataset.theme = setting("theme");
  if (!/^#?\/?$/.test(location.hash)) document.querySelector(".loading .cards")?.remove();
}

/** @param {keyof typeof MESSAGES} failure */
function fail(failure) {
  const language = Number(speaksChinese());
  document.documentElement.lang = ["en", "zh-CN"][language];
  document.body.innerHTML = `<main class="splash"><h1 role="alert">${MESSAGES[failure][language]}</h1>
    <button class="primary">${MESSAGES.reload[language]}</button></main>`;
  document.querySelector("button")?.addEventListener("click", () => location.reload());
}

/** @param {string} script */
async function keepOffline(script) {
  const workers = navigator.serviceWorker;
  const registration = await workers.register(script);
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

/** Each of these came with the oldest supported version of one browser: Chrome, Firefox and Safari. */
function isTooOld() {
  return !CSS.supports("color: color-mix(in srgb, red, red)") || !CSS.supports("selector(:has(a))") || !("userActivation" in navigator);
}

/** The full app, ready to start. */
async function loadFullApp() {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("tools.css", import.meta.url).href });
  const styled = new Promise((onload, onerror) => document.head.append(Object.assign(sheet, { onload, onerror })));
  const module = await import(new URL("full.js", import.meta.url).href);
  await Promise.all([module.default(), styled]);
  return module;
}

/** The first app says when it has stored everything and stopped. */
async function switchToFullApp() {
  try {
    const full = await loadFullApp();
    const takeOver = (/** @type {Uint8Array} */ handover) => {
      const root = document.getElementById("app");
      root?.replaceWith(root.cloneNode());
      full.start(handover);
    };
    addEventListener("handed-over", (event) => queueMicrotask(() => takeOver(/** @type {CustomEvent} */ (event).detail)), { once: true });
    dispatchEvent(new Event("full-app-loaded"));
  } catch {
    dispatchEvent(new Event("full-app-failed"));
    addEventListener("full-app-wanted", switchToFullApp, { once: true });
  }
}

function isStorageBlocked() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/** The smaller app is only a way to start sooner, which it does not where the full one is needed or cached already. */
function startsWithFullApp() {
  const isCached = Boolean(navigator.serviceWorker?.controller);
  // With no storage, too little could be handed over later.
  return isCached || FULL_APP_PAGES.test(location.hash) || isStorageBlocked();
}

async function boot() {
  if (typeof WebAssembly !== "object") return fail("unsupported");
  if (isTooOld()) return fail("old");
  prepareFrame();
  addEventListener("crashed", () => fail("crashed"), { once: true });
  try {
    addEventListener("full-app-wanted", switchToFullApp, { once: true });
    if (startsWithFullApp()) (await loadFullApp()).start(new Uint8Array());
    // @ts-expect-error `app.js`, which wasm-bindgen writes, defines it.
    else await wasm_bindgen({ module_or_path: document.getElementById("wasm")?.getAttribute("href") });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
  }
  // Only a release has a service worker. Without one the game still plays, so a refusal is no failure.
  const script = document.querySelector("meta[name=offline]")?.getAttribute("content");
  if (script) keepOffline(script).catch(() => {});
}

boot();
