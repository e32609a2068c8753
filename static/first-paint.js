// Makes the page that shows while the app loads match the one that will follow: its theme, its language and its address.

{
  const root = document.documentElement;

  /** @param {string} name */
  const setting = (name) => {
    try {
      return localStorage.getItem(`mines-and-mazes:setting:${name}`) ?? "auto";
    } catch {
      // Storage is blocked, so the browser's own preference decides.
      return "auto";
    }
  };

  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = setting("theme") === "auto" ? systemTheme : setting("theme");
  root.lang = /^zh\b/i.test(setting("language") === "auto" ? navigator.language : setting("language")) ? "zh-CN" : "en";

  const noteAddress = () => root.toggleAttribute("data-away", !/^#?\/?$/.test(location.hash));
  noteAddress();
  addEventListener("hashchange", noteAddress);
}
