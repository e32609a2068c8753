// What went wrong in an earlier release, and only a browser can show.

import { wayOut } from "./support/boards.js";
import { PHONE, expect, middleOf, test } from "./support/player.js";

const MAZE = "#/maze?w=11&h=11&seed=1";

test("a select shows the role that was chosen for an unknown symbol", async ({ player, page }) => {
  await player.visit("#/");
  await player.paste("0,0,1,0\n1,0,7,0\n1,0,0,0");
  await page.getByLabel("Meaning of 7").selectOption({ label: "Floor" });
  await expect(player.button("Play")).toBeVisible();
  await expect(page.getByLabel("Meaning of 7").locator("option:checked")).toHaveText("Floor");
});

test("digits that are typed in a field stay out of the board, and Esc belongs to the field", async ({
  player,
  page,
}) => {
  await player.open("#/analyse");
  await page.getByLabel("Width").fill("12");
  await page.keyboard.press("Tab");
  await page.keyboard.type("16");
  await page.keyboard.press("Enter");
  await expect(player.board).toHaveAccessibleName(/12 by 16/);
  await player.sees("open", 0);
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/analyse/);
});

test("End scrolls the worksheet, and Print waits for a valid form", async ({ player, page }) => {
  await player.visit("#/worksheet?count=24&per=1");
  const print = page.getByRole("button", { name: /^Print \d/ });
  await expect(print).toBeEnabled();
  await page.keyboard.press("End");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await page.getByLabel("Mazes", { exact: true }).fill("120");
  await expect(print).toBeDisabled();
});

test("P plays the lab after a click on its slider", async ({ player, page }) => {
  await player.open("#/lab");
  await page.getByRole("slider").first().click();
  await page.keyboard.press("p");
  await expect(player.button("Pause")).toBeVisible();
});

test("deleting a save by keyboard moves the focus to the next", async ({ player }) => {
  await player.open(MAZE);
  for (const name of ["first", "second"]) await player.saveAs(name);
  await player.visit("#/saves");
  await player.slot("second").getByRole("button", { name: "Delete" }).press("Enter");
  await expect(player.slot("first").locator(":focus")).toHaveCount(1);
});

test("a database call that throws once is tried again", async ({ player, page }) => {
  await player.open(MAZE);
  await player.walk(wayOut(MAZE));
  await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain(":kept:");
  await player.visit("#/saves");
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = () => {
      IDBDatabase.prototype.transaction = transaction;
      throw new DOMException("The connection is closing.", "InvalidStateError");
    };
  });
  expect(String(await player.download(() => player.button("Download a backup").click()))).toContain("kept:");
  await expect(player.alert).toHaveCount(0);
});

test("a database that is deleted under the page gets its records back", async ({ player, page }) => {
  await player.open(MAZE);
  await player.walk(wayOut(MAZE));
  await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain(":record:");
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("mines-and-mazes").onsuccess = () => done())),
  );
  await player.open(`${MAZE}0`);
  await player.walk(wayOut(`${MAZE}0`));
  await expect.poll(async () => Object.keys(await player.stored()).join()).not.toContain(":record:");
  await page.waitForTimeout(1500);
  await player.visit("#/records");
  await player.reload();
  await expect(player.figure("won")).toHaveText("2");
});

test("paper is light in the dark theme", async ({ player, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.visit("#/help/mines");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("color", "rgb(31, 39, 51)");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a paused board only resumes it", async ({ player, page }) => {
    await player.open("#/mines?seed=5&start=4,4");
    await player.button("Flag").tap();
    await player.tap([0, 0]);
    await player.button("Pause").tap();
    const { x, y } = await player.spot([8, 0]);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
    await player.sees("state", "playing");
    await player.sees("flags", 1);
  });

  test("a second tap on Undo is another undo", async ({ player, page }) => {
    await player.open("#/hunt?mode=heist&stage=7");
    const { x, y } = await middleOf(player.button("Undo"));
    for (const dir of ["Wait", "Wait"]) await player.button(dir).tap();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x, y);
    await expect(player.figure("moves")).toHaveText("0");
  });

  test("the home page fits without scrolling", async ({ player, page }) => {
    for (const [width, height] of [
      [390, 844],
      [390, 664],
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await player.visit("#/");
      expect(
        await page.evaluate(() => document.documentElement.scrollHeight),
        `${width}×${height}`,
      ).toBeLessThanOrEqual(height);
    }
  });
});
