import { CORRIDOR, rowsOf, wayOut } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const SMALL = "#/maze?w=11&h=9&level=easy&algo=prim&seed=7";
const FORKED = "#######\nS     #\n### # #\n#   # #\n##### #\n#     E\n#######";

test("is won by keys, and the result compares the steps with the shortest", async ({ player, page }) => {
  const way = wayOut(SMALL);
  await player.open(SMALL);
  await expect(player.board).toBeFocused();
  await player.sees("at", "0,1");
  await player.walk(["Right", "Left", ...way]);
  await player.sees("state", "won");
  await expect(player.figure("steps")).toHaveText(`${way.length + 2}`);
  await expect(player.status).toContainText("The shortest route is 2 steps shorter");
  await player.button("Play again").click();
  await player.sees("state", "ready");
  expect(page.url()).toMatch(/w=11&h=9&level=easy&algo=prim&seed=(?!7$)\d+$/);
});

test("is won by the mouse, which cannot jump a junction", async ({ player, page }) => {
  await player.openText(FORKED);
  await player.click([6, 5]);
  await player.sees("state", "ready");
  await player.click([5, 1]);
  await player.sees("at", "5,1");
  await player.hover([5, 1]);
  await page.mouse.down();
  for (const cell of [
    [5, 3],
    [5, 5],
  ]) {
    await player.hover(cell);
    await player.sees("at", cell);
  }
  await player.hover([6, 5]);
  await player.sees("state", "won");
});

test("Shift runs round bends to the next junction", async ({ player, page }) => {
  await player.openText(FORKED);
  await page.keyboard.press("Shift+ArrowRight");
  await player.sees("at", "3,1");
  await page.keyboard.press("Shift+ArrowDown");
  await player.sees("at", "1,3");
});

test("the computer walks the shortest route from the player, and can be stopped", async ({ player, page }) => {
  await page.clock.install();
  await player.openText(CORRIDOR);
  await player.stopTime();
  await player.walk(["Right"]);
  await player.menu("Solve");
  await expect(player.status).toContainText("shortest route: 58 steps");
  await page.clock.runFor(510);
  await player.button("Stop").click();
  await page.clock.runFor(2000);
  await player.sees("at", "11,1");
  await player.menu("Solve");
  await page.clock.runFor(5000);
  await player.sees("state", "won");
  await expect(page.getByText("The computer finished this one")).toBeVisible();
});

test("a hint shows the next stretch", async ({ player }) => {
  await player.open(SMALL);
  const before = await player.picture();
  await player.button("Hint").click();
  await expect(player.status).toContainText(`Go: ${wayOut(SMALL).slice(0, 6).join(", ").toLowerCase()}.`);
  expect(await player.picture()).not.toBe(before);
});

test("the setup rounds an even side up, and names the range of a bad one", async ({ player, page }) => {
  await player.open("#/maze");
  await player.button("Medium · 51×51").click();
  await player.choice("Size", "Custom").check();
  await page.getByLabel("Height").fill("2000");
  await player.button("Start").click();
  await expect(player.alert).toHaveText("Height must be a whole number from 5 to 1025.");
  await page.getByLabel("Height").fill("9");
  await page.getByLabel("Width").fill("20");
  await page.getByText("More options").click();
  await expect(page.getByLabel("Width")).toHaveValue("21");
  await expect(player.dialog).toContainText("this one is 21×9");
  await player.choice("Generator", "Wilson").check();
  await page.getByLabel("Fog").check();
  await player.button("Start").click();
  await expect(page).toHaveURL(/w=21&h=9&level=medium&algo=wilson&fog=1&seed=/);
  await expect(player.board).toBeFocused();
});

test("the largest maze opens, and the view follows the player", async ({ player }) => {
  const link = "#/maze?w=1025&h=1025&level=natural&seed=1";
  await player.open(link);
  for (let press = 0; press < 6; press++) await player.button("Zoom in").click();
  const before = await player.read("view");
  await player.walk(wayOut(link).slice(0, 30));
  await expect(player.board).not.toHaveAttribute("data-view", before);
  const [spot, box] = [
    await player.spot((await player.read("at")).split(",").map(Number)),
    await player.board.boundingBox(),
  ];
  expect(spot.x > box.x && spot.x < box.x + box.width && spot.y > box.y && spot.y < box.y + box.height).toBe(true);
  await player.button("Fit the board").click();
  expect(Number((await player.read("view")).split(",")[2])).toBeLessThan(1);
});

test("prints alone on the page, and downloads as SVG and PNG", async ({ player, page }) => {
  await player.open(SMALL);
  await player.menu("Print or save a picture");
  const plain = String(await player.download(() => player.button("SVG").click()));
  await page.getByLabel("Show the solution").check();
  const solved = String(await player.download(() => player.button("SVG").click()));
  expect(solved.match(/L/g).length - plain.match(/L/g).length).toBe(wayOut(SMALL).length);

  const png = await player.download(() => player.button("PNG").click());
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 448, 368]);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet svg")).toBeVisible();
  await expect(page.locator("button:visible, canvas:visible")).toHaveCount(0);
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the browser's own Print gives the maze in black on white before any render, in the dark theme too", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open(SMALL);
  const walls = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector("#sheet path[stroke]")?.getAttribute("stroke");
  });
  expect(walls).toBe("#000000");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("#sheet svg")).toBeVisible();
  await expect(player.board).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("starts at a size that fits, and is won by the buttons", async ({ player, page }) => {
    await player.open("#/maze");
    expect(rowsOf(page.url()).map((row) => row.length)).toEqual(Array(31).fill(21));
    await player.open(SMALL);
    for (const dir of wayOut(SMALL)) await player.button(dir).tap();
    await player.sees("state", "won");
  });
});
