// The main thread's work during play, from the browser's own trace.

import { DIRECTIONS, inspect, rowsOf, solution, way, wayOut } from "../support/boards.js";
import { middleOf } from "../support/player.js";
import { load, longWalk, stroll } from "./games.js";
import { LARGEST_MINES, browser, maze, open, percentile } from "./measure.js";

const HUNT = "#/hunt?w=50&h=50&level=hard&seed=1";
const EXPERT = "#/mines?w=30&h=16&mines=99&seed=1&start=8,8";
const RUNS = Number(process.env.RUNS ?? 5);
/** With no time between them, the browser would handle a press and its release in one task, as it never does for a person. */
const PRESS_MS = 60;
const BACK = { Up: "Down", Down: "Up", Left: "Right", Right: "Left" };

/** The main thread's events while `act` runs, with their durations in milliseconds. */
async function trace(player, act) {
  await browser.startTracing(player.page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await act();
  await player.page.waitForTimeout(400);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  await player.page.close();
  return events
    .filter((event) => event.pid === pid && event.tid === tid && event.dur)
    .map((event) => ({ ...event, ms: event.dur / 1000 }));
}

/** A move's time is its key event, with the render that follows, and the first frame after it. */
async function timeMoves(name, link, dirs, save) {
  const player = await open(link);
  if (save) {
    await load(player, save);
    await stroll(player, ["Right", "Left", "Right", "Left"]);
  }
  const events = await trace(player, () => stroll(player, dirs));
  const frames = events.filter((event) => event.name === "FireAnimationFrame").toSorted((a, b) => a.ts - b.ts);
  const keys = events.filter((event) => event.args?.data?.type === "keydown");
  const times = keys.map((key) => key.ms + frames.find((frame) => frame.ts > key.ts).ms);
  const saving =
    events.filter((event) => event.name === "TimerFire").reduce((sum, { ms }) => sum + ms, 0) / keys.length;
  console.log(
    `A move, ${name}: median ${percentile(times, 0.5)} ms, 95th percentile ${percentile(times, 0.95)} ms, and ${saving.toFixed(1)} ms of timers`,
  );
}

/** The longest task differs twofold between runs, so each figure is the median of several. */
async function timeTasks(name, link, act, prepare) {
  const [counts, tasks, scripts] = [[], [], []];
  for (let run = 0; run < RUNS; run++) {
    const player = await open(link);
    await prepare?.(player);
    await player.devtools("Emulation.setCPUThrottlingRate", { rate: 4 });
    const events = await trace(player, () => act(player));
    const times = (kind) => events.filter((event) => event.name === kind).map(({ ms }) => ms);
    counts.push(times("RunTask").filter((ms) => ms > 50).length);
    tasks.push(Math.max(...times("RunTask")));
    scripts.push(Math.max(...times("FunctionCall")));
  }
  const [count, task, script] = [counts, tasks, scripts].map((values) => Math.round(percentile(values, 0.5)));
  console.log(
    `CPU slowed 4×, ${name}: ${count} tasks over 50 ms, longest task ${task} ms, longest script ${script} ms`,
  );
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

async function clickAll(player, moves, pause) {
  const { x, y } = await player.spot([0, 0]);
  const side = (await player.spot([1, 0])).x - x;
  for (const [kind, column, row] of moves) {
    const click = { button: kind === "flag" ? "right" : "left", delay: pause && PRESS_MS };
    await player.page.mouse.click(x + column * side, y + row * side, click);
    await player.page.waitForTimeout(pause);
  }
}

export async function moves() {
  for (const side of [51, 1001]) {
    const dirs = wayOut(maze(side)).slice(0, 200);
    await timeMoves(`${side}×${side} maze`, maze(side), dirs);
    await timeMoves(`${side}×${side} maze after 100,000 moves`, maze(side), dirs, await longWalk(maze(side), 100_000));
  }
  await timeMoves("Expert Minesweeper", EXPERT, Array(50).fill(["Left", "Right"]).flat());
}

export async function slowed() {
  const far = wayOut(maze(1025));
  await timeTasks("walking and autosaving a 1025×1025 maze", maze(1025), (player) => stroll(player, far.slice(0, 120)));
  await timeTasks("panning and zooming it", maze(1025), (player) => roam(player, far.slice(0, 30)));
  await timeTasks("zooming straight out to the whole of it", maze(1025), (player) => player.page.keyboard.press("0"));
  await timeTasks("panning and zooming 255×255 Minesweeper", LARGEST_MINES, (player) =>
    roam(player, ["Left", "Right"]),
  );
  const [first] = way(rowsOf(HUNT), "4", "3", "1");
  await timeTasks("a 50×50 Hard hunt", HUNT, async (player) => {
    await stroll(player, Array(12).fill([first, BACK[first]]).flat());
    await roam(player, []);
  });
}

/** Presses the keys that win a board, at a player's pace, and then `button`. */
async function winAndGoOn(player, link, pause, button) {
  const began = performance.now();
  for (const [index, letter] of [...solution(link)].entries()) {
    if (letter !== ".") await player.page.keyboard.press(`Arrow${DIRECTIONS[letter]}`);
    await player.page.waitForTimeout(began + (index + 1) * pause - performance.now());
  }
  await player.sees("state", "won");
  await player.page.waitForTimeout(2000);
  const { x, y } = await middleOf(button);
  await player.page.mouse.click(x, y, { delay: PRESS_MS });
  await player.sees("state", "ready");
}

export async function rounds() {
  for (const level of [1, 59]) {
    const link = `#/maze?journey=${level}`;
    await timeTasks(`level ${level} of the journey, its win and the next level`, link, (player) =>
      winAndGoOn(player, link, 130, player.page.locator(".buttons .primary")),
    );
  }
  const round = "#/hunt?mode=expedition&seed=7";
  await timeTasks("an expedition's round, its win and the next round", round, (player) =>
    winAndGoOn(player, round, 200, player.page.locator(".picks button").first()),
  );
}

export async function expert() {
  const moves = JSON.parse(inspect(["clicks"], JSON.stringify({ rows: rowsOf(EXPERT) }))).moves;
  await timeTasks("forty clicks on Expert", EXPERT, (player) => clickAll(player, moves.slice(0, 40), 150));
  await timeTasks(
    "a win on Expert, and its celebration",
    EXPERT,
    (player) => clickAll(player, moves.slice(-1), 3000),
    (player) => clickAll(player, moves.slice(0, -1), 0),
  );
}
