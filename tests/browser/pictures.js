// Takes the icons, and the pictures of the docs, of link previews and of the screenshot solver's example. `scripts/pictures` runs it.

import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { cellsOf, rowsOf, solution } from "./support/boards.js";
import { launchOptions } from "./support/chromium.js";
import { PHONE, Player } from "./support/player.js";
import { serve } from "./support/server.js";

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const MINEFIELD = "#/mines?w=10&h=13&mines=21&logic=patterns&seed=4&start=4,6";
const BEGINNER = "#/mines?w=9&h=9&mines=10&logic=patterns&seed=3&start=4,4";
const EXPEDITION = "#/hunt?mode=expedition&seed=7";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const save = (path, bytes) => writeFile(new URL(`../../${path}`, import.meta.url), bytes);

async function take(device, act, part) {
  const page = await browser.newPage({ ...device, serviceWorkers: "block", reducedMotion: "reduce" });
  await act(new Player(page, site.url));
  await page.waitForTimeout(1500);
  const picture = await (part ? page.locator(part) : page).screenshot();
  await page.close();
  return picture;
}

/** The pictures side by side, on the app's own ground. */
function row(pictures, width, height) {
  const image = (picture) =>
    `<img style="height: 88vh; border-radius: 16px; box-shadow: 0 2px 12px #0004" src="data:image/png;base64,${picture.toString("base64")}">`;
  const markup = `<body style="display: flex; align-items: center; justify-content: space-evenly; height: 100vh; margin: 0; background: #1d2740">${pictures.map(image).join("")}`;
  return take({ viewport: { width, height } }, (player) => player.page.setContent(markup));
}

const example = await take({ viewport: { width: 620, height: 620 } }, (player) => player.open(BEGINNER));

const home = await take(PHONE, (player) => player.visit("#/"));
const hint = await take(PHONE, (player) => player.open(MINEFIELD).then(() => player.button("Hint").click()));
const heist = await take(PHONE, (player) => player.open("#/hunt?mode=heist&stage=86"));
const journey = await take(PHONE, (player) => player.visit("#/journey"));
const [bridges, keys, ice] = [
  await take(PHONE, (player) => player.open("#/maze?journey=16")),
  await take(PHONE, (player) => player.open("#/maze?journey=27")),
  await take(PHONE, (player) =>
    player.open("#/maze?journey=34").then(() => player.press(solution("#/maze?journey=34"))),
  ),
];
const round = await take(PHONE, (player) => player.open(`${EXPEDITION}&round=5`));
const relics = await take(PHONE, async (player) => {
  await player.open(`${EXPEDITION}&pace=relaxed`);
  await player.press(solution(`${EXPEDITION}&pace=relaxed`));
});
const sitting = await take(DESKTOP, async (player) => {
  await player.page.clock.install();
  for (const [seed, seconds, share] of [
    [1, 170, 1],
    [2, 70, 0.45],
    [3, 143, 1],
    [4, 90, 0.6],
  ]) {
    const link = `#/mines?w=30&h=16&mines=99&seed=${seed}&start=4,8`;
    const safe = cellsOf(rowsOf(link), ".").sort(([x], [other]) => x - other);
    const [flagged, mine] = cellsOf(rowsOf(link), "*");
    await player.open(link);
    await player.click(flagged, "right");
    await player.page.clock.runFor(seconds * 1000);
    for (const cell of safe.slice(0, share * safe.length)) await player.click(cell);
    if (seed === 2) await player.click(mine);
  }
});
const solved = await take(PHONE, async (player) => {
  await player.visit("#/screenshot");
  await player.page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "example.png", mimeType: "image/png", buffer: example });
  await player.sees("view", /,/);
});
const lost = await take(PHONE, async (player) => {
  await player.open(MINEFIELD);
  const rows = rowsOf(MINEFIELD);
  const y = rows.findIndex((row, index) => index > 3 && row.includes("*"));
  await player.tap([rows[y].indexOf("*"), y]);
});
const map = await take(PHONE, (player) => player.visit("#/heist"));
const editor = await take(PHONE, (player) => player.open("#/heist/edit"));

for (const side of [192, 512]) {
  const icon = await take({ viewport: { width: side, height: side } }, (player) =>
    // A phone rounds the corners itself.
    player.page.setContent(
      `<body style="margin: 0; background: #22704f"><img src="${site.url}icon.svg" style="display: block; width: 100vw">`,
    ),
  );
  await save(`static/icon-${side}.png`, icon);
}
await save("static/example.png", example);
await save("static/preview.png", await row([bridges, round, heist, hint], 1200, 630));
await save("docs/pictures/games.png", await row([home, bridges, round, heist, hint], 1500, 680));
await save("docs/pictures/journey.png", await row([journey, keys, ice], 900, 660));
await save("docs/pictures/expedition.png", await row([round, relics], 640, 660));
await save("docs/pictures/sitting.png", sitting);
await save("docs/pictures/minesweeper.png", await row([hint, lost, solved], 900, 660));
await save("docs/pictures/heist.png", await row([map, heist, editor], 900, 660));
await save(
  "docs/pictures/book.png",
  await take(DESKTOP, (player) => player.visit("#/worksheet?age=6&for=Emma&seed=7")),
);
await save("docs/pictures/lab.png", await take(DESKTOP, (player) => player.open("#/lab?map=swamp&step=30")));

await browser.close();
site.close();
