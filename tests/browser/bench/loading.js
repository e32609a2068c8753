// A first visit over a slow connection, with the files gzipped as a host would send them.

import { serve } from "../support/server.js";
import { browser, noteArrival, percentile } from "./measure.js";

async function firstVisit(link) {
  const slow = Object.assign(await serve(), { gzipped: new Map() });
  const [paints, boards] = [[], []];
  for (let run = 0; run < 6; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
    await noteArrival(page, ".board[data-view]");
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

export async function loading() {
  for (const link of ["#/maze?seed=1", "#/hunt?mode=heist&stage=1"]) await firstVisit(link);
}
