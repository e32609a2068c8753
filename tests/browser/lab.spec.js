import { wayOut } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const verdict = (page) => page.locator(".verdict");
const line = (page) => page.locator(".code [aria-current]");

test("a trap is drawn by mouse, A* is stepped back through it, and the address brings it all back", async ({
  player,
  page,
}) => {
  await player.open("#/lab?map=field");
  await expect(player.button("Play")).toBeVisible();
  await expect(verdict(page)).toContainText("A* explores 11 cells. Its route costs 10, which is the cheapest.");

  await player.hover([5, 2]);
  await page.mouse.down();
  for (const corner of [
    [8, 2],
    [8, 6],
    [5, 6],
  ])
    await player.hover(corner);
  await page.mouse.up();
  await expect(verdict(page)).toContainText("Its route costs 16,");
  await expect(line(page)).toHaveText("if it is the goal, stop");

  await player.button("Step back").click();
  await expect(player.status).toContainText("A* takes 11,4: 16 so far + 0 to go = 16, the lowest f.");
  await expect(page.locator(".open-list [aria-current] td")).toHaveText(["11,4", "16", "0", "16"]);
  await player.button("Step back").click();
  await expect(line(page)).toContainText("add each neighbour");
  const [panel, sentence] = [
    await page.locator(".findings").textContent(),
    await player.status.locator("span").first().textContent(),
  ];

  await player.reload();
  await expect(player.status).toContainText(sentence);
  await expect(page.locator(".findings")).toHaveText(panel);
});

test("the keys draw mud, a greedy route is called dearer, and undo takes it back", async ({ player, page }) => {
  await player.open("#/lab?map=field&search=greedy");
  for (const key of ["2", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(verdict(page)).toContainText(
    "costs 14, which is 2 more than the cheapest (12). Greedy looks only at the heuristic",
  );
  await page.keyboard.press("u");
  await expect(verdict(page)).toContainText("costs 10, which is the cheapest");
});

test("the maze in play is compared under five searches", async ({ player, page }) => {
  const link = "#/maze?w=31&h=31&level=natural&loops=1&seed=3";
  await player.open(link);
  await player.menu("Algorithm lab");
  await player.choice("Show", "Compare").click();
  const captions = page.locator("figcaption");
  await expect(captions).toHaveText([
    /^A\* .*cost/,
    /^Dijkstra .*cost/,
    /^Breadth-first .*cost/,
    /^Depth-first .*cost/,
    /^Greedy .*cost/,
  ]);
  const [aStar, dijkstra, breadth, depth] = (await captions.allTextContents()).map((text) =>
    text.match(/\d+/g).map(Number),
  );
  expect([aStar[1], dijkstra[1], breadth[1]]).toEqual(Array(3).fill(wayOut(link).length));
  expect(aStar[0]).toBeLessThan(breadth[0]);
  expect(depth[1]).toBeGreaterThanOrEqual(aStar[1]);
});

test("a generator starts paused, steps both ways, and plays to its end", async ({ player, page }) => {
  await player.open("#/lab?topic=carving");
  await page.getByLabel("Generator", { exact: true }).selectOption("Kruskal");
  await expect(player.status).toContainText("joins scattered pieces");
  const paused = await player.picture();
  await page.waitForTimeout(300);
  expect(await player.picture()).toBe(paused);
  await player.button("Step forward").click();
  await expect(line(page)).toHaveText("if it parts two regions, open it");
  expect(await player.picture()).not.toBe(paused);
  await player.button("Step back").click();
  expect(await player.picture()).toBe(paused);
  await page.getByLabel("Speed").selectOption("64");
  await player.button("Play").click();
  await expect(player.status).toContainText("Every room is joined");
  await player.button("Search this maze").click();
  await expect(verdict(page)).toContainText("which is the cheapest");
});

test("a search is taken away as a table, pictures and slides", async ({ player, page }) => {
  await player.open("#/lab?map=field&search=jps&step=99");
  await page.getByText("Take it away").click();
  await player.button("Whole trace").click();
  await expect(page.locator(".trace tbody tr")).toHaveCount(2);
  const file = (name) => player.download(() => player.button(name).click());
  expect(
    String(await file("CSV"))
      .trim()
      .split("\r\n"),
  ).toEqual(["turn,cell,parent,g,h,f,adds to the list", '1,"[1,4]",,0,10,10,"[11,4]"', '2,"[11,4]","[1,4]",10,0,10,']);
  expect(String(await file("SVG"))).toMatch(/^<svg.*fill="#d23030".*>G<\/text>/);
  expect(String((await file("PNG")).subarray(1, 4))).toBe("PNG");

  await player.button("Present").click();
  await expect(player.button("Wall")).toBeHidden();
  await page.keyboard.press("PageUp");
  await expect(player.status).toContainText("It takes the jump point 11,4");
  await page.keyboard.press("Escape");
  await expect(player.button("Wall")).toBeVisible();
});

test("an exercise asks for g and h, and prints with its key on a page of its own", async ({ player, page }) => {
  await player.open("#/lab?map=trap&turn=1");
  await player.click([2, 4]);
  await page.getByLabel("g", { exact: true }).fill("1");
  await page.getByLabel("h", { exact: true }).fill("9");
  await player.button("Check").click();
  await expect(player.status).toContainText("2,4 had g 1 and h 9.");
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g), format).toHaveLength(2);
});

test("Compare opens on finished searches, of the player's choosing", async ({ player, page }) => {
  await player.visit("#/lab?topic=comparison&show=astar");
  await player.button("Bidirectional").click();
  await expect(page.locator("figcaption")).toHaveText([/^A\* .*cost 16$/, /^Bidirectional .*cost 16$/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws a wall, two fingers draw nothing, and a tap answers Your turn", async ({ player, page }) => {
    await player.open("#/lab?map=field");
    await player.touch(await player.spot([6, 3]), await player.spot([6, 4]), await player.spot([6, 5]));
    await expect(verdict(page)).toContainText("costs 14,");
    const address = page.url();
    const [a, b, c] = [await player.spot([3, 1]), await player.spot([5, 1]), await player.spot([6, 1])];
    await player.touch([a, b], [a, c], [a, b]);
    expect(page.url()).toBe(address);

    await player.button("Your turn").tap();
    await player.tap([2, 4]);
    await expect(player.status).toContainText("Yes, 2,4.");
  });
});
