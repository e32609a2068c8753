// A first visit over a slow connection, with the files gzipped as a host would send them.

import { serve } from "../support/server.js";
import { browser, noteArrival, percentile, site } from "./measure.js";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function firstVisit(link) {
  const slow = Object.assign(await serve(), { gzipped: new Map() });
  const [paints, boards] = [[], []];
  for (let run = 0; run < 6; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
    await noteArrival(page, ".board[data-view]");
    await page.goto(slow.url + link);
    await page.locator(".board[data-view]").waitFor();
    paints.push(await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime));
    boards.push(await page.evaluate(() => window.upAt));
    await page.close();
  }
  // The first run also waits for the server to compress.
  console.log(
    `A first visit to ${link} at 1.6 Mbit/s and 150 ms: first paint ${percentile(paints.slice(1), 0.5)} ms, board ${percentile(boards.slice(1), 0.5)} ms`,
  );
  slow.close();
}

/** The service worker has cached the site, and the connection is as slow as before. */
async function laterVisit(link) {
  const context = await browser.newContext();
  const page = await context.newPage();
  await page.goto(site.url + link);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await (await context.newCDPSession(page)).send("Network.emulateNetworkConditions", SLOW_LINK);
  await noteArrival(page, ".board[data-view]");
  const boards = [];
  for (let run = 0; run < 5; run++) {
    await page.reload();
    await page.locator(".board[data-view]").waitFor();
    boards.push(await page.evaluate(() => window.upAt));
  }
  console.log(`A later visit to ${link}, from the cache: board ${percentile(boards, 0.5)} ms`);
  await context.close();
}

const FIRST_BOARDS = [
  "#/maze?seed=1",
  "#/hunt?seed=1",
  "#/mines?seed=1",
  "#/hunt?mode=heist&stage=1",
  "#/maze?journey=1",
  "#/maze?rule=ice&seed=1",
  "#/hunt?mode=expedition&seed=1",
];

export async function loading() {
  for (const link of FIRST_BOARDS) await firstVisit(link);
  await laterVisit("#/maze?seed=1");
}
