import { expect, test } from "./support/player.js";

const canvasOf = (player) => player.board.locator("canvas");
const backing = (player) => canvasOf(player).evaluate(({ width, height }) => ({ width, height }));

/** How many colours a line through the middle of a row of closed cells has, and whether every cell's are alike. */
async function crossSection(player, ratio) {
  const [left, top, size] = (await player.read("view")).split(",").map((length) => Math.round(length * ratio));
  return canvasOf(player).evaluate(
    (canvas, [left, top, size]) => {
      const cell = (x) =>
        new Uint32Array(canvas.getContext("2d").getImageData(left + x * size, top + (size >> 1), size, 1).data.buffer);
      return { colours: new Set(cell(1)).size, kinds: new Set([1, 2, 3, 28].map((x) => cell(x).join())).size };
    },
    [left, top, size],
  );
}

for (const ratio of [1, 1.25, 1.5, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test("the board is sharp and seamless, and its last cell is hit", async ({ player }) => {
      await player.open("#/mines?w=30&h=16&mines=99&seed=1");
      const box = await player.board.boundingBox();
      expect(await backing(player)).toEqual({
        width: Math.round(box.width * ratio),
        height: Math.round(box.height * ratio),
      });
      expect(await crossSection(player, ratio)).toEqual({ colours: 2, kinds: 1 });
      await player.click([29.45, 15.45], "right");
      await player.sees("at", "29,15");
    });
  });
}

test("browser zoom mid-game keeps it sharp", async ({ player }) => {
  await player.open("#/mines?w=30&h=16&mines=99&seed=1");
  await player.devtools("Emulation.setDeviceMetricsOverride", {
    width: 1024,
    height: 640,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  await expect.poll(async () => (await backing(player)).width).toBe((1024 - 32) * 1.25);
  expect(await crossSection(player, 1.25)).toEqual({ colours: 2, kinds: 1 });
});

test.describe("on a huge sharp screen", () => {
  test.use({ deviceScaleFactor: 3, viewport: { width: 2000, height: 1400 } });

  test("the largest board at the greatest zoom fits an old phone's canvas limit", async ({ player, page }) => {
    await player.open("#/maze?w=1025&h=1025&level=natural&seed=1");
    for (let press = 0; press < 7; press++) await page.keyboard.press("+");
    await player.sees("view", /,9[56](\.\d+)?$/);
    const { width, height } = await backing(player);
    expect(width * height).toBeLessThanOrEqual(4096 * 4096);
  });
});

/** How many colour values change when the canvas is painted afresh. */
async function differenceFromWholePainting(player) {
  const pixels = () =>
    canvasOf(player).evaluate((canvas) => {
      const [before, now] = [
        window.pixels,
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data,
      ];
      window.pixels = now;
      // Smoothed edges may round differently under a clip.
      return before && now.filter((value, index) => Math.abs(value - before[index]) > 64).length;
    });
  await pixels();
  await canvasOf(player).dispatchEvent("contextrestored");
  await player.frame();
  return pixels();
}

test("a pan moves what is drawn, and leaves the same picture as painting it all", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...sides) {
      window.rectangles = (window.rectangles ?? 0) + 1;
      fillRect.apply(this, sides);
    };
  });
  const rectangles = () => page.evaluate(() => [window.rectangles, (window.rectangles = 0)][0]);
  await page.setViewportSize({ width: 900, height: 640 });
  for (const link of [
    "#/maze?w=301&h=301&seed=1",
    "#/hunt?w=50&h=50&seed=7&mode=turns",
    "#/mines?w=99&h=99&mines=1500&seed=1&start=50,50",
  ]) {
    await player.open(link);
    await page.keyboard.down("Shift");
    await page.mouse.move(450, 400);
    await page.mouse.down();
    await page.mouse.move(333, 321, { steps: 5 });
    await player.frame();
    await rectangles();
    await page.mouse.move(340, 326);
    await player.frame();
    const forThePan = await rectangles();
    await page.mouse.up();
    await page.keyboard.up("Shift");
    expect(await differenceFromWholePainting(player), link).toBe(0);
    expect(forThePan, link).toBeLessThan((await rectangles()) / 2);
  }
});

test("painting only what changed leaves the same picture as painting it all", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const link of [
    "#/maze?seed=1&fog=1",
    "#/hunt?seed=7&mode=turns",
    "#/mines?w=16&h=16&mines=40&seed=1&start=8,8",
  ]) {
    await player.open(link);
    for (const key of ["d", "d", "s", "f", "h", "h", "w", "a", "Space", "d", "s"]) {
      await page.keyboard.press(key);
      await player.frame();
    }
    expect(await differenceFromWholePainting(player), link).toBe(0);
  }
});

test("it redraws unprompted after losing its context or its size", async ({ player }) => {
  await player.open("#/maze?seed=1");
  const picture = await player.picture();
  await canvasOf(player).evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect(await player.picture()).toBe(picture);

  for (const display of ["none", ""]) {
    await player.board.evaluate((board, display) => (board.style.display = display), display);
    await player.frame();
  }
  expect(await player.picture()).toBe(picture);
});
