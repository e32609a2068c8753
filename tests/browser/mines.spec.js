import { cellsOf, rowsOf } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const LINK = "#/mines?w=9&h=9&mines=10&layout=noguess&seed=7";
/** The middle cell is a 2. */
const CHORDS = "*.*.\n....\n...*";

for (const [by, options] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  test.describe(`by ${by}`, () => {
    test.use(options);

    test("a game is won from the first cell, and an enthusiast can turn the figures on", async ({ player, page }) => {
      await player.open(LINK);
      await player[by]([4, 4]);
      await expect(page).toHaveURL(/start=4,4$/);
      for (const cell of cellsOf(rowsOf(LINK), ".")) await player[by](cell);
      await player.sees("state", "won");
      await player.sees("flags", 10);
      await expect(page.locator(".hero")).toHaveText(/^\d+:\d\d\.\d\d$/);
      await expect(player.figure("efficiency")).toBeHidden();
      await player.menu("Settings");
      await page.getByLabel("3BV/s and efficiency").check();
      await player.button("Close").click();
      await expect(player.figure("3BV")).toHaveText(/^(\d+)\/\1$/);
      await expect(player.figure("efficiency")).toHaveText(/^\d+%$/);
    });
  });
}

test("is played by the keyboard alone", async ({ player, page }) => {
  await player.openText("*..\n...");
  await player.sees("at", "1,1");
  for (const key of ["Space", "w", "a", "f"]) await page.keyboard.press(key);
  await expect(player.status).toContainText("column 1, row 1: flagged");
  await expect(player.figure("mines left")).toHaveText("0");
  await player.sees("state", "playing");
  for (const key of ["s", "d", "Space"]) await page.keyboard.press(key);
  await player.sees("state", "won");
  await page.keyboard.press("F2");
  await player.sees("open", 0);
});

test("a link with a first cell opens it, and the clock waits", async ({ player }) => {
  await player.open(`${LINK}&start=3,3`);
  expect([await player.read("state"), Number(await player.read("open")) >= 9]).toEqual(["ready", true]);
});

test("every mine count on 5×5 starts at once or names the range", async ({ player, page }) => {
  for (const [layout, most] of [
    ["classic", 24],
    ["opening", 16],
    ["noguess", 16],
  ]) {
    for (const mines of ["0", "-1", "17", "25", "99", ""]) {
      await player.visit("#/saves");
      await player.visit(`#/mines?w=5&h=5&mines=${mines}&layout=${layout}&seed=1`);
      if (mines === "17" && layout === "classic") await player.sees("state", "ready");
      else
        await expect(player.alert).toContainText(
          `mines=${mines} in the link) must be a whole number from 1 to ${most}.`,
        );
    }
  }
  await player.open(LINK);
  await player.button("Beginner · No guessing").click();
  await player.choice("Level", "Custom").check();
  await page.getByLabel("Mines", { exact: true }).fill("");
  await expect(player.alert).toHaveText("Mines must be a whole number from 1 to 72.");
  await player.choice("Level", "Expert").check();
  await player.button("Start").click();
  await expect(page).toHaveURL(/w=30&h=16&mines=99&layout=noguess/);
});

test("the first cell is safe after a flag, a save and a load", async ({ player }) => {
  await player.open("#/mines?w=5&h=5&mines=23&layout=classic&seed=1");
  await player.click([0, 0], "right");
  await player.saveAs("early");
  await player.visit("#/saves");
  await player.reload();
  await player.slot("early").getByRole("button", { name: "Load", exact: true }).click();
  await player.button("Resume").click();
  await player.click([2, 2]);
  await player.sees("open", 1);
  expect((await player.boardText()).match(/\*/g)).toHaveLength(23);
});

test("the largest board with one mine opens and wins", async ({ player, page }) => {
  await player.open("#/mines?w=255&h=255&mines=1&layout=opening&seed=1");
  await page.keyboard.press("Space");
  await player.sees("state", "won");
});

for (const [flags, open, state] of [
  [[[0, 0]], 1, "playing"],
  [
    [
      [0, 0],
      [2, 0],
      [1, 0],
    ],
    1,
    "playing",
  ],
  [
    [
      [0, 0],
      [2, 0],
    ],
    7,
    "playing",
  ],
  [
    [
      [0, 0],
      [1, 0],
    ],
    1,
    "lost",
  ],
]) {
  test(`chording a 2 with flags on ${flags.join(" ")} leaves ${open} open and ${state}`, async ({ player }) => {
    await player.openText(CHORDS);
    await player.click([1, 1]);
    for (const flag of flags) await player.click(flag, "right");
    await player.click([1, 1], "middle");
    await player.sees("open", open);
    await player.sees("state", state);
  });
}

test("a middle click does not paste what was last selected", async ({ player, page }) => {
  await player.visit("#/help/mines");
  await page.getByRole("listitem").first().click({ clickCount: 3 });
  await player.openText(CHORDS);
  await page.evaluate(() => addEventListener("paste", () => (window.wasPasted = true)));
  await player.click([1, 1]);
  await player.click([1, 1], "middle");
  await player.frame();
  expect([await page.evaluate(() => window.wasPasted), await player.read("state")]).toEqual([undefined, "playing"]);
});

for (const order of [
  ["left", "right"],
  ["right", "left"],
]) {
  test(`flag, hold, slide and click, releasing ${order[0]} first, is one chord`, async ({ player, page }) => {
    await player.openText(CHORDS);
    await player.click([1, 1]);
    await player.click([0, 0], "right");
    await player.hover([2, 0]);
    await page.mouse.down({ button: "right" });
    await player.sees("flags", 2);
    await player.hover([1, 1]);
    await page.mouse.down();
    await page.mouse.up({ button: order[0] });
    await player.hover([3, 2]);
    await page.mouse.up({ button: order[1] });
    expect([await player.read("open"), await player.read("flags"), await player.read("state")]).toEqual([
      "7",
      "2",
      "playing",
    ]);
  });
}

test("a press shows, opens where it is released, and is cancelled off the board", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.openText(CHORDS);
  const rest = await player.picture();
  await player.hover([0, 0]);
  await page.mouse.down();
  expect(await player.picture()).not.toBe(rest);
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await player.sees("state", "ready");

  await player.hover([0, 0]);
  await page.mouse.down();
  await player.hover([1, 1]);
  await page.mouse.up();
  await player.sees("open", 1);
  const opened = await player.picture();
  await page.mouse.down({ button: "right" });
  expect(await player.picture()).not.toBe(opened);
  await page.mouse.up({ button: "right" });
  expect(await player.picture()).toBe(opened);
});

test("hints alone win a no-guess game", async ({ player, page }) => {
  await player.open("#/mines?w=9&h=9&mines=22&seed=3&start=4,4");
  const reasons = new Set();
  while ((await player.read("state")) !== "won") {
    await player.button("Hint").click();
    await expect(player.button("Next step")).toBeVisible();
    while (await player.button("Next step").isVisible()) {
      reasons.add(/already touches|touches only|share/.exec(await player.status.textContent())?.[0]);
      await page.keyboard.press("h");
      await player.frame();
    }
    await expect(player.status).toContainText("So this cell");
    await page.keyboard.press((await player.status.textContent()).includes("is safe") ? "Space" : "f");
  }
  expect([...reasons]).toEqual(expect.arrayContaining(["already touches", "touches only", "share"]));
});

for (const [board, opened, fatal, verdict] of [
  [".*..", [[0, 0]], [1, 0], "The numbers showed that was a mine."],
  [
    "...*\n*...",
    [
      [0, 0],
      [1, 0],
    ],
    [0, 1],
    "You didn't need to guess: this cell (column 3, row 2) was safe.",
  ],
  [".*..\n...*", [[0, 0]], [1, 0], "You had to guess, but this cell (column 3, row 1) was safer: 25% against 33.3%."],
]) {
  test(`a loss is judged: ${verdict}`, async ({ player, page }) => {
    await player.openText(board);
    for (const cell of [...opened, fatal]) await player.click(cell);
    await player.sees("state", "lost");
    await expect(player.status).toContainText(verdict);
    await player.button("Undo").click();
    await player.sees("state", "playing");
    for (const cell of cellsOf(board.split("\n"), ".")) await player.click(cell);
    await player.sees("state", "won");
    await expect(page.getByText("You had help")).toBeVisible();
  });
}

test("the odds and the best guess are exact", async ({ player }) => {
  await player.openText(".*..\n...*");
  await player.click([0, 0]);
  await player.menu("Show the odds");
  await player.walk(["Down"]);
  await expect(player.status).toContainText(/chance of being a mine.*Risk 33\.3%/);
  await player.button("Hint").click();
  await expect(player.status).toContainText("have to guess");
  await player.button("Next step").click();
  await expect(player.status).toContainText("25% risk");
});

test("autoplay steps, speeds up and wins", async ({ player, page }) => {
  await player.open("#/mines?w=16&h=16&mines=40&seed=7");
  await player.menu("Autoplay");
  await player.sees("open", /^[1-9]/);
  await page.locator(".playback").getByRole("button", { name: "Pause" }).click();
  const progress = async () => Number(await player.read("open")) + Number(await player.read("flags"));
  const before = await progress();
  await player.button("Step").click();
  await expect.poll(progress).toBeGreaterThan(before);
  await page.getByLabel("Speed").selectOption("64");
  await player.button("Play").click();
  await player.sees("state", "won");
});

test("slow work shows and can be cancelled, and an impossible board offers a classic one", async ({ player, page }) => {
  await page.route("**/worker_bg.wasm", () => {});
  await player.open("#/mines?w=6&h=2&mines=3&seed=1");
  await player.click([0, 0]);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.button("Cancel").click();
  await expect(player.status).toContainText("Cancelled");

  await page.unroute("**/worker_bg.wasm");
  await player.click([0, 0]);
  await player.button("Play it classic").click();
  await expect(page).toHaveURL(/layout=classic/);
});
