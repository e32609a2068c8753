// Loads the app, and does what must work without it: telling of failures, and keeping the offline copy fresh.

const MESSAGES = {
  unsupported: ["This browser has no WebAssembly, which the game needs. Try a newer one.", "这个浏览器不支持游戏所需的 WebAssembly，请换用较新的浏览器。"],
  unloaded: ["The game could not be loaded. Check the connection and try again.", "游戏加载失败，请检查网络后重试。"],
  crashed: ["Something went wrong, and the game has stopped. Your last autosave is safe.", "出了点问题，游戏已停止。最近的自动存档还在。"],
  reload: ["Reload", "重新加载"],
};

function speaksChinese() {
  let choice = "auto";
  try {
    choice = localStorage.getItem("mines-and-mazes:setting:language") ?? choice;
  } catch {
    // Storage is blocked, so the browser's language decides.
  }
  return /^zh\b/i.test(choice === "auto" ? navigator.language : choice);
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

async function boot() {
  if (typeof WebAssembly !== "object") return fail("unsupported");
  addEventListener("crashed", () => fail("crashed"), { once: true });
  try {
    // @ts-expect-error `app.js`, which wasm-bindgen writes, defines it.
    await wasm_bindgen({ module_or_path: document.getElementById("wasm")?.getAttribute("href") });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.RuntimeError ? "crashed" : "unloaded");
  }
  // Only a release has a service worker. Without one the game still plays, so a refusal is no failure.
  const script = document.querySelector("meta[name=offline]")?.getAttribute("content");
  if (script) keepOffline(script).catch(() => {});
}

boot();
