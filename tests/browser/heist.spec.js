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
  await expect(page.getByRole("img", { name: /locked$/ })).toHaveCount(53);
  await page.getByRole("link", { name: "Play 1-1" }).click();
  for (let won = 1; won <= 60; won++) {
    await player.sees("state", "ready");
    await press(page, solution(new URL(page.url()).hash));
    await expect(player.status).toContainText("Perfect!");
    await player.button(won === 60 ? "See the ending" : "Next stage").press("Enter");
  }
  await expect(page.getByText("180 of 180 stars")).toBeVisible();
  await expect(page.getByRole("heading", { name: "The perfect heist" })).toBeInViewport();
  await page.getByRole("link", { name: /^1-1/ }).click();
  await player.sees("state", "ready");
});

test("a result's buttons take the focus from its first frame", async ({ player, page }) => {
  await player.open(stage(1));
  await player.devtools("Animation.setPlaybackRate", { playbackRate: 0 });
  await press(page, solution(stage(1)));
  await player.sees("state", "won");
  await player.button("Next stage").press("Enter");
  await player.sees("state", "ready");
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
  await expect(player.button("Hint")).toBeDisabled();
  await player.button("Undo").click();
  for (let undone = 1; undone < waits; undone++) await page.keyboard.press("u");
  await expect(player.figure("moves")).toHaveText("4");

  await player.reload();
  await player.sees("at", at);
  await press(page, moves.slice(4));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await player.button("Review").click();
  await expect(page.getByText("Caught by the hound")).toBeVisible();
});

test("an endless board in wasm is the one that is dealt natively, and its hints win it in par", async ({
  player,
  page,
}) => {
  await player.open("#/hunt?mode=heist&level=medium&seed=7");
  const par = solution("#/hunt?mode=heist&level=medium&seed=7").length;
  for (let left = par; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(player.status).toContainText(`Three stars are ${left} move`);
    const [, way] = (await player.status.textContent()).match(/Next: (?:go )?(\w+)/);
    await press(page, [way === "wait" ? "." : way[0].toUpperCase()]);
  }
  await player.sees("state", "won");
});

test("Undo repeats while it is held and takes back a restart, and Redo goes forward again", async ({
  player,
  page,
}) => {
  const made = (count) => expect(player.figure("moves")).toHaveText(String(count));
  await player.open(stage(43));
  await press(page, solution(stage(43)).slice(0, 6));
  await player.button("Restart").click();
  await made(0);
  await page.keyboard.press("z");
  await made(6);
  await page.keyboard.press("Control+z");
  await made(5);
  await player.button("Undo").hover();
  await page.mouse.down();
  await made(0);
  await page.mouse.up();
  await player.button("Redo").click();
  await page.keyboard.press("y");
  await made(2);
  await page.keyboard.press("p");
  await player.sees("state", "ready");
});

test("a room is drawn, checked, kept, played, reviewed and sent", async ({ player, page }) => {
  await player.open("#/heist/edit?room=fffff-fffff-fffff");
  await expect(player.status).toContainText("needs one starting place");
  for (const [piece, cells] of [
    ["You", [[0, 0]]],
    ["Chest", [[4, 0]]],
    [
      "Gem",
      [
        [1, 0],
        [2, 0],
      ],
    ],
    ["Crate", [[1, 2]]],
  ]) {
    await player.button(piece).click();
    for (const cell of cells) await player.click(cell);
  }
  await expect(player.status).toContainText("Par is 4. Any one of these could go: Crate");
  await player.button("Wall").click();
  await player.hover([3, 0]);
  await page.mouse.down();
  await player.hover([3, 2]);
  await page.mouse.up();
  await expect(player.status).toContainText("no way to the chest");
  await expect(player.button("Play")).toBeDisabled();
  await page.keyboard.press("z");
  await page.getByLabel("Name").fill("<b>Mine</b>");
  await player.button("Save").click();

  await player.visit("#/heist");
  await page.getByRole("link", { name: "<b>Mine</b>" }).click();
  await expect(page.getByRole("heading", { name: "<b>Mine</b>" })).toBeVisible();
  await press(page, "RRRR");
  await expect(page.getByRole("button", { name: /Play again|Retry|New game/ })).toHaveText(["Play again"]);
  await player.button("Challenge").click();
  await expect(player.dialog).toContainText("3 stars in 4 moves");
  await page.keyboard.press("Escape");
  await player.menu("Build a room");
  await expect(page.getByLabel("Name")).toHaveValue("<b>Mine</b>");
  await page.goBack();
  await player.button("Review").click();
  await expect(player.figure("par")).toHaveText("4");
});

test("Back leads from a room that is being tried to its editor", async ({ player, page }) => {
  await player.open("#/heist/edit?room=sjjfc-fffff-fffff&name=Mine");
  await player.button("Play").click();
  await expect(page).toHaveURL(/mode=heist.*name=Mine/);
  await player.button("Back").click();
  await expect(page.getByLabel("Name")).toHaveValue("Mine");
});

test("a room that is saved again takes its own place, and a chosen stage shows until it is changed", async ({
  player,
  page,
}) => {
  await player.open("#/heist/edit?room=sjjfc-fffff-fffff&name=Mine");
  for (const cell of [
    [0, 2],
    [1, 2],
  ]) {
    await player.click(cell);
    await player.button("Save").click();
  }
  const stage = page.getByLabel("Start from a stage");
  await stage.selectOption("43");
  await expect(player.board).toHaveAccessibleName(/6 by 5/);
  await expect(stage).toHaveValue("43");
  await player.click([0, 1]);
  await expect(stage).toHaveValue("");
  await player.visit("#/heist");
  await expect(page.getByRole("link", { name: "Mine", exact: true })).toHaveCount(1);
});

for (const [room, cause] of [
  ["sjjc-ff", "rows of different lengths"],
  ["sjjx", "stands for no piece"],
  ["sjfc", "needs two gems"],
]) {
  test(`the room ${room} is refused with its cause`, async ({ player }) => {
    await player.visit(`#/hunt?mode=heist&room=${room}`);
    await expect(player.alert).toContainText(cause);
  });
}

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
