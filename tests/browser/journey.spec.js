import { DIRECTIONS, STEPS, solution } from "./support/boards.js";
import { PHONE, Player, expect, middleOf, test } from "./support/player.js";

const RULES = { bridges: /(On|Under) a bridge/, keys: /The round key: /, ice: /You can slide: /, noleft: /Open: / };
const withRule = (rule) => `#/maze?rule=${rule}&w=11&h=13&level=medium&seed=7`;

test("Home leads to the journey, a win to the next maze, and the stars survive a backup", async ({
  player,
  page,
  browser,
}) => {
  await player.visit("#/");
  await page.getByRole("region", { name: "Maze" }).getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Play Level 1" }).click();
  for (const level of [1, 2, 3]) {
    await expect(page.getByRole("heading", { name: `Level ${level}` })).toBeVisible();
    await player.press(solution(`#/maze?journey=${level}`));
    await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    await player.button("Next maze").click();
  }
  await player.visit("#/saves");
  const backup = await player.download(() => player.button("Download a backup").click());

  const other = new Player(await browser.newPage(), player.url);
  await other.visit("#/saves");
  await other.chooseFile(backup);
  await other.button("Merge it").click();
  await expect(other.status).toContainText("merged");
  await other.visit("#/journey");
  await expect(other.page.getByText("9 of 180 stars")).toBeVisible();
  await expect(other.page.getByRole("link", { name: "Play Level 4" })).toBeVisible();
});

test("a rule is chosen in free play, and left again", async ({ player, page }) => {
  await player.open("#/maze?shape=hex&seed=1");
  for (const [rule, address] of [
    ["Ice", /rule=ice&w=\d+&h=\d+&level=medium&seed=/],
    ["Plain", /maze\?w=\d+&h=\d+&level=medium&algo=/],
  ]) {
    await player.menu("Change level");
    await player.choice("Rule", rule).check();
    await player.button("Start").click();
    await expect(page).toHaveURL(address);
  }
});

for (const [rule, told] of Object.entries(RULES)) {
  test(`${rule}: it is won by keys across a reload, told in words, and reviewed`, async ({ player, page }) => {
    const [said, keys] = [[], solution(withRule(rule))];
    await player.open(withRule(rule));
    for (const [index, letter] of [...keys].entries()) {
      said.push(await player.status.textContent());
      if (index === 2) {
        await player.reload();
        await player.sees("state", "paused");
      }
      await player.press(letter);
    }
    expect(said.join()).toMatch(told);
    await expect(player.figure("moves")).toHaveText(String(keys.length));
    await player.button("Review").click();
    await expect(page.getByText("You took no wrong turn.")).toBeVisible();
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${rule}: it is won by the buttons, and by swipes`, async ({ player }) => {
      const keys = solution(withRule(rule));
      await player.open(withRule(rule));
      for (const letter of keys) await player.button(DIRECTIONS[letter]).tap();
      await player.sees("state", "won");

      await player.afterResult("Retry");
      await player.sees("state", "ready");
      const { x, y } = await middleOf(player.board);
      while ((await player.read("state")) !== "won") {
        const [dx, dy] = STEPS[DIRECTIONS[keys[Number(await player.figure("moves").textContent())]]];
        await player.touch({ x, y }, { x: x + 40 * dx, y: y + 40 * dy });
      }
      await expect(player.figure("moves")).toHaveText(String(keys.length));
    });
  });
}

test("the board stays where it is when a level is won", async ({ player }) => {
  await player.open("#/maze?journey=1");
  const box = await player.board.boundingBox();
  await player.walk([...solution("#/maze?journey=1")].map((letter) => DIRECTIONS[letter]));
  await player.sees("state", "won");
  expect(await player.board.boundingBox()).toEqual(box);
});
