// Start-up and the Records page, with a long history in the database.

import { oldBackup } from "../support/records.js";
import { noteArrival, open, percentile, timeUntil } from "./measure.js";

/** A backup of a million records is too large to hand to the page, so they come in several. */
const IN_A_BACKUP = 100_000;

async function withHistory(count) {
  const player = await open("#/maze?seed=1");
  await noteArrival(player.page, ".app");
  for (let first = 0; first < count; first += IN_A_BACKUP) {
    await player.visit("#/saves");
    await player.reload();
    await player.chooseFile(oldBackup(IN_A_BACKUP, first));
    await player.button("Merge it").click({ timeout: 120_000 });
    await player.status.getByText("merged").waitFor({ timeout: 120_000 });
  }
  return { count, player, starts: [], openings: [] };
}

/** Start-up is from the page's request until its first screen is in the document. */
export async function history() {
  const histories = [await withHistory(0), await withHistory(100_000), await withHistory(1_000_000)];
  // They take turns, so that a busy spell of the machine slows all alike.
  for (let run = 0; run < 9; run++) {
    for (const { player, starts, openings } of histories) {
      await player.visit("#/");
      await player.reload();
      starts.push(await player.page.evaluate(() => window.upAt));
      await player.page.waitForTimeout(1000);
      openings.push(await timeUntil(player, ".records, .empty", { link: "#/records" }));
    }
  }
  for (const { count, player, starts, openings } of histories) {
    console.log(
      `With ${count} records: start-up ${percentile(starts, 0.5)} ms, Records opens in ${percentile(openings, 0.5)} ms`,
    );
    await player.page.close();
  }
}
