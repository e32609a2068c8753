// Measures the release build in Chromium, from the browser's own trace. `scripts/bench browser` runs it.
// PARTS may name some of the parts at the end, such as "moves slowed".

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
async function moves(name, link, dirs, save) {
  const player = await open(link);
  if (save) {
    await player.paste(JSON.stringify(save));
    await player.button("Play").click();
    await stroll(player, ["Right", "Left", "Right", "Left"]);
  }
  const events = await trace(player, () => stroll(player, dirs));
  const frames = events.filter((event) => event.name === "FireAnimationFrame").toSorted((a, b) => a.ts - b.ts);
  const keys = events.filter((event) => event.args?.data?.type === "keydown");
  const times = keys.map((key) => key.ms + frames.find((frame) => frame.ts > key.ts).ms);
  const saving = events.filter((event) => event.name === "TimerFire").reduce((sum, { ms }) => sum + ms, 0) / keys.length;
  console.log(`A move, ${name}: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms, and ${saving.toFixed(1)} ms of timers`);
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

const megabytes = (player) => player.page.evaluate(() => (window.wasm.instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(1));

async function memory() {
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
  await player.menu("Algorithm lab");
  await player.page.getByRole("radio", { name: "Compare" }).click();
  await player.open(MINES);
  console.log(`Wasm memory after the largest maze, five searches of it and the largest minefield: ${await megabytes(player)} MB`);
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
async function withHistory(count) {
  const player = await open("#/maze?seed=1");
  const { page } = player;
  await page.addInitScript(() => new MutationObserver(() => (window.upAt ??= document.querySelector(".app") ? performance.now() : null)).observe(document, { childList: true, subtree: true }));
  if (count > 0) {
    await player.visit("#/saves");
    await player.chooseFile(oldBackup(count));
    await player.button("Merge it").click();
    await player.status.getByText("merged").waitFor({ timeout: 120_000 });
  }
  return { count, player, starts: [], openings: [] };
}

/** The two take turns, so that a busy spell of the machine slows both alike. */
async function longHistory() {
  const histories = [await withHistory(0), await withHistory(100_000)];
  for (let run = 0; run < 15; run++) {
    for (const { player, starts, openings } of histories) {
      await player.visit("#/");
      await player.reload();
      starts.push(await player.page.evaluate(() => window.upAt));
      await player.page.waitForTimeout(1000);
      openings.push(await player.page.evaluate(timeUntil, ["#/records", ".records, .empty"]));
    }
  }
  for (const { count, starts, openings } of histories) {
    console.log(`With ${count} records: start-up ${percentile(starts, 0.5)} ms, Records opens in ${percentile(openings, 0.5)} ms`);
  }
}

async function largestHunts() {
  const player = await open("#/maze?seed=1");
  const times = [];
  for (let run = 0; run < 100; run++) {
    await player.visit("#/");
    times.push(await player.page.evaluate(timeUntil, ["#/hunt?w=50&h=50&level=hard", ".board[data-view]"]));
  }
  console.log(`A checked 50×50 Hard hunt appears: ${spread(times)}`);
  await player.page.close();
}

/** Runs in the page: the milliseconds from a key press until `selector` is there and has been painted. */
async function timeKey([key, selector]) {
  const began = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key }));
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector(selector));
  return performance.now() - began;
}

const spread = (times) => `median ${percentile(times, 0.5)} ms, longest ${percentile(times, 1)} ms`;

async function hardBoards() {
  const player = await open("#/mines?seed=1&start=4,4");
  await player.hover([0, 0]);
  const times = [];
  for (let seed = 0; seed < 40; seed++) {
    await player.open(`#/mines?w=30&h=16&mines=99&logic=hard&seed=${seed}`);
    times.push(await player.page.evaluate(timeKey, [" ", ".board:not([data-open='0'])"]));
  }
  console.log(`A Hard Expert board, from the first click: ${spread(times)}`);
  await player.page.close();
}

async function heists() {
  const player = await open("#/hunt?mode=heist&stage=1");
  const times = [];
  for (let seed = 0; seed < 100; seed++) {
    await player.visit("#/");
    times.push(await player.page.evaluate(timeUntil, [`#/hunt?mode=heist&level=hard&seed=${seed}`, ".board[data-view]"]));
  }
  console.log(`A Hard heist appears: ${spread(times)}`);
  await player.page.close();
}

/** Each game is autoplay's, with its guesses. */
async function judging() {
  const player = await open("#/mines?seed=1");
  const times = [];
  for (let seed = 0; times.length < 10; seed++) {
    await player.open(`#/mines?w=30&h=16&mines=99&layout=opening&seed=${seed}`);
    await player.menu("Autoplay");
    await player.page.getByLabel("Speed").selectOption("64");
    await player.button("Review").waitFor();
    if ((await player.read("state")) === "lost") continue;
    const { id } = JSON.parse((await player.stored())["mines-and-mazes:auto:mines"]);
    times.push(await player.page.evaluate(timeUntil, [`#/review?game=${id}`, ".findings .figures"]));
  }
  console.log(`A won Expert game is opened and judged: ${spread(times.slice(1))}; the first, which loads the tools, ${percentile([times[0]], 1)} ms`);
  await player.page.close();
}

/** A save of the maze in which the player has gone in and out of its entrance for `count` moves. */
async function longWalk(link, count) {
  const player = await open(link);
  await stroll(player, ["Right", "Left"]);
  await player.button("Pause").click();
  const save = JSON.parse((await player.stored())["mines-and-mazes:auto:maze"]);
  await player.page.close();
  const moves = Buffer.from(Array(count / 2).fill([1, 1, 1, 3]).flat()).toString("base64").replace(/=+$/, "");
  save.board.maze.steps = count;
  return { ...save, elapsed_ms: count * 10, log: { ...save.log, count, last_ms: count * 10, moves } };
}

/** Runs in the page: the milliseconds that each of 100 moves of a slider takes, until it is painted. */
async function timeSeeks(slider) {
  const times = [];
  for (let seek = 1; seek <= 100; seek++) {
    const began = performance.now();
    slider.value = Math.round((((seek * 613) % 1000) / 1000) * slider.max);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - began);
  }
  return times;
}

async function labSeeks() {
  const player = await open("#/maze?seed=1");
  for (const values of ["map=maze", "map=swamp&search=dijkstra&diagonal=1", "map=swamp&topic=comparison", "topic=carving&algo=wilson"]) {
    await player.visit("#/");
    await player.visit(`#/lab?w=201&h=201&${values}`);
    const times = await player.page.getByRole("slider").evaluate(timeSeeks);
    console.log(`A seek in the lab at 201×201 (${values}), until it is painted: ${spread(times)}`);
  }
  await player.page.close();
}

async function seeking(side) {
  const review = { ...(await longWalk(maze(side), 100_000)), review: true };
  const player = await open("#/maze?seed=1");
  await player.visit("#/");
  await player.chooseFile(Buffer.from(JSON.stringify(review)));
  await player.page.locator(".findings .figures").waitFor();
  const times = await player.page.getByLabel("Timeline").evaluate(timeSeeks);
  console.log(`A seek in 100,000 moves of a ${side}×${side} maze, until it is painted: ${spread(times)}`);
  await player.page.close();
}

async function worksheets(count) {
  const player = await open("#/maze?seed=1");
  await player.visit("#/worksheet?count=1");
  await player.button("Print 1 page").waitFor();
  await player.page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration)))).observe({ type: "longtask" });
  });
  const link = `#/worksheet?count=${count}&shapes=square,circle,hex,triangle,heart,star&level=rising&answers=1&seed=1`;
  const ms = await player.page.evaluate(timeUntil, [link, "[aria-busy=false] .leaf:nth-child(4)"]);
  console.log(`A worksheet of ${count} mazes: ${ms.toFixed(0)} ms, longest task over 50 ms: ${await player.page.evaluate(() => window.longest)} ms`);
  await player.page.close();
}

/** A first visit over a slow connection, with the files gzipped as a host would send them. */
async function firstVisit(link) {
  const slow = Object.assign(await serve(), { gzipped: new Map() });
  const [paints, boards] = [[], []];
  for (let run = 0; run < 6; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
    await page.addInitScript(() => new MutationObserver(() => (window.upAt ??= document.querySelector(".board[data-view]") ? performance.now() : null)).observe(document, { attributes: true, subtree: true }));
    await page.goto(slow.url + link);
    await page.locator(".board[data-view]").waitFor();
    paints.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
    boards.push(await page.evaluate(() => window.upAt));
    await page.close();
  }
  // The first run also waits for the server to compress.
  console.log(`A first visit to ${link} at 1.6 Mbit/s and 150 ms: first paint ${percentile(paints.slice(1), 0.5)} ms, board ${percentile(boards.slice(1), 0.5)} ms`);
  slow.close();
}

async function memoryOverReviews() {
  const player = await open("#/mines?w=30&h=16&mines=99&layout=opening&seed=1");
  await player.menu("Autoplay");
  await player.page.getByLabel("Speed").selectOption("64");
  await player.button("Review").click();
  await player.page.locator(".findings .figures").waitFor();
  const [review, readings] = [new URL(player.page.url()).hash, []];
  for (let count = 1; count <= 100; count++) {
    await player.page.evaluate(timeUntil, ["#/saves", ".slots, .empty"]);
    await player.page.evaluate(timeUntil, [review, ".findings .figures"]);
    if (count % 50 === 0 || count === 10) readings.push(`${await megabytes(player)} MB after ${count}`);
  }
  console.log(`Wasm memory over reviews: ${readings.join(", ")}`);
  await player.page.close();
}

const BACK = { Up: "Down", Down: "Up", Left: "Right", Right: "Left" };
const far = wayOut(maze(1025));

const PARTS = {
  async loading() {
    for (const link of ["#/maze?seed=1", "#/hunt?mode=heist&stage=1"]) await firstVisit(link);
  },
  async moves() {
    for (const side of [51, 1001]) {
      const dirs = wayOut(maze(side)).slice(0, 200);
      await moves(`${side}×${side} maze`, maze(side), dirs);
      await moves(`${side}×${side} maze after 100,000 moves`, maze(side), dirs, await longWalk(maze(side), 100_000));
    }
    await moves("Expert Minesweeper", "#/mines?w=30&h=16&mines=99&seed=1&start=8,8", Array(50).fill(["Left", "Right"]).flat());
  },
  async slowed() {
    await slowed("walking and autosaving a 1025×1025 maze", maze(1025), (player) => stroll(player, far.slice(0, 120)));
    await slowed("panning and zooming it", maze(1025), (player) => roam(player, far.slice(0, 30)));
    await slowed("panning and zooming 255×255 Minesweeper", MINES, (player) => roam(player, ["Left", "Right"]));
    await slowed("a 50×50 Hard hunt", HUNT, async (player) => {
      const [first] = way(rowsOf(HUNT), "4", "3", "1");
      await stroll(player, Array(12).fill([first, BACK[first]]).flat());
      await roam(player, []);
    });
  },
  async memory() {
    await memory();
    await memoryOverReviews();
  },
  async dealing() {
    await largestHunts();
    await hardBoards();
    await heists();
  },
  async tools() {
    for (const count of [24, 100]) await worksheets(count);
    await judging();
    for (const side of [51, 1001]) await seeking(side);
    await labSeeks();
  },
  history: longHistory,
};

for (const part of process.env.PARTS?.split(" ") ?? Object.keys(PARTS)) await PARTS[part]();

await browser.close();
site.close();
