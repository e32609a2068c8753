// The screenshot reader, the coach, a book's PDF and a challenge, each at its usual size and at ten times that.

import { inspect, wayOut } from "../support/boards.js";
import { oldRecords } from "../support/records.js";
import { drawnScreenshot } from "../support/skins.js";
import { autoplayToEnd, autosave } from "./games.js";
import { MINEFIELDS, megabytes, open, timeUntil } from "./measure.js";

async function report(name, player, act) {
  const began = performance.now();
  const detail = await act();
  console.log(
    `${name}: ${(performance.now() - began).toFixed(0)} ms, ${await megabytes(player)} MB of wasm memory in the page${detail ? `, ${detail}` : ""}`,
  );
  await player.page.close();
}

/** The left half of an Expert board, open but for its mines. */
function halfOpenRows() {
  const field = inspect(["board", `#/mines?${MINEFIELDS["30×16/99"]}&seed=1`])
    .trim()
    .split("\n");
  const count = (x, y) => [-1, 0, 1].flatMap((dy) => [-1, 0, 1].filter((dx) => field[y + dy]?.[x + dx] === "*")).length;
  return field.map((row, y) => [...row].map((cell, x) => (cell === "*" || x > 15 ? "H" : count(x, y))).join(""));
}

async function screenshot(cell) {
  const player = await open("#/maze?seed=1");
  await player.visit("#/screenshot");
  const style = {
    rows: halfOpenRows(),
    cell,
    font: `bold ${cell * 0.72}px sans-serif`,
    margin: 4 * cell,
    scale: 1,
    quality: 0,
  };
  const { picture } = await drawnScreenshot(player.page, 1, style);
  await report(
    `A screenshot of Expert, ${picture.readUInt32BE(16)}×${picture.readUInt32BE(20)} pixels`,
    player,
    async () => {
      await player.page
        .getByLabel("Choose a picture")
        .setInputFiles({ name: "a.png", mimeType: "image/png", buffer: picture });
      // This looks in every frame, where a locator may wait half a second between looks.
      await player.page.waitForFunction(() => document.querySelector(".board[data-view]"));
    },
  );
}

/** The games are copies of one that autoplay has finished, passed off as the player's. */
async function coach(count) {
  const player = await open(`#/mines?${MINEFIELDS["30×16/99"]}&seed=1&start=8,8`);
  await autoplayToEnd(player);
  const save = { ...(await autosave(player, "mines")), assisted: false, computer: false };
  const entries = Array.from({ length: count }, (_, id) => [
    `mines-and-mazes:kept:${id + 1}`,
    JSON.stringify({ ...save, id: `${id + 1}` }),
  ]);
  // The coach counts only games that have a record.
  entries.push(...oldRecords(count));
  await player.visit("#/saves");
  await player.chooseFile(Buffer.from(JSON.stringify({ format: "mines-and-mazes", version: 1, entries })));
  await player.button("Merge it").click({ timeout: 120_000 });
  await player.status.getByText("merged").waitFor({ timeout: 120_000 });
  const began = performance.now();
  await player.visit("#/coach");
  await player.page.waitForFunction(
    () => Object.keys(localStorage).filter((key) => key.includes(":coach:")).length >= 100,
    null,
    { timeout: 120_000 },
  );
  const judging = performance.now() - began;
  await player.visit("#/");
  await report(`The coach opens with ${count} games`, player, async () => {
    await timeUntil(player, ".coach", { link: "#/coach" });
    return `after ${judging.toFixed(0)} ms to judge them once`;
  });
}

async function book(count) {
  const player = await open("#/maze?seed=1");
  await report(`A book of ${count} mazes for age 8, made and downloaded`, player, async () => {
    await player.visit(`#/worksheet?age=8&count=${count}&seed=1`);
    const pdf = await player.download(() => player.button("Download PDF").click({ timeout: 60_000 }));
    return `${(pdf.length / 1000).toFixed(0)} KB`;
  });
}

async function challenge(size) {
  const link = `#/maze?${size}&seed=1`;
  const sender = await open(link);
  await sender.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await sender.walk(wayOut(link));
  await sender.button("Challenge").click();
  await sender.button("Copy link").click();
  const sent = await sender.page.evaluate(() => navigator.clipboard.readText());
  await sender.page.close();
  const friend = await open("#/mines?seed=1");
  await report(`A challenge of ${wayOut(link).length} moves is opened and checked`, friend, async () => {
    await timeUntil(friend, ".invitation button:enabled", { link: new URL(sent).hash });
    return `a link of ${sent.length} characters`;
  });
}

export async function features() {
  for (const cell of [32, 101]) await screenshot(cell);
  for (const count of [100, 1000]) await coach(count);
  for (const count of [10, 24, 100]) await book(count);
  for (const size of ["w=21&h=25", "w=71&h=75"]) await challenge(size);
}
