// Games that are brought to the state which a benchmark needs.

import { open } from "./measure.js";

export async function stroll(player, dirs) {
  for (const dir of dirs) {
    await player.walk([dir]);
    await player.page.waitForTimeout(83);
  }
}

export const autosave = async (player, game) => JSON.parse((await player.stored())[`mines-and-mazes:auto:${game}`]);

export const unpadded = (bytes) => Buffer.from(bytes).toString("base64").replace(/=+$/, "");

export async function load(player, save) {
  await player.paste(JSON.stringify(save));
  await player.button("Play").click();
}

/** A save of the maze in which the player has gone in and out of its entrance for `count` moves. */
export async function longWalk(link, count) {
  const player = await open(link);
  await stroll(player, ["Right", "Left"]);
  await player.button("Pause").click();
  const save = await autosave(player, "maze");
  await player.page.close();
  const moves = unpadded(
    Array(count / 2)
      .fill([1, 1, 1, 3])
      .flat(),
  );
  save.board.maze.steps = count;
  return { ...save, elapsed_ms: count * 10, log: { ...save.log, count, last_ms: count * 10, moves } };
}

export async function autoplayToEnd(player) {
  await player.menu("Autoplay");
  await player.page.getByLabel("Speed").selectOption("64");
  await player.button("Review").waitFor({ timeout: 300_000 });
}
