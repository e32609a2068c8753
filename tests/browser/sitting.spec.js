// Ranks, and the panel beside a board of Minesweeper.

import { cellsOf, rowsOf } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const link = (seed) => `#/mines?w=9&h=9&mines=10&seed=${seed}&start=4,4`;

test.beforeEach(({ page }) => page.clock.install());

/** Opens one cell, waits, and then opens every safe cell or a mine. */
async function play(player, seed, seconds, wins) {
  const rows = rowsOf(link(seed));
  await player.page.clock.resume();
  await player.open(link(seed));
  await player.stopTime();
  await player.click(cellsOf(rows, "*")[0], "right");
  await player.page.clock.runFor(seconds * 1000);
  for (const cell of wins ? cellsOf(rows, ".") : [cellsOf(rows, "*")[1]]) {
    if ((await player.read("state")) === "playing") await player.click(cell);
  }
  await player.sees("state", wins ? "won" : "lost");
  await player.page.clock.resume();
}

const panel = (page) => page.getByRole("complementary", { name: "This sitting" });
const rows = (page) => panel(page).locator("tbody tr");

test("a sitting of wins and losses outlasts a reload, and its rank is the one in Records and on Home", async ({
  player,
  page,
}) => {
  const result = page.getByRole("region", { name: "Result" });
  await play(player, 1, 80, true);
  await expect(result).toContainText("You've reached Bronze I!");
  await play(player, 2, 10, false);
  await expect(result).toContainText(/\d+% done, on pace for \d+:\d\d/);
  await play(player, 3, 28, true);
  await expect(result).toContainText(/You've reached Silver II!\d\.\d s to Silver III/);

  await player.reload();
  await expect(rows(page)).toHaveText([/^Won0:[23]/, /^Lost at \d+%≈/, /^Won1:2/]);
  await expect(panel(page).getByRole("heading")).toHaveText("Silver II");
  const best = await rows(page).first().locator("td").nth(1).textContent();
  await rows(page).nth(1).click();
  await expect(page.getByRole("main")).toContainText("from click to click");

  await player.visit("#/records");
  await expect(player.figure("rank")).toHaveText("Silver II");
  await expect(player.figure("best time")).toHaveText(best);
  await player.visit("#/");
  await expect(page.getByRole("region", { name: "Minesweeper" })).toContainText(/Silver II · \d\.\d s to Silver III/);
});

test("a level is one press away, and has its own rank", async ({ player, page }) => {
  await play(player, 1, 28, true);
  await player.button("Expert").click();
  await expect(player.board).toHaveAccessibleName(/30 by 16/);
  await expect(panel(page).getByRole("heading")).toHaveText("No rank yet");
  await expect(rows(page)).toHaveText([/^WonBeginner/]);
});

test("after ten careless games the panel leads to the coach, which was never opened", async ({ player, page }) => {
  test.slow();
  await player.open(link(1));
  await page.waitForLoadState("networkidle");
  for (let seed = 1; seed <= 10; seed++) {
    await player.open(link(seed));
    const [flagged, ...mines] = cellsOf(rowsOf(link(seed)), "*");
    for (let press = 0; press < 4; press++) await player.click(flagged, "right");
    await player.click(mines[0]);
    await player.sees("state", "lost");
    await expect
      .poll(async () => Object.keys(await player.stored()).filter((key) => key.includes(":coach:")).length)
      .toBe(seed);
  }
  await panel(page)
    .getByRole("link", { name: /^Coach .* costs / })
    .click();
  await expect(page.getByRole("heading", { name: "What to work on" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a calm game shows no clock and no rank, and its time still counts", async ({ player, page }) => {
    await player.open(link(9));
    await player.menu("Settings");
    await player.dialog.getByText("Calm game").click();
    await page.keyboard.press("Escape");
    await play(player, 1, 28, true);
    await expect(page.getByRole("main")).not.toContainText(/\d:\d\d|Silver/);
    await player.visit("#/records");
    await expect(player.figure("best time")).toHaveText(/^0:[23]/);
  });
});
