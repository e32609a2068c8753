import { solution } from "./support/boards.js";
import { PHONE, expect, middleOf, test } from "./support/player.js";

const SECONDS_APART = 0.15;

/** The input events of the first or the second press. A finger never lands twice on the same spot. */
const PRESSES = {
  click: ({ x, y }, clickCount) => [
    ["Input.dispatchMouseEvent", { type: "mouseMoved", x, y }],
    ["Input.dispatchMouseEvent", { type: "mousePressed", x, y, button: "left", clickCount }],
    ["Input.dispatchMouseEvent", { type: "mouseReleased", x, y, button: "left", clickCount }],
  ],
  tap: ({ x, y }, count) => [
    ["Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 4 * (count - 1), y }] }],
    ["Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }],
  ],
};

/** The events state their own time, so that a busy machine cannot turn a double press into two single ones. */
async function twice(by, player, control) {
  const [spot, began] = [await middleOf(control), Date.now() / 1000];
  for (const count of [1, 2]) {
    for (const [method, event] of PRESSES[by](spot, count))
      await player.devtools(method, { ...event, timestamp: began + (count - 1) * SECONDS_APART });
    await player.frame();
  }
}

for (const [by, options] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  test.describe(`a double ${by}`, () => {
    test.use(options);

    test("on Delete deletes one save", async ({ player, page }) => {
      await player.open("#/maze?seed=1");
      for (const name of ["one", "two", "three"]) await player.saveAs(name);
      await player.visit("#/saves");
      const button = player.slot("three").getByRole("button", { name: "Delete" });
      await button.scrollIntoViewIfNeeded();
      await twice(by, player, button);
      await expect(page.getByRole("list").first().locator("b")).toHaveText(["two", "one"]);
      await expect(page.getByRole("list").last().locator("b")).toHaveText(["three"]);
    });

    test("on Overwrite, Close or Stop does nothing else", async ({ player, page }) => {
      await player.open("#/mines?w=30&h=30&mines=150&layout=opening&seed=1");
      await player.saveAs("mine");
      const address = page.url();
      await player.menu("Save or load");
      await twice(by, player, player.button("Overwrite"));
      await expect(player.status).toContainText("The old version is under Recent");
      await player.menu("Settings");
      await twice(by, player, player.button("Close"));
      expect([await player.read("open"), await player.read("flags"), page.url()]).toEqual(["0", "0", address]);
      await player.open("#/maze?seed=1");
      await player.menu("Solve");
      await twice(by, player, player.button("Stop"));
      await expect(page).toHaveURL(/seed=1$/);
    });

    test("on a link to a minefield digs no cell", async ({ player, page }) => {
      await player.visit("#/");
      const play = page.getByRole("region", { name: "Minesweeper" }).getByRole("link", { name: "Play", exact: true });
      // The board is dealt at once, and is large enough to lie under the pointer.
      await play.evaluate((link) => link.setAttribute("href", "#/mines?w=99&h=99&mines=2000&layout=classic&seed=1"));
      await play.evaluate((link) => (link.closest("section").style.order = "-1"));
      if (by === "click") await page.setViewportSize({ width: 700, height: 900 });
      const spot = await middleOf(play);
      await twice(by, player, play);
      expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest(".board") !== null, spot)).toBe(
        true,
      );
      expect([await player.read("state"), await player.read("open")]).toEqual(["ready", "0"]);
    });

    test("on a relic starts the next round", async ({ player, page }) => {
      const link = "#/hunt?mode=expedition&pace=relaxed&seed=1";
      await player.open(link);
      await player.press(solution(link));
      const relic = page.locator(".picks button").last();
      await relic.click({ trial: true });
      await twice(by, player, relic);
      await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
      await player.sees("state", "ready");
      await expect(page).toHaveURL(/seed=1$/);
    });

    test("on the board counts twice", async ({ player }) => {
      await player.openText("*..\n...\n...");
      await player.click([0, 0], "right");
      const { x, y } = await player.spot([1, 1]);
      await twice(by, player, { boundingBox: () => ({ x, y, width: 0, height: 0 }) });
      await player.sees("state", "won");
    });
  });
}
