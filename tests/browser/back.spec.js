import { expect, test, PHONE } from "./support/player.js";

const home = (page) => page.getByRole("region", { name: "Today" });
const play = (page, game) =>
  page
    .getByRole("region", { name: game })
    .getByRole("link", { name: /^(Play|Continue)$/ })
    .click();

test("Back and Forward never replace a game", async ({ player, page }) => {
  await player.open("#/maze?w=11&h=11&seed=1");
  await player.visit("#/");
  await player.open("#/maze?w=13&h=13&seed=2");
  await player.walk(["Right"]);
  for (const [travel, landmark] of [
    ["goBack", home(page)],
    ["goBack", player.board],
    ["goForward", home(page)],
    ["goForward", player.board],
  ]) {
    await page[travel]();
    await expect(landmark).toBeVisible();
  }
  await expect(player.board).toHaveAccessibleName(/13 by 13/);
  await player.sees("at", "1,1");
});

test("Back from another site does not replace the game either", async ({ player, page }) => {
  await player.open("#/maze?w=11&h=11&seed=1");
  await player.open("#/maze?w=13&h=13&seed=2");
  await player.walk(["Right"]);
  await page.goto("about:blank");
  // A script that called `history.go` could be destroyed before it had answered.
  const { entries, currentIndex } = await player.devtools("Page.getNavigationHistory");
  await player.devtools("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 2].id });
  await expect(player.board).toHaveAccessibleName(/13 by 13/);
  await player.sees("at", "1,1");
});

test("Back closes a dialog or the lab, and then leaves the game", async ({ player, page }) => {
  await player.visit("#/");
  await play(page, "Maze");
  await page.getByRole("link", { name: "Free play" }).click();
  for (const entry of ["Save or load", "Algorithm lab"]) {
    await player.menu(entry);
    await page.goBack();
    await expect(player.board).toBeFocused();
  }
  await player.menu("Settings");
  await player.button("Close").click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/journey$/);
});

for (const options of [PHONE, {}]) {
  test.describe(`on a ${options.isMobile ? "phone" : "desktop"}`, () => {
    test.use(options);

    test("going up five times does not grow the history", async ({ player, page }) => {
      await player.visit("#/");
      const length = await page.evaluate(() => history.length);
      for (let trip = 0; trip < 5; trip++) {
        await play(page, "Minesweeper");
        await page.getByRole("link", { name: "Home", exact: true }).click();
        await expect(page).toHaveURL(/#\/$/);
      }
      expect(await page.evaluate(() => history.length)).toBe(length + 1);
    });
  });
}
