import { DIRECTIONS, STEPS, solution } from "./support/boards.js";
import { PHONE, expect, middleOf, test } from "./support/player.js";

const LINK = "#/hunt?mode=expedition&seed=7";
/** The hero runs a cell in this long. */
const STRIDE_MS = 200;

test.beforeEach(({ page }) => page.clock.install());

/** Wins the first round at the game's own pace, with a pause and a reload on the way. `steer` asks for one turn. */
async function playRound(player, steer) {
  const { page } = player;
  await player.open(LINK);
  await player.stopTime();
  for (const [index, letter] of [...solution(LINK)].entries()) {
    if (index === 6 || index === 12) {
      const at = await player.read("at");
      await player.button("Pause").click();
      await page.clock.runFor(3000);
      await (index === 6 ? player.button("Resume").click() : reloadAndResume(player));
      await page.clock.runFor(1000);
      await player.sees("at", at);
    }
    if (letter !== ".") await steer(DIRECTIONS[letter]);
    await page.clock.runFor(STRIDE_MS);
  }
  await player.sees("state", "won");
  await expect(player.figure("lives")).toHaveText("3");
}

async function reloadAndResume(player) {
  await player.page.clock.resume();
  await player.reload();
  await player.sees("state", "paused");
  await player.stopTime();
  await player.button("Resume").click();
}

test("a round is won by keys across a pause and a reload, and a relic leads to the next", async ({ player, page }) => {
  await playRound(player, (dir) => player.walk([dir]));
  await expect(page.locator(".picks button")).toHaveCount(3);
  await player.walk(["Down"]);
  await expect(page.locator(".picks button").nth(1)).toHaveClass("marked");
  await page.keyboard.press("Space");
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(player.status).toContainText("Bats chase you");
});

test("a catch shows its way out, and the third ends the run with a score to review", async ({ player, page }) => {
  await player.open(LINK);
  await player.stopTime();
  // The first part of a winning route picks up something to score with.
  for (const letter of solution(LINK)) {
    if ((await player.figure("score").textContent()) !== "0") break;
    if (letter !== ".") await player.walk([DIRECTIONS[letter]]);
    await page.clock.runFor(STRIDE_MS);
  }
  for (const lives of ["2", "1", "0"]) {
    for (let step = 0; (await player.read("state")) !== "lost"; step++) {
      await player.walk([["Left", "Up", "Right", "Up", "Left", "Down", "Right"][step % 7]]);
      await page.clock.runFor(450);
    }
    await expect(player.figure("lives")).toHaveText(lives);
    await expect(player.status).toContainText("Watch for the green line.");
    await page.keyboard.press("Space");
  }
  await expect(page.getByRole("heading", { name: "Expedition over" })).toBeVisible();
  const score = await player.figure("score").textContent();
  await page.clock.resume();
  await player.button("Review").click();
  await expect(page.getByRole("button", { name: /An imp got you/ })).toHaveCount(3);
  await expect(player.figure("score")).toHaveText(score);
  await player.visit("#/");
  await expect(page.getByRole("region", { name: "Treasure Hunt" })).toContainText(`Best ${score}`);
});

test("Home opens Expedition, and Classic is one press away", async ({ player, page }) => {
  await player.visit("#/");
  await page.getByRole("region", { name: "Treasure Hunt" }).getByRole("link", { name: "Play" }).click();
  await expect(page).toHaveURL(/mode=expedition&seed=/);
  await player.button("Classic").click();
  await expect(page).toHaveURL(/hunt\?w=25&h=25&level=easy&seed=/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a round is won by swipes across a pause and a reload", async ({ player }) => {
    await playRound(player, async (dir) => {
      const { x, y } = await middleOf(player.board);
      const touch = (type, touchPoints) => player.devtools("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [{ x, y }]);
      await touch("touchMove", [{ x: x + 40 * STEPS[dir][0], y: y + 40 * STEPS[dir][1] }]);
      await touch("touchEnd", []);
    });
  });
});
