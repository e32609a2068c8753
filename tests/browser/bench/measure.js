// What the benchmarks share: a browser on the release build, and ways to time it.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { Player, middleOf } from "../support/player.js";
import { serve } from "../support/server.js";

export const site = await serve();
export const browser = await chromium.launch(launchOptions);

export const maze = (side) => `#/maze?w=${side}&h=${side}&level=natural&seed=1`;
export const LARGEST_MINES = "#/mines?w=255&h=255&mines=9000&layout=opening&seed=1&start=99,99";
/** Expert, and a board of ten times its cells and mines. */
export const MINEFIELDS = { "30×16/99": "w=30&h=16&mines=99", "95×51/999": "w=95&h=51&mines=999" };

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1].toFixed(1);
export const spread = (times) =>
  `median ${percentile(times, 0.5)} ms, longest ${percentile(times, 1)} ms of ${times.length}`;

export const megabytes = (player) =>
  player.page.evaluate(() => (window.wasm.instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(1));

export async function open(link) {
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

/** The milliseconds from a change of address, or from a key press, until `selector` is there and has been painted. */
export function timeUntil(player, selector, { link, key }) {
  return player.page.evaluate(
    async ([selector, link, key]) => {
      const began = performance.now();
      if (link) location.hash = link;
      else dispatchEvent(new KeyboardEvent("keydown", { key }));
      do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      while (!document.querySelector(selector));
      return performance.now() - began;
    },
    [selector, link, key],
  );
}

/** Makes each page that is loaded from now on note in `window.upAt` when `selector` first matched. */
export function noteArrival(page, selector) {
  return page.addInitScript((selector) => {
    const note = () => (window.upAt ??= document.querySelector(selector) && performance.now());
    new MutationObserver(note).observe(document, { attributes: true, childList: true, subtree: true });
  }, selector);
}
