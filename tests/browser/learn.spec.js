import { cellsOf, rowsOf } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

/** Presses H until the hint says what to do, and returns that. The cursor is then on the cell. */
async function hint(player) {
  for (;;) {
    const before = await player.status.textContent();
    await player.page.keyboard.press("h");
    const said = await player.page.waitForFunction(
      (before) => {
        const status = document.querySelector("[role=status]");
        return status.textContent !== before && status.firstChild.textContent !== "" && status.textContent;
      },
      before,
      { polling: 4 },
    );
    const answer = /^So this cell \(.*?\) is (safe|a mine)/.exec(await said.jsonValue());
    if (answer) return answer[1] === "safe" ? "Open" : "Flag";
  }
}

test("a newcomer is offered the course once, and starts on a Simple board", async ({ player, page }) => {
  await player.open("#/mines");
  await expect(page).toHaveURL(/logic=simple/);
  await player.button("Learn").click();
  await expect(page.getByRole("link", { name: "Start the course" })).toBeVisible();
  await page.goBack();
  await player.sees("state", "ready");
  await player.frame();
  await player.click([4, 4]);
  await player.sees("open", /^[1-9]/);
  await player.button("New game").click();
  await expect(player.button("Hint")).toBeVisible();
});

test("a lesson is finished by keys, and stays done", async ({ player, page }) => {
  await player.open("#/learn/lesson?name=1-2-1");
  while (page.url().includes("name=1-2-1")) {
    const isSolved = await page.locator(".next").isVisible();
    await page.keyboard.press(!isSolved && (await hint(player)) === "Flag" ? "f" : "Space");
    await player.frame();
  }
  await expect(page).toHaveURL(/name=1-2-2-1/);
  await player.visit("#/learn");
  await player.reload();
  await expect(page.getByRole("link", { name: "1-2-1 Done" })).toBeVisible();
});

test("a drill goes on, and keeps its accuracy and time", async ({ player, page }) => {
  await player.visit("#/learn");
  await page.getByRole("link", { name: "1-2-2-1" }).last().click();
  await player.sees("state", "ready");
  for (const count of [1, 2, 3]) {
    await page.keyboard.press((await hint(player)) === "Flag" ? "f" : "Space");
    await expect(player.status).toContainText("Well done!");
    await expect(page.getByText(new RegExp(`0% of ${count} right, [\\d.]+ s each`))).toBeVisible();
    await page.keyboard.press("Space");
  }
  await page.goBack();
  await expect(page.getByRole("link", { name: /1-2-2-1 0% of 3/ })).toBeVisible();
});

test("hints alone clear a Hard Expert board", async ({ player, page }) => {
  test.slow();
  await player.open("#/mines?w=30&h=16&mines=99&logic=hard&seed=1&start=8,8");
  // Space on a cell that a hint has called a mine flags it.
  while ((await player.read("state")) !== "won") {
    await hint(player);
    await page.keyboard.press("Space");
  }
  await player.button("Review").click();
  await expect(page.getByText(/In (8|9|\d\d) places, this board takes three numbers or more/)).toBeVisible();
});

test("a grade that cannot be met is said not to be", async ({ player }) => {
  await player.open("#/mines?w=99&h=99&mines=1500&logic=hard&seed=1&start=0,0");
  await expect(player.status).toContainText("No board of this size had that logic");
});

test("the cell size outlasts a new game and a reload, and live rates are no help", async ({ player, page }) => {
  const cell = async () => Number((await player.read("view")).split(",")[2]);
  await player.open("#/mines?w=16&h=16&mines=40&seed=1&start=8,8");
  const before = await cell();
  await page.keyboard.press("-");
  await expect.poll(cell).toBeLessThan(before);
  const chosen = await cell();
  await page.keyboard.press("F2");
  expect(await cell()).toBe(chosen);
  await player.reload();
  await expect.poll(cell).toBe(chosen);

  await player.menu("Settings");
  await page.getByLabel("3BV/s and efficiency").check();
  await player.button("Close").click();
  await player.click([8, 8]);
  await expect(player.figure("3BV/s · eff.")).toContainText("100%");
  await expect(page.getByText("Assisted")).toBeHidden();
});

test("records tell a game without flags apart", async ({ player, page }) => {
  await player.openText("..*.");
  for (const cell of [
    [0, 0],
    [3, 0],
  ])
    await player.click(cell);
  await player.visit("#/records");
  await expect(page.getByRole("cell", { name: "Won · No flags" }).first()).toBeVisible();
  await expect(player.figure("best without flags")).toHaveText(/^0:/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a lesson is finished by touch, and a wrong tap is explained", async ({ player, page }) => {
    await player.visit("#/");
    await page.getByRole("link", { name: "Learn Minesweeper" }).tap();
    await page.getByRole("link", { name: "A finished number" }).first().tap();
    await player.sees("view", /,/);
    await player.tap([4, 0]);
    await expect(player.status).toContainText("No number touches that cell.");
    await player.sees("open", 16);
    for (const cells of [
      [[4, 1]],
      [
        [3, 2],
        [1, 3],
        [2, 3],
        [4, 3],
      ],
      [
        [1, 0],
        [1, 1],
        [1, 2],
        [1, 3],
      ],
      [
        [0, 2],
        [1, 2],
        [2, 2],
        [3, 2],
        [4, 2],
        [5, 2],
      ],
    ]) {
      await player.frame();
      for (const cell of cells) if (!(await page.locator(".next").isVisible())) await player.tap(cell);
      await page.locator(".next").tap();
    }
    await expect(page.getByRole("heading", { name: "Chording" })).toBeVisible();
  });

  test("Expert lies upright, as the same board", async ({ player, page }) => {
    const link = "#/mines?w=30&h=16&mines=99&layout=noguess&seed=1&start=8,8";
    await player.open(link);
    await player.sees("turned", "");
    await expect(player.button("Zoom in")).toBeHidden();
    const mine = cellsOf(rowsOf(link), "*").at(-1);
    await player.tap(mine);
    await player.sees("state", "lost");
    await player.sees("at", mine.join());
    await expect(page).toHaveURL(/w=30&h=16/);
  });
});
