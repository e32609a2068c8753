import { CORRIDOR, wayToTreasure } from "./support/boards.js";
import { expect, test } from "./support/player.js";

const fire = (player, type, init) =>
  player.board.evaluate(
    (board, [type, init]) => board.dispatchEvent(new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init })),
    [type, init],
  );

test.describe("in a corridor", () => {
  test.beforeEach(async ({ player, page }) => {
    await page.clock.install();
    await player.openText(CORRIDOR);
    await player.stopTime();
  });

  test("keys move on any layout and under an input method", async ({ player }) => {
    const keys = [
      ["KeyD", "e"],
      ["KeyD", "D"],
      ["KeyD", "Process"],
      ["", "ArrowRight"],
    ];
    for (const [index, [code, key]] of keys.entries()) {
      for (const type of ["keydown", "keyup"]) await fire(player, type, { code, key });
      await player.sees("at", [index + 1, 1]);
    }
  });

  for (const [held, repeats, steps] of [
    [100, false, 1],
    [2000, false, 24],
    [2000, true, 24],
  ]) {
    test(`a key held ${held} ms ${repeats ? "with" : "without"} system repeats walks ${steps}`, async ({
      player,
      page,
    }) => {
      await page.keyboard.down("d");
      for (let time = 0; time < held; time += 50) {
        await page.clock.runFor(50);
        if (repeats) await page.keyboard.down("d");
      }
      await page.keyboard.up("d");
      await page.clock.runFor(1000);
      await player.sees("at", [steps, 1]);
    });
  }

  test("losing the focus stops the player", async ({ player, page }) => {
    await page.keyboard.down("d");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.clock.runFor(2000);
    await player.sees("at", "1,1");
  });

  test("browser shortcuts are left to the browser", async ({ player }) => {
    const shortcuts = [..."RSDF"].flatMap((key) =>
      ["ctrlKey", "metaKey"].map((held) => ({ code: `Key${key}`, key, [held]: true })),
    );
    for (const init of [...shortcuts, { code: "ArrowLeft", key: "ArrowLeft", altKey: true }]) {
      expect(await fire(player, "keydown", init)).toBe(true);
    }
    await player.sees("state", "ready");
  });

  test("typing a Chinese name neither moves nor submits early", async ({ player, page }) => {
    await player.menu("Save or load");
    for (const [spelling, code, text] of [
      ["cun", "Space", "存"],
      ["dang", "Enter", "档"],
    ]) {
      await player.devtools("Input.imeSetComposition", { text: spelling, selectionStart: 3, selectionEnd: 3 });
      for (const key of ["KeyD", code]) {
        await player.devtools("Input.dispatchKeyEvent", {
          type: "rawKeyDown",
          key: "Process",
          code: key,
          windowsVirtualKeyCode: 229,
        });
      }
      await player.devtools("Input.insertText", { text });
    }
    await expect(page.getByLabel("Name")).toHaveValue("存档");
    await page.keyboard.press("Enter");
    await expect(player.status).toContainText("Saved as “存档”");
    await player.sees("at", "0,1");
  });

  for (const key of ["r", "F2"]) {
    test(`a stray ${key} can be undone`, async ({ player, page }) => {
      await player.walk(["Right", "Right"]);
      await page.keyboard.press(key);
      await player.sees("at", "0,1");
      await player.button("Undo").click();
      await player.sees("at", "2,1");
    });
  }

  test("moving the system clock does not change the time played", async ({ player, page }) => {
    await player.walk(["Right"]);
    for (const hours of [8, -16]) {
      await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + hours * 3_600_000);
      await page.clock.runFor(2010);
    }
    await expect(player.figure("time")).toHaveText("0:04");
  });
});

test("a hidden tab pauses a hunt, with the enemies unmoved", async ({ player, page }) => {
  await page.clock.install();
  await player.openText("400100000\n003102020\n000100000\nhard");
  await player.stopTime();
  await player.walk(["Right"]);
  await page.clock.runFor(10_010);
  await player.setHidden(true);
  const before = await player.boardText();
  await page.clock.runFor(60_000);
  await player.setHidden(false);
  await player.sees("state", "paused");
  await expect(player.figure("time")).toHaveText("0:10");
  expect(await player.boardText()).toBe(before);
  await player.walk(["Down"]);
  await player.sees("at", "1,1");
});

test("the click that resumes opens nothing", async ({ player }) => {
  await player.openText("*.*.\n....");
  await player.click([1, 0]);
  await player.setHidden(true);
  await player.setHidden(false);
  await player.click([0, 0]);
  await player.sees("state", "playing");
  await player.sees("open", 1);
});

test("enemies end on the same cells at any frame rate", async ({ player, page }) => {
  const link = "#/hunt?w=25&h=25&level=easy&seed=7";
  await page.clock.install();
  await player.open(link);
  await player.stopTime();
  const boards = new Set();
  for (const frames of [30, 60, 144]) {
    await page.evaluate((frames) => (window.requestAnimationFrame = (draw) => setTimeout(draw, 1000 / frames)), frames);
    await player.menu("Restart this board");
    await player.walk(wayToTreasure(link).slice(0, 1));
    await page.clock.runFor(3500);
    boards.add(await player.boardText());
  }
  expect(boards.size).toBe(1);
  await player.menu("Restart this board");
  await player.walk(wayToTreasure(link).slice(0, 1));
  expect(boards.has(await player.boardText())).toBe(false);
});

test("no frames run while nothing moves, though the clock does", async ({ player, page }) => {
  await player.openText(CORRIDOR);
  await player.walk(["Right"]);
  await expect(player.figure("time")).toHaveText("0:01");
  await page.evaluate(() => (window.requestAnimationFrame = () => (window.wasAsked = true)));
  await expect(player.figure("time")).toHaveText("0:03");
  expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
});
