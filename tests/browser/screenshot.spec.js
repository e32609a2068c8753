// Solving a screenshot, and how well pictures in many styles are read.

import { writeFile } from "node:fs/promises";
import { inspect } from "./support/boards.js";
import { expect, test } from "./support/player.js";
import { drawnScreenshot } from "./support/skins.js";

const ROWS = [
  "0000000000",
  "0000000000",
  "0000000000",
  "1121111111",
  "HHHHHHHHHH",
  "HHHHHHHHHH",
  "HHHHHHHHHH",
  "HHHHHHHHHH",
];
const PICTURES = Number(process.env.PICTURES ?? 48);

async function paste(player, picture) {
  await player.page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "picture"));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, picture.toString("base64"));
}

const picture = async (page, rows) =>
  (await drawnScreenshot(page, 1, { rows, cell: 32, font: "bold 24px sans-serif", quality: 0.9 })).picture;

test("a pasted picture is solved, a reason is read, and a correction holds for the next picture", async ({
  player,
  page,
}) => {
  await player.visit("#/");
  await paste(player, await picture(page, ROWS));
  await expect(player.status).toContainText(/\d cells are safe/);
  await player.sees("view", /,/);
  await player.click([1, 4]);
  await expect(player.status).toContainText(/^This \d/);
  while (!(await player.status.textContent()).startsWith("So ")) await player.button("Next step").press("Enter");
  await expect(player.status).toContainText("is a mine");

  await player.button("Fix a cell").click();
  await player.click([0, 3]);
  await player.button("Closed").click();
  await player.sees("open", 31);
  await player.button("Done").click();
  await paste(player, await picture(page, ROWS.with(7, "HHHHHHHHHF")));
  await player.sees("flags", 1);
  await player.sees("open", 31);
});

test("a total holds for one game, the analysis board waits for it, and Back keeps the picture", async ({
  player,
  page,
}) => {
  const [total, analyse] = [page.getByLabel("Mines in all"), player.button("Open in the analysis board")];
  await player.visit("#/");
  await paste(player, await picture(page, ROWS));
  await expect(player.status).toContainText(/\d cells are safe/);
  await expect(analyse).toHaveCount(0);
  await player.button("Use 10").click();
  await analyse.click();
  await expect(page).toHaveURL(/analyse.*mines=10/);
  await page.goBack();
  await expect(total).toHaveValue("10");

  await paste(player, await picture(page, ROWS.with(7, "HHHHHHHHHF")));
  await player.sees("flags", 1);
  await expect(total).toHaveValue("10");
  await paste(player, await picture(page, ROWS.with(3, "1111111211")));
  await player.sees("flags", 0);
  await expect(total).toHaveValue("");
});

test("a covered cell is a question that one tap answers, and the answer outlasts a reload", async ({
  player,
  page,
  context,
}) => {
  const { picture } = await drawnScreenshot(page, 1, {
    rows: ROWS,
    cell: 32,
    font: "bold 24px sans-serif",
    quality: 0,
    margin: 30,
    scale: 1,
    crossed: [6, 3],
  });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit("#/screenshot");
  await page.evaluate(
    (bytes) =>
      navigator.clipboard.write([
        new ClipboardItem({ "image/png": new Blob([Uint8Array.from(bytes)], { type: "image/png" }) }),
      ]),
    [...picture],
  );
  await player.button("Paste").click();
  await expect(player.status).toContainText(/are safe.*Tap the \?/);
  await player.sees("open", 39);
  await player.sees("view", /,/);
  await player.click([6, 3]);
  await expect(player.status).toContainText("What is it?");
  await player.button("1").click();
  await player.sees("open", 40);
  await page.reload();
  await player.sees("open", 40);
  await expect(player.status).toContainText(/are safe. Tap any mark to see why. Look at/);
});

test("a HEIC that the browser cannot decode is told so", async ({ player }) => {
  await player.visit("#/");
  await paste(player, Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"));
  await expect(player.dialog.getByRole("alert")).toContainText("HEIC or AVIF");
});

test("the example is solved with no doubts", async ({ player }) => {
  await player.visit("#/screenshot");
  await player.button("Try an example").click();
  await expect(player.status).toContainText(/cells? (is|are) safe/);
  await expect(player.board).toHaveAccessibleName(/9 by 9/);
});

test("the corners can be dragged to a part of the board", async ({ player, page }) => {
  await player.visit("#/screenshot");
  await page
    .getByLabel("Choose a picture")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: await picture(page, ROWS) });
  await expect(player.board).toHaveAccessibleName(/10 by 8/);
  await player.button("Move the corners").click();
  for (let corner = 0; corner < 2; corner++) {
    await page.keyboard.press("Space");
    for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowLeft");
  }
  await player.button("Done").click();
  await expect(player.button("Right")).toHaveAttribute("aria-pressed", "true");
});

test("a picture with no board is told so", async ({ player, page }) => {
  await player.visit("#/help/mines");
  await paste(player, await page.screenshot({ clip: { x: 0, y: 0, width: 1280, height: 150 } }));
  await expect(player.dialog.getByRole("alert")).toContainText("no board in this picture");
});

test("the app's own minefield, and a page of its mazes, are read from screenshots", async ({ player, page }) => {
  const read = async () => {
    await page.screenshot({ path: test.info().outputPath("page.png") });
    return JSON.parse(inspect(["open", test.info().outputPath("page.png")]));
  };
  await player.open("#/mines?seed=5&start=4,4");
  expect((await read()).rows[4]).toBe("HHH1012HH");
  await player.visit("#/worksheet?shape=square&size=9&count=1&per=1&seed=3");
  await expect(player.button("Print 1 page")).toBeEnabled();
  expect(await read()).toMatchObject({ game: "maze", route: expect.any(Number) });
});

test("a picture that is shared with the installed app opens", async ({ browser, site }) => {
  const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const bytes = [...(await picture(page, ROWS))];
  const isTaken = await page.evaluate(async (bytes) => {
    const body = new FormData();
    body.set("picture", new Blob([Uint8Array.from(bytes)]));
    return (await fetch("./share", { method: "POST", body })).ok;
  }, bytes);
  expect(isTaken).toBe(true);
  await page.goto("about:blank");
  // The service worker's answer sends the browser here.
  await page.goto(`${site.url}#/?shared`);
  await expect(page.getByTestId("board")).toHaveAccessibleName(/10 by 8/);
});

test(`of ${PICTURES} pictures in many styles, nine in ten are read exactly, and no cell wrongly`, async ({ page }) => {
  test.setTimeout(PICTURES * 4000);
  const counts = { exact: 0, "some unread": 0, wrong: 0, refused: 0 };
  const path = test.info().outputPath("picture");
  for (let seed = 1000; seed < 1000 + PICTURES; seed++) {
    const { rows, picture } = await drawnScreenshot(page, seed);
    await writeFile(path, picture);
    let read = {};
    try {
      read = JSON.parse(inspect(["open", path]));
    } catch {
      // A refusal is counted below.
    }
    const fits = read.rows && new RegExp(`^${String(read.rows).replaceAll("?", ".")}$`).test(String(rows));
    counts[!read.rows ? "refused" : !fits ? "wrong" : String(read.rows).includes("?") ? "some unread" : "exact"]++;
  }
  console.log(counts);
  expect(counts.wrong).toBe(0);
  expect(counts.exact).toBeGreaterThanOrEqual(0.9 * PICTURES);
});
