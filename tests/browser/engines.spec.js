import { wayToTreasure } from "./support/boards.js";
import { expect, test } from "./support/player.js";
import { drive } from "./support/webdriver.js";

const HUNT = "#/hunt?mode=turns&seed=1";
const GAMES = [
  ["#/maze?seed=1", "d", "at"],
  [HUNT, { Up: "w", Right: "d", Down: "s", Left: "a" }[wayToTreasure(HUNT)[0]], "at"],
  ["#/mines?w=30&h=16&mines=99&seed=1", " ", "open"],
];

/** Makes a move in each game, saves it, and finds both the autosave and the slot after a reload. */
async function smoke(browser, url) {
  const read = (name) => browser.run((name) => document.querySelector("[data-testid=board]")?.dataset[name] ?? null, name);
  const click = (label) =>
    expect.poll(() => browser.run((label) => {
      const button = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find((it) => it.textContent === label);
      button?.click();
      return Boolean(button);
    }, label)).toBe(true);

  for (const [link, key, shown] of GAMES) {
    await browser.go(url + link);
    await expect.poll(() => read("state"), { timeout: 30_000 }).toBe("ready");
    const before = await read(shown);
    await browser.press(key);
    await expect.poll(() => read(shown)).not.toBe(before);
    const after = await read(shown);
    for (const label of ["More", "Save or load", "Save"]) await click(label);
    await browser.reload();
    await expect.poll(() => read("state")).toBe("paused");
    expect(await read(shown)).toBe(after);
    for (const label of ["New game", "More", "Save or load"]) await click(label);
    await expect.poll(() => browser.run(() => document.querySelector(".slots")?.textContent ?? "")).toContain("Overwrite");
    await browser.run(() => [...document.querySelectorAll(".slots li")].find((slot) => slot.textContent.includes("Overwrite")).querySelector("button").click());
    await expect.poll(() => read("state")).toBe("paused");
    expect(await read(shown)).toBe(after);
    const painted = () => new Set(document.querySelector(".board canvas").getContext("2d").getImageData(0, 0, 900, 400).data).size;
    await expect.poll(() => browser.run(painted)).toBeGreaterThan(10);
  }
}

test("Chromium plays, saves and reloads each game", ({ page, player }) =>
  smoke({ go: (url) => page.goto(url), reload: () => page.reload(), run: (...script) => page.evaluate(...script), press: (key) => page.keyboard.press(key) }, player.url));

for (const engine of ["Firefox", "WebKit"]) {
  test(`${engine} plays, saves and reloads each game`, async ({ site }) => {
    test.skip(Boolean(process.env.SKIP_OTHER_ENGINES), "it cannot be driven on this system");
    test.slow();
    await drive(engine, (browser) => smoke(browser, site.url));
  });
}
