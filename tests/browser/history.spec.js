import { readFileSync } from "node:fs";
import { Player, expect, test } from "./support/player.js";
import { oldBackup, writeOldRecords } from "./support/records.js";

/** All of `localStorage`, as version 1 of the app left it after two days of play. */
const VERSION_1 = JSON.parse(readFileSync(new URL("../fixtures/v1-local-storage.json", import.meta.url), "utf8"));
const localRecords = async (player) =>
  Object.keys(await player.stored()).filter((key) => key.includes(":record:")).length;

test("a version 1 localStorage keeps every slot, record, streak and setting", async ({ player, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 25, 18) });
  await player.visitBlankPage();
  await page.evaluate((entries) => Object.assign(localStorage, entries), VERSION_1);
  await player.visit("#/");
  await expect.poll(() => localRecords(player)).toBe(0);
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("img", { name: "2-day streak" })).toBeVisible();
  await expect(page.getByRole("link", { name: /Daily: Maze, done in/ })).toBeVisible();
  const kept = Object.entries(VERSION_1).filter(([key]) => !key.includes(":record:"));
  const moved = kept.map(([key, value]) => [key.replace("discarded:mines", "slot:264400291407751681"), value]);
  expect(await player.stored()).toEqual(Object.fromEntries(moved));

  await player.visit("#/records");
  await page.getByRole("button", { name: /^Maze/ }).click();
  await page.getByLabel("Board").selectOption("Hard · 21×25 · Backtracker (2 games)");
  for (const label of ["won", "streak", "this game's daily streak"]) await expect(player.figure(label)).toHaveText("2");
  const csv = String(await player.download(() => player.button("Download all as CSV").click()));
  expect(csv.trim().split("\n").length - 1).toBe(
    Object.keys(VERSION_1).filter((key) => key.includes(":record:")).length,
  );

  await player.visit("#/saves");
  await expect(player.slot("Previous game")).toHaveCount(2);
  await player.slot("迷宫🎉").getByRole("button", { name: "Load", exact: true }).click();
  await expect(player.figure("steps")).toHaveText("4");
  await player.menu("Settings");
  await expect(page.getByLabel("Sound")).toBeChecked();
});

test("two tabs move thousands of records at once, and one closes halfway", async ({ player, context }) => {
  await player.visitBlankPage();
  await writeOldRecords(player, 9000);
  const other = new Player(await context.newPage(), player.url);
  await Promise.all([player.visit("#/records"), other.visit("#/")]);
  await other.page.close();
  await expect.poll(() => localRecords(player), { timeout: 30_000 }).toBe(0);
  await player.reload();
  await expect(player.figure("played")).toHaveText("9000");
});

test("a game that ends in one tab shows in another's records", async ({ player, context }) => {
  await player.visit("#/records");
  const other = new Player(await context.newPage(), player.url);
  await other.openText("43");
  await other.walk(["Right"]);
  await expect(player.figure("won")).toHaveText("1");
});

test("a very large backup merges with its progress shown, and the app's own backup of it opens again", async ({
  player,
  page,
  browser,
}) => {
  test.slow();
  await player.visit("#/saves");
  await player.chooseFile(oldBackup(40_000));
  await player.button("Merge it").click();
  await expect(page.getByRole("progressbar", { name: "Merging the backup" })).toBeVisible();
  await expect(player.status).toContainText("merged", { timeout: 60_000 });
  const backup = await player.download(() => player.button("Download a backup").click());
  const other = new Player(await browser.newPage(), player.url);
  await other.visit("#/saves");
  await other.chooseFile(backup);
  await expect(other.dialog).toContainText("40000 records");
});

test("without IndexedDB the games play and save, with a notice", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await player.open("#/maze?seed=1");
  await player.walk(["Right"]);
  await player.saveAs("kept");
  await player.visit("#/saves");
  await player.reload();
  await expect(player.alert).toContainText("database cannot be used");
  await expect(player.slot("kept")).toBeVisible();
});

test("Saves says so when the browser will not promise to keep them", async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await player.visit("#/saves");
  await expect(page.getByText("may erase them")).toBeVisible();
});
