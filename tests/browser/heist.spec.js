import { inspect } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const stage = (number) => `#/hunt?mode=heist&stage=${number}`;
const solution = (link) => [...JSON.parse(inspect(["solve", link])).keys];
const KEYS = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", ".": "Space" };
const BUTTONS = { U: "Up", R: "Right", D: "Down", L: "Left", ".": "Wait" };

/** The first cell of the board that has this digit. */
function find(link, digit) {
  const rows = inspect(["board", link]).split("\n");
  const y = rows.findIndex((row) => row.includes(digit));
  return [rows[y].indexOf(digit), y];
}

async function press(page, letters) {
  for (const letter of letters) await page.keyboard.press(KEYS[letter]);
}

test("the whole campaign is won by keys, one stage leading to the next", async ({ player, page }) => {
  test.slow();
  await player.visit("#/");
  await page.getByRole("region", { name: "Heist" }).getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Play stage 1" }).click();
  for (let number = 1; number <= 40; number++) {
    await expect(player.button(`Stage ${number}`)).toBeVisible();
    await press(page, solution(stage(number)));
    await expect(player.status).toContainText("Perfect!");
    await page.keyboard.press("n");
  }
  await player.menu("Heist map");
  await expect(page.getByText("120 of 120 stars")).toBeVisible();
});

test("a capture is undone, and the heist goes on after a reload", async ({ player, page }) => {
  const link = stage(7);
  const moves = solution(link);
  await player.open(link);
  await press(page, moves.slice(0, 4));
  const at = await player.read("at");
  let waits = 0;
  for (; (await player.read("state")) !== "lost" && waits < 8; waits++) {
    await page.keyboard.press("Space");
    await player.frame();
  }
  await expect(player.status).toContainText("The hound got you.");
  await player.button("Undo").click();
  for (let undone = 1; undone < waits; undone++) await page.keyboard.press("u");
  await expect(player.figure("moves")).toHaveText(/^4\//);

  await player.reload();
  await player.sees("at", at);
  await player.board.click();
  await press(page, moves.slice(4));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await player.button("Review").click();
  await expect(page.getByText("Caught by the hound")).toBeVisible();
});

test("an endless board in wasm is the one that is dealt natively, and its hints win it in par", async ({ player, page }) => {
  await player.open("#/hunt?mode=heist&level=medium&seed=7");
  for (const letter of solution("#/hunt?mode=heist&level=medium&seed=7")) {
    await page.keyboard.press("h");
    await expect(player.status).toContainText(`Next: ${letter === "." ? "wait" : `go ${BUTTONS[letter].toLowerCase()}`}.`);
    await press(page, [letter]);
  }
  await player.sees("state", "won");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a guard explains itself on a tap, and a stage is won by touch", async ({ player }) => {
    const link = stage(16);
    await player.open(link);
    await expect(player.status).toContainText(/A ram: .*It stays put\./);
    await player.tap(find(link, "7"));
    await expect(player.status).toContainText("Rams charge when they see you");

    await player.button("Wait").tap();
    await player.button("Undo").tap();
    for (const letter of solution(link)) await player.button(BUTTONS[letter]).tap();
    await expect(player.status).toContainText("Perfect!");
  });
});
