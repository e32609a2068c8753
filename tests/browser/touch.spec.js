import { CORRIDOR } from "./support/boards.js";
import { PHONE, expect, middleOf, test } from "./support/player.js";

const FIELD = "*.*.\n....\n...*";
const shift = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });

test.use(PHONE);

for (const [system, sendsMenu] of [
  ["Android", true],
  ["iOS", false],
]) {
  test(`a long press as on ${system} sets one flag, with a cue around the finger`, async ({ player }) => {
    await player.openText(FIELD);
    const spot = await player.spot([1, 1]);
    // The ring is wider than a fingertip, so it changes pixels well away from the cell.
    const aside = () =>
      player.board.locator("canvas").evaluate((canvas, { x, y }) => {
        const top = canvas.getBoundingClientRect().top;
        return canvas
          .getContext("2d")
          .getImageData(2 * (x + 34), 2 * (y - top), 80, 1)
          .data.join();
      }, spot);
    const before = await aside();
    await player.touch(
      spot,
      () => expect.poll(aside, { intervals: [10] }).not.toBe(before),
      () => player.sees("flags", 1),
      async () => {
        if (sendsMenu) await player.board.dispatchEvent("contextmenu");
      },
      500,
    );
    expect([await player.read("flags"), await player.read("open")]).toEqual(["1", "0"]);
  });
}

test("the long-press time is adjustable, and the switch swaps tap and press", async ({ player, page }) => {
  await page.clock.install();
  await player.openText(FIELD);
  await player.menu("Settings");
  await page.getByLabel("Long press").selectOption("0.8 s");
  await player.button("Close").tap();
  await player.button("Flag").tap();
  await player.stopTime();
  await player.touch(await player.spot([0, 0]), () => page.clock.runFor(700));
  await player.sees("flags", 1);
  await player.touch(await player.spot([1, 1]), () => page.clock.runFor(900));
  await player.sees("open", 1);
});

test("a slide or a pinch opens nothing, but a wobbly tap does", async ({ player, page }) => {
  await page.clock.install();
  await player.openText(FIELD);
  await player.stopTime();
  const spot = await player.spot([1, 1]);
  await player.touch(spot, shift(spot, 30), shift(spot, 60));
  const size = async () => Number((await player.read("view")).split(",")[2]);
  const before = await size();
  await player.touch([spot, shift(spot, 60)], [shift(spot, -20), shift(spot, 80)]);
  expect([await player.read("open"), await player.read("flags"), (await size()) > before]).toEqual(["0", "0", true]);
  const again = await player.spot([1, 1]);
  await player.touch(again, shift(again, 3));
  await player.sees("open", 1);
});

test("six quick taps are six steps, and a finger slides between buttons", async ({ player, page }) => {
  await page.clock.install();
  await player.openText(CORRIDOR);
  await player.stopTime();
  const [right, left] = [await middleOf(player.button("Right")), await middleOf(player.button("Left"))];
  for (let tap = 0; tap < 6; tap++) await player.touch(right);
  await player.sees("at", "6,1");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await player.touch(
    right,
    () => page.clock.runFor(200),
    () => player.sees("at", "8,1"),
    left,
    () => player.sees("at", "7,1"),
  );
  await page.clock.runFor(1000);
  await player.sees("at", "7,1");
});

test("a swipe runs in the maze and steps in the hunt", async ({ player }) => {
  for (const [board, at] of [
    ["#####\nS   #\n### #\n#   #\n# # #\n# # E\n#####", "3,3"],
    ["400\n003", "1,0"],
  ]) {
    await player.openText(board);
    const start = shift(await middleOf(player.board), 0, 100);
    await player.touch(start, shift(start, 30), shift(start, 70));
    await player.sees("at", at);
  }
});

test("Expert on a small phone has large cells, and every corner can be reached", async ({ player, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("#/mines?w=30&h=16&mines=99&seed=1");
  expect(Number((await player.read("view")).split(",")[2])).toBeGreaterThanOrEqual(24);
  await player.button("Flag").tap();
  const middle = await middleOf(player.board);
  for (const [index, [x, y]] of [
    [0, 0],
    [29, 0],
    [29, 15],
    [0, 15],
  ].entries()) {
    for (let drag = 0; drag < 6; drag++) await player.touch(middle, shift(middle, y ? -150 : 150, x ? -100 : 100));
    await player.tap([x, y]);
    await player.sees("at", [x, y]);
    await player.sees("flags", index + 1);
  }
  await player.button("Fit the board").tap();
  expect(Number((await player.read("view")).split(",")[2])).toBeLessThanOrEqual(14);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [820, 1180],
]) {
  test(`at ${width}×${height} every button is large enough and in view, and nothing scrolls`, async ({
    player,
    page,
  }) => {
    for (const link of [
      "#/maze",
      "#/hunt?w=13&h=15&mode=turns&seed=1",
      "#/mines",
      "#/maze?journey=19",
      "#/hunt?mode=expedition",
    ]) {
      await player.open(link);
      await page.setViewportSize({ width, height });
      await player.frame();
      const faults = await page.locator("button:visible, a:visible").evaluateAll((buttons) =>
        buttons.flatMap((button) => {
          const box = button.getBoundingClientRect();
          const isLarge = Math.min(box.width, box.height) >= (button.closest(".pad") && innerHeight > 800 ? 56 : 44);
          const isOnTop = button.contains(document.elementFromPoint(box.left + box.width / 2, box.bottom - 2));
          return isLarge && isOnTop && box.left >= 0 && box.right <= innerWidth ? [] : [button.outerHTML];
        }),
      );
      expect(faults).toEqual([]);
      expect(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
      ).toEqual([width, height]);
      expect((await player.board.boundingBox()).height).toBeGreaterThan(height * 0.4);
    }
  });
}

test("the direction buttons move to the left hand", async ({ player, page }) => {
  await player.open("#/maze");
  await player.menu("Settings");
  await page.getByLabel("Direction buttons").selectOption("Left-handed");
  await player.button("Close").tap();
  for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(size);
    expect((await middleOf(player.button("Down"))).x).toBeLessThan(140);
  }
});

test("sound is muted from the menu, and a flag vibrates", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => window.felt.push("buzz");
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (start, tone, times) => (window.felt.push("tone"), Reflect.apply(start, tone, times)),
    });
  });
  await player.openText(FIELD);
  await player.menu("Mute");
  await page.keyboard.press("Escape");
  await player.button("Flag").tap();
  await player.tap([0, 0]);
  expect(await page.evaluate(() => window.felt.splice(0))).toEqual(["buzz"]);
  await player.menu("Settings");
  await page.getByLabel("Sound").check();
  await page.getByLabel("Vibration").uncheck();
  await player.button("Close").tap();
  await player.tap([2, 0]);
  expect(await page.evaluate(() => window.felt)).toEqual(["tone", "tone"]);
});
