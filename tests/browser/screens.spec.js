// The home page, the setup, the result and Records.
import { cellsOf, rowsOf, solution, wayOut } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";
import { writeOldRecords } from "./support/records.js";

const card = (page, name) => page.getByRole("region", { name });
const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("a card shows the game in progress, and gives nothing of it away", async ({ player, page }) => {
  const picture = async () => {
    await player.frame();
    return card(page, "Maze")
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  };
  await player.visit("#/");
  const sample = await picture();
  await card(page, "Maze").getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "Free play" }).click();
  await player.sees("state", "ready");
  await player.walk(["Right"]);
  await player.visit("#/");
  await expect(card(page, "Maze")).toContainText("1 step");
  expect(await picture()).toBe(sample);

  await page.getByRole("link", { name: "Algorithm lab" }).click();
  await player.button("Step forward").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Maze books" }).click();
  await expect(player.button("Download PDF")).toBeEnabled();
});

test("the home page turns over at midnight and on waking", async ({ player, page }) => {
  await page.clock.install({ time: new Date(2030, 1, 28, 23, 59, 50) });
  await player.visit("#/");
  await expect(card(page, "Today")).toContainText("Feb 28");
  await page.clock.runFor(11_000);
  await expect(card(page, "Today")).toContainText("Mar 1");
  await page.clock.setSystemTime(new Date(2030, 2, 2, 8));
  await player.setHidden(false);
  await expect(page.getByRole("link", { name: "Daily: Maze" })).toHaveAttribute("href", /seed=20300302$/);
});

test("the calendar opens a past daily by keyboard, and then shows it as done", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: new Date(2030, 2, 5, 12) });
  await player.visit("#/");
  for (const name of ["Past dailies", "Previous month", "Saturday, February 2, 0 of 4 done"])
    await player.button(name).press("Enter");
  await player.dialog.getByRole("link", { name: "Daily: Maze" }).press("Enter");
  await expect(player.button("Daily · 2030-02-02")).toBeVisible();
  await player.press(solution(page.url()));
  await player.button("Next daily").press("Enter");
  await expect(page).toHaveURL(/expedition&seed=20300202$/);
  await player.visit("#/");
  for (const name of ["Past dailies", "Previous month", "Saturday, February 2, 1 of 4 done"])
    await player.button(name).press("Enter");
  await expect(player.dialog.getByRole("link", { name: /Daily: Maze, done in/ })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Daily: Maze" }).click();
  await player.sees("state", "ready");
  await player.press(solution(page.url()));
  await player.visit("#/");
  await player.button("Share today's results").press("Enter");
  await expect(player.status).toContainText("Copied");
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(lines).toEqual([
    "Mines & Mazes · 2030-03-05",
    expect.stringMatching(/^Maze 0:\d\d · Treasure Hunt – · Heist – · Minesweeper –$/),
    "1-day streak",
    player.url,
  ]);
});

test("a new game is chosen by keyboard from cards, chips and thumbnails", async ({ player, page }) => {
  await player.open("#/maze");
  await player.button("Medium · 51×51").press("Enter");
  await expect(player.button("Start")).toBeVisible();
  await expect(player.dialog.getByRole("textbox")).toHaveCount(0);
  await player.choice("Size", "Large").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Tab", "ArrowRight", "Tab", "Enter", "Tab", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(player.dialog).toContainText("It grows outward from one room");
  const thumbnails = await player.dialog
    .locator("canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(thumbnails).size).toBe(11);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/w=13&h=11&level=hard&algo=prim/);
});

test("a result tells what is new, and Retry plays the same board", async ({ player, page }) => {
  await page.clock.install();
  for (const [seed, ms] of [
    [1, 9000],
    [2, 2800],
  ]) {
    const link = `#/maze?w=11&h=11&seed=${seed}`;
    await player.open(link);
    await player.stopTime();
    await player.walk(["Right"]);
    await page.clock.runFor(ms);
    await player.walk(wayOut(link).slice(1));
  }
  await expect(card(page, "Result")).toContainText("New best, by 6.2 s!");
  await expect(page.locator(".hero")).toHaveText("0:02.80");
  await player.afterResult("Retry");
  await player.sees("state", "ready");
  await expect(page).toHaveURL(/seed=2$/);
  await expect(page.getByText("Assisted")).toBeVisible();
});

test("Records answers an enthusiast's questions", async ({ player, page }) => {
  await player.visit("#/records");
  await expect(page.getByText("no records yet")).toBeVisible();
  await writeOldRecords(player, 19);
  await player.reload();
  const figures = {
    played: "19",
    "win rate": "84%",
    streak: "4",
    "best time": "0:40.00",
    "average of 5": "0:41.58",
    "best 3BV/s": "1.50",
    "best efficiency": "75%",
  };
  for (const [label, value] of Object.entries(figures)) await expect(player.figure(label)).toHaveText(value);
  await expect(page.getByRole("table").first().getByRole("row")).toHaveCount(11);
  await expect(page.getByRole("row").nth(1)).toContainText(/Sep \d+0:40.00601.5075%/);
  await expect(
    page.getByRole("img", { name: "last 16 unassisted results. They run from 0:40.00 to 0:41.80" }),
  ).toContainText("0:45");
  await expect(player.figure("average of 100")).toBeHidden();
  await player.button("Clear these records").click();
  await player.button("Clear").click();
  await expect(player.figure("played")).toHaveText("0");
  await player.button("Undo").click();
  await expect(player.figure("played")).toHaveText("19");
});

for (const [width, height] of [
  [1280, 800],
  [390, 844],
  [360, 640],
  [844, 390],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...(width < 1000 && PHONE), viewport: { width, height } });

    test("no button and no result covers a cell", async ({ player, page }) => {
      for (const link of ["#/maze?w=151&h=151&level=easy&algo=prim&seed=5", "#/mines?w=99&h=99&mines=900&seed=1"]) {
        await player.open(link);
        await expect(player.button("Zoom in")).toBeVisible();
        const boxes = await Promise.all(
          (await page.locator("button:visible").all()).map((button) => button.boundingBox()),
        );
        for (const [index, box] of boxes.entries()) {
          expect(
            [await player.board.boundingBox(), ...boxes.slice(0, index)].filter((other) => overlaps(box, other)),
          ).toEqual([]);
        }
      }
      for (const size of ["w=11&h=11", "w=41&h=11"]) {
        const link = `#/maze?${size}&seed=1`;
        await player.open(link);
        const view = await player.read("view");
        await player.walk(wayOut(link));
        await player.frame();
        await player.sees("view", view);
        const [first, last] = [
          await player.spot([-0.5, -0.5]),
          await player.spot([size.startsWith("w=41") ? 40.5 : 10.5, 10.5]),
        ];
        expect(
          overlaps(await card(page, "Result").boundingBox(), {
            ...first,
            width: last.x - first.x,
            height: last.y - first.y,
          }),
        ).toBe(false);
        await expect(player.button("Play again")).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("neither a message of three lines nor the assisted badge moves the board", async ({ player, page }) => {
    await player.open("#/mines?w=9&h=9&mines=22&seed=3&start=4,4");
    await page.keyboard.press("f");
    const box = await player.board.boundingBox();
    await player.button("Hint").click();
    await expect(page.getByText("Assisted")).toBeVisible();
    await player.status.evaluate((status) => (status.firstChild.innerText = "one\ntwo\nthree"));
    expect(await player.board.boundingBox()).toEqual(box);
  });
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, permissions: ["clipboard-write"] });

  test("a daily's result with the experts' figures is whole, and a message shows on it", async ({ player, page }) => {
    const link = "#/mines?w=10&h=13&mines=20&layout=noguess&logic=simple&seed=20261229&start=4,6";
    await page.clock.setFixedTime(new Date(2026, 11, 29, 12));
    await page.addInitScript(() => localStorage.setItem("mines-and-mazes:setting:skin", "classic"));
    await player.open(link);
    const { x, y } = await player.spot([0, 0]);
    const side = (await player.spot([1, 0])).x - x;
    for (const [column, row] of cellsOf(rowsOf(link), "."))
      await page.touchscreen.tap(x + column * side, y + row * side);
    await expect(card(page, "Result")).toContainText("Daily done!");
    await expect(player.figure("efficiency")).toBeInViewport({ ratio: 0.9 });
    expect(await player.button("Next daily").evaluate((button) => button.scrollWidth - button.clientWidth)).toBe(0);
    await player.button("Challenge").click();
    await player.button("Copy link").click();
    await expect(page.getByText("Copied")).toBeInViewport({ ratio: 1 });
  });

  test("the lab scrolls to the fields that it asks to be filled in", async ({ player, page }) => {
    await player.open("#/lab?map=trap");
    await page.getByText("Match a question").click();
    await player.button("Check an answer").click();
    await expect(page.getByRole("textbox").first()).toBeInViewport({ ratio: 0.9 });
  });
});

test.describe("on a tablet", () => {
  test.use({ ...PHONE, viewport: { width: 820, height: 1180 } });

  test("the first maze has corridors for a child's finger", async ({ player }) => {
    await player.open("#/maze");
    expect(Number((await player.read("view")).split(",")[2])).toBeGreaterThan(30);
  });
});
