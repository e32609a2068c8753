// Reviews, the lab and worksheets, each at its usual size and at ten times that.

import { autoplayToEnd, autosave, longWalk } from "./games.js";
import { MINEFIELDS, maze, open, percentile, spread, timeUntil } from "./measure.js";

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

/** Each game is one that autoplay has won, with its guesses. */
async function judging(name, field, games) {
  const player = await open("#/mines?seed=1");
  const times = [];
  for (let seed = 0; times.length <= games; seed++) {
    await player.open(`#/mines?${field}&layout=opening&seed=${seed}`);
    await autoplayToEnd(player);
    if ((await player.read("state")) === "lost") continue;
    const { id } = await autosave(player, "mines");
    times.push(await timeUntil(player, ".findings .figures", { link: `#/review?game=${id}` }));
  }
  console.log(
    `A won game of ${name} is opened and judged: ${spread(times.slice(1))}; the first ${percentile([times[0]], 1)} ms`,
  );
  await player.page.close();
}

async function seeking(side, count) {
  const review = { ...(await longWalk(maze(side), count)), review: true };
  const player = await open("#/maze?seed=1");
  await player.visit("#/");
  await player.chooseFile(Buffer.from(JSON.stringify(review)));
  await player.page.locator(".findings .figures").waitFor();
  const times = await player.page.getByLabel("Timeline").evaluate(timeSeeks);
  console.log(`A seek in ${count} moves of a ${side}×${side} maze: ${spread(times)}`);
  await player.page.close();
}

/** The lab draws maps up to 201×201, so the larger one is the maze in play. */
async function labSeeks() {
  const player = await open(maze(635));
  const drawn = [
    "map=maze",
    "map=swamp&search=dijkstra&diagonal=1",
    "map=swamp&topic=comparison",
    "topic=carving&algo=wilson",
  ];
  const views = [
    ...drawn.map((values) => [201, `w=201&h=201&${values}`]),
    [635, "on=game"],
    [635, "on=game&topic=comparison"],
  ];
  for (const [side, values] of views) {
    await player.visit("#/");
    await player.visit(`#/lab?${values}`);
    const times = await player.page.getByRole("slider").evaluate(timeSeeks);
    console.log(`A seek in the lab at ${side}×${side} (${values}): ${spread(times)}`);
  }
  await player.page.close();
}

async function worksheets(count) {
  const player = await open("#/maze?seed=1");
  await player.visit("#/worksheet?count=1");
  await player.button("Print 1 page").waitFor();
  await player.page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver(
      (tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map((task) => task.duration))),
    ).observe({ type: "longtask" });
  });
  const link = `#/worksheet?count=${count}&shapes=square,circle,hex,triangle,heart,star&level=rising&answers=1&seed=1`;
  const ms = await timeUntil(player, "[aria-busy=false] .leaf:nth-child(4)", { link });
  console.log(
    `A worksheet of ${count} mazes: ${ms.toFixed(0)} ms, longest task over 50 ms: ${await player.page.evaluate(() => window.longest)} ms`,
  );
  await player.page.close();
}

export async function tools() {
  for (const count of [10, 100]) await worksheets(count);
  for (const [name, field] of Object.entries(MINEFIELDS)) await judging(name, field, 5);
  for (const [side, count] of [
    [51, 10_000],
    [51, 100_000],
    [1001, 100_000],
  ])
    await seeking(side, count);
  await labSeeks();
}
