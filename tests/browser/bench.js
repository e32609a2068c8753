// Measures the release build in Chromium, from the browser's own trace. `scripts/bench browser` runs it.

import { chromium } from "@playwright/test";
import { rowsOf, way, wayOut } from "./support/boards.js";
import { launchOptions } from "./support/chromium.js";
import { Player, middleOf } from "./support/player.js";
import { oldBackup } from "./support/records.js";
import { serve } from "./support/server.js";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const maze = (side) => `#/maze?w=${side}&h=${side}&level=natural&seed=1`;
const HUNT = "#/hunt?w=50&h=50&level=hard&seed=1";
const MINES = "#/mines?w=255&h=255&mines=9000&layout=opening&seed=1&start=99,99";

async function open(link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => (window.wasm = await instantiate(...parts));
  });
  const player = new Player(page, site.url);
  await player.open(link);
  // The first measuring of an element loads Playwright's own script, which must not count as the app's work.
  await middleOf(player.board);
  await page.waitForTimeout(500);
  return player;
}

/** The main thread's events while `act` runs, with their durations in milliseconds. */
async function trace(player, act) {
  await browser.startTracing(player.page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await act();
  await player.page.waitForTimeout(400);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  await player.page.close();
  return events.filter((event) => event.pid === pid && event.tid === tid && event.dur).map((event) => ({ ...event, ms: event.dur / 1000 }));
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1].toFixed(1);

async function stroll(player, dirs) {
  for (const dir of dirs) {
    await player.walk([dir]);
    await player.page.waitForTimeout(83);
  }
}

/** A move's time is its key event, with the render that follows, and the first frame after it. */
async function moves(name, link, dirs) {
  const player = await open(link);
  const events = await trace(player, () => stroll(player, dirs));
  const frames = events.filter((event) => event.name === "FireAnimationFrame").toSorted((a, b) => a.ts - b.ts);
  const keys = events.filter((event) => event.args?.data?.type === "keydown");
  const times = keys.map((key) => key.ms + frames.find((frame) => frame.ts > key.ts).ms);
  console.log(`A move, ${name}: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms`);
}

async function slowed(name, link, act) {
  const player = await open(link);
  await (await player.page.context().newCDPSession(player.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const events = await trace(player, () => act(player));
  const [tasks, scripts] = ["RunTask", "FunctionCall"].map((kind) => events.filter((event) => event.name === kind).map(({ ms }) => ms));
  const long = `${tasks.filter((ms) => ms > 50).length} of ${tasks.length} tasks over 50 ms`;
  console.log(`CPU slowed 4×, ${name}: ${long}, longest task ${percentile(tasks, 1)} ms, longest script ${percentile(scripts, 1)} ms`);
}

/** Pans at every zoom from the playing size out to the whole board, then moves there. */
async function roam(player, dirs) {
  const { keyboard, mouse } = player.page;
  const { x, y } = await middleOf(player.board);
  for (let zoom = 0; zoom < 10; zoom++) {
    await keyboard.down("Shift");
    await mouse.move(x, y + 150);
    await mouse.down();
    await mouse.move(x - 60, y + 100, { steps: 4 });
    await mouse.up();
    await keyboard.up("Shift");
    await keyboard.press("-");
    await player.frame();
  }
  await stroll(player, dirs);
}

async function memory() {
  const megabytes = (player) => player.page.evaluate(() => (window.wasm.instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(1));
  for (const game of ["maze", "hunt", "mines"]) {
    const player = await open(`#/${game}`);
    const readings = [];
    for (let count = 1; count <= 500; count++) {
      await player.page.keyboard.press("n");
      if (count % 250 === 0 || count === 50) readings.push(`${await megabytes(player)} MB after ${count}`);
    }
    console.log(`Wasm memory over new games of ${game}: ${readings.join(", ")}`);
    await player.page.close();
  }
  const player = await open(maze(1025));
  await player.button("Fit the board").click();
  await player.menu("Watch the algorithms");
  await player.page.getByLabel("Lesson").selectOption("Compare searches");
  await player.button("Close").click();
  await player.open(MINES);
  console.log(`Wasm memory after the largest maze, four searches of it and the largest minefield: ${await megabytes(player)} MB`);
}

/** Runs in the page: the milliseconds from a change of address until `selector` is there and has been painted. */
async function timeUntil([link, selector]) {
  const began = performance.now();
  location.hash = link;
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector(selector));
  return performance.now() - began;
}

/** Start-up is from the page's request until its first screen is in the document. */
async function longHistory(count) {
  const player = await open("#/maze?seed=1");
  const { page } = player;
  await page.addInitScript(() => new MutationObserver(() => (window.upAt ??= document.querySelector(".app") ? performance.now() : null)).observe(document, { childList: true, subtree: true }));
  if (count > 0) {
    await player.visit("#/saves");
    await player.chooseFile(oldBackup(count));
    await player.button("Merge it").click();
    await player.status.getByText("merged").waitFor({ timeout: 120_000 });
  }
  const [starts, openings] = [[], []];
  for (let run = 0; run < 15; run++) {
    await player.visit("#/");
    await player.reload();
    starts.push(await page.evaluate(() => window.upAt));
    await page.waitForTimeout(1000);
    openings.push(await page.evaluate(timeUntil, ["#/records", ".records, .empty"]));
  }
  console.log(`With ${count} records: start-up ${percentile(starts, 0.5)} ms, Records opens in ${percentile(openings, 0.5)} ms`);
  await page.close();
}

async function largestHunts() {
  const player = await open("#/maze?seed=1");
  const times = [];
  for (let run = 0; run < 100; run++) {
    await player.visit("#/");
    times.push(await player.page.evaluate(timeUntil, ["#/hunt?w=50&h=50&level=hard", ".board[data-view]"]));
  }
  console.log(`A checked 50×50 Hard hunt appears: median ${percentile(times, 0.5)} ms, longest ${percentile(times, 1)} ms`);
  await player.page.close();
}

const BACK = { Up: "Down", Down: "Up", Left: "Right", Right: "Left" };
const far = wayOut(maze(1025));

for (const side of [51, 1001]) await moves(`${side}×${side} maze`, maze(side), wayOut(maze(side)).slice(0, 200));
await moves("Expert Minesweeper", "#/mines?w=30&h=16&mines=99&seed=1&start=8,8", Array(50).fill(["Left", "Right"]).flat());
await slowed("walking and autosaving a 1025×1025 maze", maze(1025), (player) => stroll(player, far.slice(0, 120)));
await slowed("panning and zooming it", maze(1025), (player) => roam(player, far.slice(0, 30)));
await slowed("panning and zooming 255×255 Minesweeper", MINES, (player) => roam(player, ["Left", "Right"]));
await slowed("a 50×50 Hard hunt", HUNT, async (player) => {
  const [first] = way(rowsOf(HUNT), "4", "3", "1");
  await stroll(player, Array(12).fill([first, BACK[first]]).flat());
  await roam(player, []);
});
await memory();
await largestHunts();
for (const count of [0, 100_000]) await longHistory(count);

await browser.close();
site.close();
