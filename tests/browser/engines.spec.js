import { inspect, wayToTreasure } from "./support/boards.js";
import { expect, test } from "./support/player.js";
import { drive } from "./support/webdriver.js";

const HUNT = "#/hunt?mode=turns&seed=1";
const GAMES = [
  ["#/maze?seed=1", "d", "at"],
  [HUNT, { Up: "w", Right: "d", Down: "s", Left: "a" }[wayToTreasure(HUNT)[0]], "at"],
  ["#/mines?w=30&h=16&mines=99&seed=1", " ", "open"],
];

const HEIST = "#/hunt?mode=heist&stage=1";
const TOOLS = {
  "#/lab": "which is the cheapest",
  "#/analyse?mines=3&rows=12HH-HHHH-HHFH": "the safest",
  "#/learn/lesson?name=count": "Lesson",
  "#/worksheet?count=2": "Print 1 page",
  "#/shape": "Or choose a picture",
  "#/records": "Two gems",
  "#/heist": "3 of 180 stars",
  "#/journey": "0 of 180 stars",
  "#/maze?journey=14": "The River",
  "#/hunt?mode=expedition&seed=1": "The Jungle",
};

/** What a test does with a page, in any engine. */
function helpers(browser) {
  return {
    read: (name) => browser.run((name) => document.querySelector("[data-testid=board]")?.dataset[name] ?? null, name),
    sees: (text) =>
      expect.poll(() => browser.run(() => document.body.textContent), { timeout: 30_000 }).toContain(text),
    click: (label) =>
      expect
        .poll(() =>
          browser.run((label) => {
            const button = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")].find(
              (it) => (it.ariaLabel ?? it.textContent) === label,
            );
            button?.click();
            return Boolean(button);
          }, label),
        )
        .toBe(true),
  };
}

/** Wins a heist, reviews it from the database after a reload, and opens each tool and a file. */
async function reviewAndTools(browser, url) {
  const { read, sees, click } = helpers(browser);
  await browser.go(url + HEIST);
  await sees("1-3 · The Courtyard");
  for (const letter of JSON.parse(inspect(["solve", HEIST])).keys)
    await browser.press({ U: "w", R: "d", D: "s", L: "a", ".": " " }[letter]);
  await click("Review");
  await sees("No solution is shorter");
  const review = await browser.run(() => location.href);
  // Once another hunt has the autosave and local storage has let go, only the database holds the game.
  await browser.go(url + HUNT);
  await expect.poll(() => read("state")).not.toBe("review");
  await expect
    .poll(() => browser.run(() => Object.keys(localStorage).filter((key) => key.includes(":kept:")).length))
    .toBe(0);
  await browser.go(review);
  await browser.reload();
  await sees("No solution is shorter");

  for (const [link, text] of Object.entries(TOOLS)) {
    await browser.go(url + link);
    await sees(text);
  }
  await browser.go(`${url}#/saves`);
  await click("Open a board or backup");
  await sees("Choose a file");
  await browser.run(() => {
    const field = Object.assign(document.querySelector("dialog textarea"), { value: "S.#\n#.E" });
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await sees("Maze · 3×2");
}

/** Makes a move in each game, saves it, and finds both the autosave and the slot after a reload. */
async function smoke(browser, url) {
  const { read, click } = helpers(browser);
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
    await expect
      .poll(() => browser.run(() => document.querySelector(".slots")?.textContent ?? ""))
      .toContain("Overwrite");
    await browser.run(() =>
      [...document.querySelectorAll(".slots li")]
        .find((slot) => slot.textContent.includes("Overwrite"))
        .querySelector("button")
        .click(),
    );
    await expect.poll(() => read("state")).toBe("paused");
    expect(await read(shown)).toBe(after);
    const painted = () =>
      new Set(document.querySelector(".board canvas").getContext("2d").getImageData(0, 0, 900, 400).data).size;
    await expect.poll(() => browser.run(painted)).toBeGreaterThan(10);
  }
  await reviewAndTools(browser, url);
}

test("Chromium plays, saves and reloads each game, and opens each tool", ({ page, player }) =>
  smoke(
    {
      go: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (...script) => page.evaluate(...script),
      press: (key) => page.keyboard.press(key),
    },
    player.url,
  ));

for (const engine of ["Firefox", "WebKit"]) {
  test(`${engine} plays, saves and reloads each game, and opens each tool`, async ({ site }) => {
    test.skip(Boolean(process.env.SKIP_OTHER_ENGINES), "it cannot be driven on this system");
    test.slow();
    await drive(engine, (browser) => smoke(browser, site.url));
  });
}
