import { CORRIDOR, cellsOf, rowsOf, solution, wayOut, wayToTreasure } from "./support/boards.js";
import { Player, expect, test } from "./support/player.js";

const MAZE = "#/maze?w=21&h=21&level=easy&algo=eller&loops=1&fog=1&seed=7";
const HUNT = "#/hunt?w=13&h=15&level=easy&seed=7";
const MINES = "#/mines?w=9&h=9&mines=10&layout=opening&seed=7&start=4,4";
const PREFIX = "mines-and-mazes:";

const inSlot = (player, name, verb) => player.slot(name).getByRole("button", { name: verb, exact: true }).click();

async function walkMaze(player, steps) {
  await player.open(MAZE);
  await player.walk(wayOut(MAZE).slice(0, steps));
}

for (const [link, play] of [
  [MAZE, (player) => player.walk(wayOut(MAZE).slice(0, 9))],
  [HUNT, (player) => player.walk(wayToTreasure(HUNT).slice(0, 2))],
  [MINES, (player) => player.click(cellsOf(rowsOf(MINES), "*")[0], "right")],
]) {
  test(`${link} resumes after a reload, and loads from a slot exactly as it was`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await player.open(link);
    await play(player);
    await player.button("Pause").click();
    // A repainted patch smooths a curve a little differently from a whole painting, which a new size brings about.
    const size = page.viewportSize();
    for (const height of [size.height - 60, size.height]) {
      await page.setViewportSize({ ...size, height });
      await player.frame();
    }
    // A save doesn't hold which way the hero faces.
    const look = () => player.picture({ withoutHero: link !== MINES });
    const [picture, at] = [await look(), await player.read("at")];
    await player.saveAs("mine");
    const check = async () => {
      await player.sees("state", "paused");
      await player.sees("at", at);
      expect([await look(), page.url()]).toEqual([picture, player.url + link]);
    };
    await player.reload();
    await check();

    await player.button("New game").click();
    await player.visit("#/saves");
    await player.reload();
    await player.slot(/^mine/).getByRole("button", { name: "Load", exact: true }).click();
    await check();
  });
}

test("home offers to continue, and a link moves the game in progress to the recent games", async ({ player, page }) => {
  await walkMaze(player, 5);
  const at = await player.read("at");
  await player.visit("#/");
  await page.getByRole("link", { name: "Continue" }).click();
  await player.sees("at", at);
  await player.open("#/maze?seed=8");
  await expect(player.dialog).toBeHidden();
  await player.menu("Save or load");
  await inSlot(player, "Unfinished game", "Continue");
  await player.sees("at", at);
});

test("a slot is renamed, overwritten and deleted, and the last two undone", async ({ player, page }) => {
  await walkMaze(player, 2);
  await player.saveAs("first");
  await player.walk(wayOut(MAZE).slice(2, 5));
  await player.visit("#/saves");
  await inSlot(player, "first", "Rename");
  await page.getByLabel("Name", { exact: true }).fill("renamed");
  await page.keyboard.press("Enter");
  const saves = page.getByRole("list").first().getByRole("listitem").filter({ hasText: "renamed" });
  await inSlot(player, "renamed", "Delete");
  await expect(saves).toHaveCount(0);
  await expect(player.slot("renamed").getByRole("button", { name: "Continue" })).toBeVisible();
  await player.button("Undo").click();
  await expect(player.slot("renamed")).toHaveText([/2 steps/]);
  await player.open("#/maze");
  await player.menu("Save or load");
  await inSlot(player, "renamed", "Overwrite");
  await player.button("Undo").click();
  await player.visit("#/saves");
  await expect(player.slot("renamed")).toHaveText([/2 steps/]);
});

test("a backup carries slots with any name, records and settings to another browser", async ({
  player,
  page,
  browser,
}) => {
  const names = ["迷宫🎉", "<b>x</b>"];
  await walkMaze(player, 99);
  await player.sees("state", "won");
  for (const name of names) await player.saveAs(name);
  await player.menu("Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await player.visit("#/saves");
  const backup = await player.download(() => player.button("Download a backup").click());
  const single = await player.download(() => inSlot(player, names[0], "Download"));

  const other = new Player(await browser.newPage(), player.url);
  await walkMaze(other, 3);
  await other.saveAs("theirs");
  await other.visit("#/saves");
  await other.chooseFile(backup);
  await other.button("Merge it").click();
  for (const name of [...names, "theirs"]) await expect(other.page.getByText(name, { exact: true })).toBeVisible();
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  const games = async (owner) =>
    Object.entries(await owner.stored()).flatMap(([key, value]) => (key.includes(":record:") ? [] : [value]));
  expect(await games(other)).toEqual(expect.arrayContaining(await games(player)));
  await other.visit("#/records");
  await expect(other.figure("won")).toHaveText("1");
  await other.visit("#/saves");

  await other.chooseFile(single);
  await other.button("Play").click();
  await other.sees("state", "won");
});

test("full storage is told of, the old save still loads, and play goes on", async ({ player, page }) => {
  await walkMaze(player, 2);
  const at = await player.read("at");
  await player.saveAs("old");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await player.saveAs("new");
  await expect(player.alert).toContainText("Storage is full");
  await player.walk(wayOut(MAZE).slice(2, 6));
  await expect(player.figure("steps")).toHaveText("6");
  await player.menu("Save or load");
  await inSlot(player, "old", "Load");
  await player.sees("at", at);
});

test("with site data blocked everything plays, with a notice", async ({ player, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await walkMaze(player, 3);
  await expect(player.alert).toContainText("blocks storage");
  await player.saveAs("for now");
  await player.walk(wayOut(MAZE).slice(3));
  await player.sees("state", "won");
});

test("of two tabs, the idle one closed last does not undo the newer progress", async ({ player, page, context }) => {
  await walkMaze(player, 2);
  const busy = new Player(await context.newPage(), player.url);
  await expect.poll(async () => (await player.stored())[`${PREFIX}auto:maze`]).toContain('"steps":2');
  await busy.open(MAZE);
  await busy.walk(wayOut(MAZE).slice(2, 8));
  await busy.page.goto("about:blank");
  await page.goto("about:blank");
  await busy.open("#/maze");
  await expect(busy.figure("steps")).toHaveText("8");
});

test("unreadable saves are explained, offered for download and never lost", async ({ player, page }) => {
  await walkMaze(player, 2);
  await player.visit("#/");
  const good = (await player.stored())[`${PREFIX}auto:maze`];
  const bad = {
    "auto:maze": good.slice(0, 120),
    "slot:1": good.replace('"version":1', '"version":2'),
    "slot:2": good.replace('"start":[0,1]', '"start":[500,1]'),
  };
  await page.evaluate(
    ([prefix, bad]) => Object.entries(bad).forEach(([key, value]) => localStorage.setItem(prefix + key, value)),
    [PREFIX, bad],
  );
  await player.reload();
  await expect(player.alert).toContainText("damaged");
  await walkMaze(player, 4);
  await player.visit("#/saves");
  for (const [index, reason] of ["cut short", "newer version", "off the board"].entries()) {
    expect(String(await player.download(() => inSlot(player, reason, "Download")))).toBe(Object.values(bad)[index]);
  }
  expect(Object.keys(await player.stored()).filter((key) => !key.startsWith(PREFIX))).toEqual([]);
});

test("a panic shows a plain message, and the autosave survives it", async ({ player, page }) => {
  await player.openText(CORRIDOR);
  await player.walk(["Right", "Right"]);
  await page.evaluate(() => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("A fault that Yew cannot survive");
    };
  });
  await page.getByRole("button", { name: "More" }).dispatchEvent("click");
  await expect(player.alert).toContainText("Something went wrong");
  await player.button("Reload").click();
  await player.sees("at", "2,1");
  player.errors.length = 0;
});

test("a second try sets no best, and the daily keeps a streak", async ({ player, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 24, 12) });
  await player.visit("#/");
  await page.getByRole("link", { name: "Daily: Heist" }).click();
  await player.sees("state", "ready");
  await player.press(solution(page.url()));
  await player.sees("state", "won");
  // Both are Fridays, whose mazes are of one category.
  for (const [day, seed] of [
    [18, 20261218],
    [25, 20261225],
  ]) {
    await page.clock.setSystemTime(new Date(2026, 11, day, 12));
    await player.visit("#/records");
    await player.visit("#/");
    await page.getByRole("link", { name: "Daily: Maze" }).click();
    await expect(page).toHaveURL(new RegExp(`w=21&h=25.*seed=${seed}$`));
    await player.sees("state", "ready");
    const way = solution(page.url());
    await player.press(way.slice(0, 1));
    await page.clock.runFor(20_000);
    await player.press(way.slice(1));
    await player.sees("state", "won");
  }
  await player.afterResult("Retry");
  await player.press(solution(page.url()));
  await expect(page.getByText("isn't a record")).toBeVisible();
  await player.visit("#/");
  await expect(page.getByRole("img", { name: "2-day streak" })).toBeVisible();
  await player.visit("#/records");
  await expect(player.figure("won")).toHaveText("3");
  await expect(player.figure("best time")).toHaveText(/^0:[2-5]\d\.\d\d$/);
  await expect(page.getByRole("img", { name: "A chart of your last 2 unassisted results" })).toBeVisible();
});
