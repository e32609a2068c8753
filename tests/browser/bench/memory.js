// The size of the page's wasm memory, which never shrinks, as games and reviews come and go.

import { autoplayToEnd } from "./games.js";
import { LARGEST_MINES, maze, megabytes, open, timeUntil } from "./measure.js";

async function overGames() {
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
}

async function overReviews() {
  const player = await open("#/mines?w=30&h=16&mines=99&layout=opening&seed=1");
  await autoplayToEnd(player);
  await player.button("Review").click();
  await player.page.locator(".findings .figures").first().waitFor();
  const [review, readings] = [new URL(player.page.url()).hash, []];
  for (let count = 1; count <= 100; count++) {
    await timeUntil(player, ".slots, .empty", { link: "#/saves" });
    await timeUntil(player, ".findings .figures", { link: review });
    if (count % 50 === 0 || count === 10) readings.push(`${await megabytes(player)} MB after ${count}`);
  }
  console.log(`Wasm memory over reviews: ${readings.join(", ")}`);
  await player.page.close();
}

async function atLargest() {
  const player = await open(maze(1025));
  await player.button("Fit the board").click();
  await player.menu("Algorithm lab");
  await player.page.getByRole("radio", { name: "Compare" }).click();
  await player.status.getByText("Searching…").waitFor({ state: "hidden" });
  await player.open(LARGEST_MINES);
  console.log(
    `Wasm memory after the largest maze, the lab's comparison of it and the largest minefield: ${await megabytes(player)} MB`,
  );
  await player.page.close();
}

export async function memory() {
  await overGames();
  await overReviews();
  await atLargest();
}
