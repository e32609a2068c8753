import { readFileSync, writeFileSync } from "node:fs";
import { STEPS, inspect, wayOut } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const BIG_DISC = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><circle cx="100" cy="100" r="80" fill="#c33"/></svg>`;

/** For each cell, the next one toward the exit, as the native build has the maze. */
function waysOut(link) {
  const { passages, start, exit } = JSON.parse(inspect(["graph", link]));
  const onward = new Map([[exit, null]]);
  for (const [cell] of onward) {
    for (const pair of passages.filter((pair) => pair.includes(cell)))
      for (const next of pair) if (!onward.has(next)) onward.set(next, cell);
  }
  return { start, onward };
}

function solution(link) {
  const { start, onward } = waysOut(link);
  const cells = [start];
  while (onward.get(cells.at(-1)) !== null) cells.push(onward.get(cells.at(-1)));
  return cells;
}

/** Heads for the exit, learning by trial where each cell's arrows lead. It runs in the page, and returns where it ends. */
async function walkOut([onward, dirs]) {
  const at = () => Number(document.querySelector(".board").dataset.at);
  const leadsTo = {};
  for (let cell = at(); onward[cell] !== null; cell = at()) {
    const known = (leadsTo[cell] ??= {});
    const dir = dirs.find((dir) => known[dir] === onward[cell]) ?? dirs.find((dir) => !(dir in known));
    if (!dir) break;
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key: `Arrow${dir}` }));
    // A render may come a task later than the key, and a stale reading would be learnt as a wall.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    known[dir] = at();
  }
  return at();
}

const golden = readFileSync(new URL("../golden/links-2.txt", import.meta.url), "utf8")
  .split("\n")
  .map((line) => line.split(" ")[1]);

for (const link of golden.filter((link) => /size=9|shape=mask/.test(link))) {
  test(`the arrows win ${link}, by the native solution`, async ({ player, page }) => {
    const [start, ...rest] = solution(link);
    await player.open(link);
    await player.sees("at", start);
    expect(await page.evaluate(walkOut, [Object.fromEntries(waysOut(link).onward), Object.keys(STEPS)])).toBe(
      rest.at(-1),
    );
    await player.sees("state", "won");
    await expect(player.status).toContainText("shortest route");
  });
}

test("a shape is chosen, saved, solved and reviewed", async ({ player, page }) => {
  await player.open("#/maze?algo=eller&seed=1");
  await player.menu("Change level");
  await player.choice("Shape", "Hex").check();
  await player.choice("Size", "Small").check();
  await player.button("Start").click();
  await expect(page).toHaveURL(/shape=hex&size=9/);
  await page.keyboard.press("h");
  await player.walk([
    /Go: (\w+)/.exec(await player.status.textContent())[1].replace(/./, (first) => first.toUpperCase()),
  ]);
  const at = await player.read("at");
  await player.reload();
  await player.sees("at", at);
  await player.menu("Solve");
  await player.button("Review").click();
  await expect(player.figure("wrong turns")).toHaveText("0");
  await page.keyboard.press("End");
  await player.sees("at", 60);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap walks to a cell, and a swipe runs", async ({ player }) => {
    const link = "#/maze?shape=triangle&size=9&level=easy&seed=7";
    await player.open(link);
    await player.tap([8, 4]);
    await player.sees("at", solution(link)[1]);
    await player.touch({ x: 195, y: 400 }, { x: 195, y: 300 });
    await player.sees("at", 0);
  });
});

test("a word or a picture becomes a maze that its link carries", async ({ player, page }) => {
  await player.visit("#/shape");
  const choose = (buffer) =>
    page.getByLabel("Or choose a picture").setInputFiles({ name: "picture.png", mimeType: "image/png", buffer });
  const other = await page.context().newPage();
  const blank = await other.screenshot({ clip: { x: 0, y: 0, width: 50, height: 50 } });
  await other.setContent(BIG_DISC);
  await choose(await other.locator("svg").screenshot());
  await expect(player.status).toContainText("Your maze will be 22×22");
  await choose(blank);
  await expect(player.alert).toContainText("No shape stands out");
  await choose(Buffer.from("no picture"));
  await expect(player.alert).toContainText("not a picture");

  await page.getByLabel("A name").fill("小Li");
  await player.button("Play it").click();
  await player.sees("state", "ready");
  await player.menu("Solve");
  await player.sees("state", "won");
  await expect(player.figure("steps")).toHaveText(String(solution(page.url()).length - 1));
});

test("an SVG opens, and a name and its sizes are still there after Back", async ({ player, page }) => {
  await player.visit("#/shape");
  const buffer = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle cx="12" cy="12" r="9"/></svg>',
  );
  await page.getByLabel("Or choose a picture").setInputFiles({ name: "disc.svg", mimeType: "image/svg+xml", buffer });
  await expect(player.status).toContainText("Your maze will be 22×22");
  await page.getByLabel("A name").fill("Emma");
  await player.button("Make a worksheet").click();
  await expect(page.locator(".leaf.sideways")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("A name")).toHaveValue("Emma");
  await player.choice("Size", "Small").click();
  await expect(player.status).toContainText("×11,");
});

test("every true outline and a hidden picture are the same in the browser as natively", async ({ player, page }) => {
  await player.open("#/maze?shape=outline&seed=1");
  await player.menu("Change level");
  const count = await page.getByRole("group", { name: "Picture" }).getByRole("radio").count();
  expect(count).toBeGreaterThanOrEqual(24);
  const links = readFileSync(new URL("../golden/links-3.txt", import.meta.url), "utf8").match(/#\/maze\S+/g);
  expect(links.length).toBeGreaterThan(count);
  for (const link of links) {
    await player.open(link);
    await expect(page).toHaveURL(new RegExp(`seed=${/seed=(\d+)/.exec(link)[1]}$`));
    const file = test.info().outputPath("save.json");
    writeFileSync(file, (await player.stored())["mines-and-mazes:auto:maze"]);
    expect(JSON.parse(inspect(["open", file])).route, link).toBe(
      link.includes("reveal") ? wayOut(link).length : solution(link).length - 1,
    );
  }
});

test("twelve mazes, four to a page, with answers, print as six pages", async ({ player, page }) => {
  await player.visit("#/worksheet?count=12&per=4&shapes=square,circle&level=rising&answers=1&seed=7");
  await page.getByLabel("Title").fill("<b>周五</b> & co.");
  await expect(player.button("Print 6 pages")).toBeEnabled();
  await expect(page.locator(".leaf text")).toContainText(["1 · Easy", "5 · Medium", "12 · Hard"]);
  for (const format of ["A4", "Letter"]) {
    const pdf = String(await page.pdf({ format }));
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(6);
    expect(pdf).not.toContain("/Subtype /Image");
  }

  const drawings = () =>
    page.locator(".leaf .black path").evaluateAll((all) =>
      all
        .map((it) => it.outerHTML)
        .filter((path) => path.length > 200)
        .slice(0, 12),
    );
  const before = await drawings();
  await player.button("Replace maze 2").first().click();
  await expect(player.button("Print 6 pages")).toBeEnabled();
  const after = await drawings();
  expect(after.map((drawing, index) => drawing === before[index])).toEqual(before.map((_, index) => index !== 1));
  await player.reload();
  await expect(player.button("Print 6 pages")).toBeEnabled();
  expect(await drawings()).toEqual(after);
  await expect(page.locator(".leaf").first()).toContainText("<b>周五</b> & co.");
});

test("corridors that are too narrow for a pencil get a warning", async ({ player }) => {
  await player.visit("#/worksheet?count=1&per=6&size=41&seed=1");
  await expect(player.alert).toContainText("tight for a pencil");
  await player.button("1").click();
  await expect(player.alert).toBeHidden();
});
