import { readFile } from "node:fs/promises";
import { cellsOf, rowsOf, wayOut } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const MAZE = "#/maze?w=11&h=11&level=natural&seed=1";
const MINES = "#/mines?w=9&h=9&mines=10&layout=opening&start=4,4&seed=1";

const GAMES = {
  maze: {
    async play(player) {
      await player.open(MAZE);
      await player.walk(["Right", "Left", ...wayOut(MAZE)]);
    },
    moment: /Wrong turn: 2 steps/,
  },
  hunt: {
    async play(player) {
      await player.openText("00000\n40203\n00000");
      await player.walk(["Right", "Right"]);
    },
    moment: /last moment with an escape/,
  },
  mines: {
    async play(player) {
      await player.open(MINES);
      const [first, second] = cellsOf(rowsOf(MINES), "*");
      await player.click(first, "right");
      await player.click(second);
    },
    moment: /guess|Mistake|mine/,
  },
};

for (const [name, { play, moment }] of Object.entries(GAMES)) {
  test(`a game of ${name} is reviewed, scrubbed, reloaded and tried again`, async ({ player, page }) => {
    await play(player);
    const end = await player.read("at");
    await player.button("Review").click();
    await player.sees("state", "review");
    await player.sees("step", 0);
    const steps = Number(await player.read("steps"));

    await page.keyboard.press("End");
    await player.sees("step", steps);
    await player.sees("at", end);
    await page.getByLabel("Timeline").fill("0");
    await player.sees("step", 0);
    await page.getByRole("button", { name: moment }).click();
    await expect(page.locator("[aria-current=step]")).toContainText(moment);
    const step = await player.read("step");

    await player.reload();
    await player.sees("step", step);
    await player.button("Play").click();
    await player.sees("step", steps);
    await player.button("Try from here").click();
    await player.sees("state", "ready");
    await expect(player.button("Practice")).toBeVisible();

    await player.visit("#/records");
    await expect(player.figure("played")).toHaveText("1");
    await player.button("Review").last().click();
    await player.sees("steps", steps);
  });
}

test("a run is raced, starred and downloaded", async ({ player, page }) => {
  await GAMES.maze.play(player);
  await player.button("Review").click();
  await player.button("Star").click();
  const file = await player.download(() => player.button("Download").click());
  await player.button("Race this run").click();
  await player.walk(wayOut(MAZE));
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Your earlier run");
  await player.visit("#/records");
  await expect(page.getByRole("heading", { name: "Starred games" })).toBeVisible();
  await player.visit("#/");
  await player.chooseFile(file);
  await player.sees("state", "review");
});

test("a step shows its odds, and goes on to the analysis board", async ({ player }) => {
  await GAMES.mines.play(player);
  await player.button("Review").click();
  await player.button("Odds").click();
  await expect(player.status).toContainText("chance of being a mine");
  const open = await player.read("open");
  await player.button("Analyse").click();
  await expect(player.status).toContainText("Best move");
  await player.sees("open", open);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a position is entered by taps, and its address holds it", async ({ player, page }) => {
    await player.open("#/analyse");
    await player.tap([0, 0]);
    await player.tap([1, 0]);
    await expect(player.status).toContainText("Best move");
    await player.button("Show me why").click();
    await expect(player.status).toContainText("in the cells it shares");
    await player.button("8").click();
    await player.tap([0, 1]);
    await expect(player.status).toContainText("impossible");
    await player.button("Undo").click();
    await player.reload();
    await player.sees("open", 2);
    await page.getByLabel("Width").fill("3");
    await page.getByLabel("Width").press("Enter");
    await expect(player.board).toHaveAccessibleName(/3 by 9/);
    await player.paste("3x2x1\n1HH\nHFH");
    await player.sees("flags", 1);
    expect(String(await player.download(() => player.button("Download").click()))).toBe("3x2x1\n1HH\nHFH\n");
  });
});

test("a file that makes the replay reader panic gets a message, and the app goes on", async ({ player }) => {
  await player.visit("#/");
  await player.chooseFile(Buffer.from([3, 0, 0, 8, 8]));
  await expect(player.dialog.getByRole("alert")).toContainText("cut short or damaged");
  await player.paste("*.\n..");
  await player.button("Play").click();
  await player.sees("state", "ready");
});

const offlineTest = test.extend({ serviceWorkers: "allow" });

offlineTest("a real replay is reviewed offline, on first use", async ({ player, page, site }) => {
  test.skip(!process.env.REFERENCE_DATA, "the replays are among the reference data");
  const replay = await readFile(`${process.env.REFERENCE_DATA}/replays/intermediate.avf`);
  await player.visit("#/");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const isOffline of [true, false]) {
    site.isDown = isOffline;
    await player.visit("#/");
    await player.reload();
    await player.chooseFile(replay);
    await expect(player.figure("safe moves")).toHaveText("67");
    await expect(player.figure("needless guesses")).toHaveText("1");
  }
});
