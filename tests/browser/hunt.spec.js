import { STEPS, cellsOf, rowsOf, wayToTreasure } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const LINK = "#/hunt?w=13&h=15&level=easy&seed=7";

test.beforeEach(({ page }) => page.clock.install());

test("each move has its message", async ({ player }) => {
  await player.openText("4102\n0311");
  await player.stopTime();
  for (const [dir, message] of [
    ["Up", "edge"],
    ["Right", "a wall"],
    ["Down", /^ Open: /],
    ["Right", "all yours"],
  ]) {
    await player.walk([dir]);
    await expect(player.status).toContainText(message);
  }
  await player.sees("state", "won");
  await expect(player.figure("moves")).toHaveText("2");

  await player.openText("423");
  await player.walk(["Right"]);
  await player.sees("state", "lost");
  await expect(player.status).toContainText("who got you");
  await expect(player.figure("moves")).toHaveText("1");
});

test("is won by keys and by the mouse", async ({ player }) => {
  await player.open(LINK);
  await player.stopTime();
  await player.walk(wayToTreasure(LINK));
  await player.sees("state", "won");
  await player.afterResult("Retry");
  let [at] = cellsOf(rowsOf(LINK), "4");
  for (const dir of wayToTreasure(LINK)) await player.click((at = at.map((value, axis) => value + STEPS[dir][axis])));
  await player.sees("state", "won");
});

test("enemies wait for the first move, and never pass through the player", async ({ player, page }) => {
  await player.openText("40213\neasy");
  await player.stopTime();
  await page.clock.runFor(5000);
  await player.sees("state", "ready");
  await player.walk(["Right"]);
  await page.clock.runFor(990);
  await player.sees("state", "playing");
  await page.clock.runFor(20);
  await player.walk(["Right"]);
  await player.sees("state", "lost");
  await player.sees("at", "1,0");
});

test("by turns, enemies step after the player's moves, and a save keeps the count", async ({ player, page }) => {
  const link = "#/hunt?w=13&h=15&level=hard&mode=turns&seed=7";
  await player.open(link);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await player.button("Wait").click();
  await expect(page.locator(".pips .left")).toHaveCount(1);
  await player.reload();
  await expect(page.locator(".pips .left")).toHaveCount(1);
  expect(cellsOf((await player.boardText()).split("\n"), "2")).toEqual(cellsOf(rowsOf(link), "2"));
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await expect(player.status).toContainText(/The imps step after 3 more moves\..*Treasure: \d+ /);
  expect(cellsOf((await player.boardText()).split("\n"), "2")).not.toEqual(cellsOf(rowsOf(link), "2"));
});

test("danger can be shaded", async ({ player, page }) => {
  await player.open(LINK);
  const plain = await player.picture();
  await player.menu("Settings");
  await page.getByLabel("show where the imps").check();
  await page.keyboard.press("Escape");
  expect(await player.picture()).not.toBe(plain);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("is won by the buttons", async ({ player }) => {
    await player.open(LINK);
    await player.stopTime();
    for (const dir of wayToTreasure(LINK)) await player.button(dir).tap();
    await player.sees("state", "won");
  });
});
