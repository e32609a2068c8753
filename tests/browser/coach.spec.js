// The coach, the fewest clicks, and the settings for enthusiasts.

import { expect, test } from "./support/player.js";

/** Its top left corner opens three columns. The mines at 3,0 and 3,3 can then be told from the numbers. */
const FIELD = ["...*..", "......", ".....*", "...*.."].join("\n");
/** The 1 at 1,1 is the only number to open, and its mine is at 0,0. */
const CORNER = ["*..", "...", "..*"].join("\n");

async function set(player, change) {
  await player.menu("Settings");
  await change(player.dialog);
  await player.page.keyboard.press("Escape");
  await expect(player.dialog).toBeHidden();
  if ((await player.read("state")) === "paused") await player.page.keyboard.press("p");
}

test("a lost game leads through the coach to its puzzle, and a failed puzzle comes back turned", async ({
  player,
  page,
}) => {
  await player.openText(FIELD);
  await player.click([0, 0]);
  await player.click([3, 0]);
  await player.sees("state", "lost");
  await player.menu("Coach");
  await expect(page.getByRole("main")).toContainText("Play 9 more games");
  await expect(page.getByRole("heading", { name: "1 puzzle from your own games" })).toBeVisible();
  await page.getByRole("link", { name: "Start" }).click();
  await player.sees("view", /,/);
  await player.click([3, 0]);
  await expect(player.status).toContainText("mine");
  await player.reload();
  await player.sees("view", /,/);
  await player.click([3, 1]);
  await player.button("Back to the coach").click();
  await expect(page.getByRole("main")).toContainText("Play 9 more games");
  await expect(page.getByRole("link", { name: "Start" })).toBeHidden();

  await page.clock.setFixedTime(Date.now() + 24 * 3600_000);
  await player.reload();
  await page.getByRole("link", { name: "Start" }).click();
  await player.sees("view", /,/);
  await player.click([2, 1]);
  await expect(player.button("Back to the coach")).toBeVisible();
});

test("several replays are added at once, and a file that is none is named", async ({ player, page }) => {
  const files = [{ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from(FIELD) }];
  for (const field of [FIELD, CORNER]) {
    await player.openText(field);
    await player.click([1, 1]);
    await player.click(field === FIELD ? [3, 0] : [0, 0]);
    await player.button("Review").click();
    files.push({
      name: "review.json",
      mimeType: "application/json",
      buffer: await player.download(() => player.button("Download").click()),
    });
  }
  await player.visit("#/coach");
  await expect(page.getByRole("main")).toContainText("Play 8 more games");
  await page.getByLabel("Add replays").setInputFiles(files);
  await expect(page.getByRole("main")).toContainText("Play 6 more games");
  await expect(player.alert).toHaveText("notes.txt wasn't added. Only its board can be read, and not its moves.");
});

test("a review counts the clicks, and plays the shortest way", async ({ player }) => {
  await player.openText(CORNER);
  for (const cell of [
    [1, 1],
    [1, 0],
    [0, 1],
    [2, 0],
    [0, 2],
  ])
    await player.click(cell);
  await player.button("Review").click();
  await expect(player.figure("left clicks")).toHaveText("5");
  await expect(player.figure("fewest clicks found")).toHaveText("2");
  await expect(player.page.getByText("3 extra clicks here")).toBeVisible();
  await player.button("Watch the 2-click way").click();
  await player.sees("steps", 2);
  await player.sees("open", 7);
  await player.button("Back to your game").click();
  await player.sees("steps", 5);
});

test("the Classic skin has a live preview, a face that deals, and the figures on its result", async ({ player }) => {
  await player.open("#/mines?w=9&h=9&mines=10&layout=opening&seed=1");
  const modern = await player.picture();
  await set(player, async (dialog) => {
    const preview = () => dialog.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    for (const change of [
      () => dialog.getByLabel("Look").selectOption("classic"),
      () => dialog.getByLabel("Dim finished").check(),
    ]) {
      const before = await preview();
      await change();
      await expect.poll(preview).not.toBe(before);
    }
  });
  expect(await player.picture()).not.toBe(modern);
  await player.click([4, 4]);
  await player.sees("state", "playing");
  await player.button("New board").click();
  await player.sees("open", 0);
  await player.openText("*.");
  await player.click([1, 0]);
  await expect(player.figure("efficiency")).toHaveText("100%");
});

test("chosen keys act on the cell under the mouse", async ({ player, page }) => {
  await player.openText(FIELD);
  await set(player, async (dialog) => {
    await dialog.getByLabel("Keys act on the cell under the mouse").check();
    await dialog.getByRole("combobox", { name: "Key to flag" }).selectOption("D");
  });
  for (const [cell, key] of [
    [[2, 0], "z"],
    [[3, 0], "d"],
  ]) {
    await player.hover(cell);
    await page.keyboard.press(key);
  }
  await player.sees("open", 1);
  await player.sees("flags", 1);
  await player.hover([2, 0]);
  await page.keyboard.press("c");
  await player.sees("open", 13);
});

test("a click on a full number flags its mines, and that game sets no efficiency best", async ({ player, page }) => {
  await player.openText("..*.");
  await set(player, (dialog) => dialog.getByLabel("Click a number to flag").check());
  await player.click([0, 0]);
  await player.click([1, 0]);
  await player.sees("flags", 1);
  await player.click([3, 0]);
  await player.sees("state", "won");
  await player.visit("#/records");
  await expect(page.getByText("best 3BV/s")).toBeAttached();
  await expect(page.getByText("best efficiency")).not.toBeAttached();
});

for (const [mode, afterClick, afterBoth] of [
  ["click", 13, 13],
  ["both", 1, 13],
  ["never", 1, 1],
]) {
  test(`chording set to ${mode}`, async ({ player }) => {
    await player.openText(FIELD);
    await set(player, (dialog) => dialog.getByRole("combobox", { name: "Chord a number" }).selectOption(mode));
    await player.click([2, 0]);
    await player.click([3, 0], "right");
    await player.click([2, 0]);
    await player.sees("open", afterClick);
    await player.click([2, 0], "middle");
    await player.sees("open", afterBoth);
  });
}
