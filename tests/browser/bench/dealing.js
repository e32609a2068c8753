// How long the boards take that have to be searched for.

import { autosave, load, unpadded } from "./games.js";
import { MINEFIELDS, open, spread, timeUntil } from "./measure.js";

async function fromHome(name, link, count = 100) {
  const player = await open("#/hunt?mode=heist&stage=1");
  const times = [];
  for (let seed = 0; seed < count; seed++) {
    await player.visit("#/");
    times.push(await timeUntil(player, ".board[data-view]", { link: link(seed) }));
  }
  console.log(`${name} appears: ${spread(times)}`);
  await player.page.close();
}

async function hardLogic(name, field) {
  const player = await open("#/mines?seed=1&start=4,4");
  await player.hover([0, 0]);
  const times = [];
  for (let seed = 0; seed < 20; seed++) {
    await player.open(`#/mines?${field}&logic=hard&seed=${seed}`);
    times.push(await timeUntil(player, ".board:not([data-open='0'])", { key: " " }));
  }
  console.log(`A ${name} board of Hard logic, from the first click: ${spread(times)}`);
  await player.page.close();
}

/** The room is the largest that a save may hold, and has no walls to narrow the search. */
async function longestHeistSearch() {
  const player = await open("#/hunt?mode=heist&level=hard&seed=1");
  const save = await autosave(player, "heist");
  const places = [
    [0, 0],
    [14, 14],
    [14, 0],
    [0, 14],
    [7, 3],
    [3, 7],
    [11, 7],
    [7, 11],
    [5, 5],
    [9, 9],
  ];
  Object.assign(save.board.heist ?? save.board.hunt, {
    open: `15x15:${unpadded([...Array(28).fill(255), 1])}`,
    places,
    guards: "PRPDRLRUHRHL",
  });
  await load(player, { ...save, id: "1", link: null });
  await player.sees("at", "0,0");
  const began = performance.now();
  await player.button("Hint").click();
  await player.status.getByText("You can finish in").waitFor();
  console.log(`A hint in the largest heist: ${(performance.now() - began).toFixed(0)} ms`);
  await player.page.close();
}

export async function dealing() {
  await fromHome("A checked 50×50 Hard hunt", () => "#/hunt?w=50&h=50&level=hard");
  for (const [name, field] of Object.entries(MINEFIELDS)) await hardLogic(name, field);
  await fromHome("A Hard heist", (seed) => `#/hunt?mode=heist&level=hard&pieces=1&seed=${seed}`, 20);
  await longestHeistSearch();
}
