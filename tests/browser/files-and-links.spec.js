import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "./support/boards.js";
import { PHONE, expect, test } from "./support/player.js";

const linksIn = (file) =>
  readFileSync(new URL(`../golden/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ")[1]);
// Shapes and heists have no text to export, so their own tests play them instead.
const GOLDEN = [
  ...linksIn("links.txt"),
  ...linksIn("links-2.txt").filter((link) => !/shape=|mode=heist/.test(link)),
  ...linksIn("links-4.txt").filter((link) => !/journey=(\d|.[^9])$/.test(link)),
];
const NAMES = { maze: "Maze", hunt: "Treasure Hunt", mines: "Minesweeper" };
const REFERENCE = process.env.REFERENCE_DATA;

for (const game of Object.keys(NAMES)) {
  test(`every pinned ${game} link opens the same board in wasm as natively`, async ({ player }) => {
    test.slow();
    for (const link of GOLDEN.filter((link) => link.startsWith(`#/${game}`))) {
      await player.visit("#/");
      await player.open(link);
      expect(`${await player.boardText()}\n`, link).toBe(inspect(["board", link]));
    }
  });
}

test("Share copies a link to this very board", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("#/mines?seed=18446744073709551615&layout=classic");
  await player.click([2, 3]);
  await player.menu("Share this board");
  await expect(player.status).toContainText("Copied");
  const link = "#/mines?w=9&h=9&mines=10&layout=classic&seed=18446744073709551615&start=2,3";
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(player.url + link);
});

test("a board from a file has the bare address, survives a reload, and is shared as a file", async ({
  player,
  page,
}) => {
  await player.openText("*..\n..*");
  await player.reload();
  expect(page.url()).toBe(`${player.url}#/mines`);
  await player.menu("Share this board");
  await expect(player.dialog).toContainText("won't count as a record");
  expect(String(await player.download(() => player.dialog.locator(".primary").click()))).toBe("*..\n..*\n");
  expect([...(await player.export("Export as MBF"))]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
});

test("a dropped GBK file is previewed before it plays", async ({ player, page }) => {
  await player.visit("#/");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["4 1 3\r\n0 1 2\r\n", new Uint8Array([0xc0, 0xa7, 0xc4, 0xd1])], "save.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(player.dialog).toContainText(/Treasure Hunt · 3×2 · Hard · 1 enemy.*no way from the start/);
  await player.button("Play").click();
  await player.sees("at", "0,0");
});

test("the player can correct the game", async ({ player, page }) => {
  await player.visit("#/saves");
  await player.button("Open a board or backup").click();
  await page.getByLabel("paste a board").fill("010\n000");
  await expect(player.dialog).toContainText("Maze · 3×2");
  await player.dialog.getByLabel("Game").selectOption("Minesweeper");
  await expect(player.dialog).toContainText("1 mine");
  await player.button("Play").click();
  await player.sees("flags", 0);
});

test("a broken or huge file is refused, and the game is left alone", async ({ player, page }) => {
  await player.open("#/maze?seed=1");
  await player.walk(["Right"]);
  await player.paste("400\n004\n300");
  await expect(player.alert).toContainText("Line 2: There are two players");
  await player.dialog
    .getByLabel("Choose a file")
    .setInputFiles({ name: "huge", mimeType: "text/plain", buffer: Buffer.from(`${"01".repeat(500)}\n`.repeat(9500)) });
  await expect(player.alert).toContainText("larger than 8 MB");
  await page.keyboard.press("Escape");
  await player.sees("state", "playing");
  await player.sees("at", "1,1");
});

test("the reference files open as expected", async ({ player }) => {
  test.skip(!REFERENCE, "REFERENCE_DATA is not set");
  for (const [name, facts] of Object.entries(JSON.parse(readFileSync(join(REFERENCE, "expected.json"))))) {
    await player.visit("#/");
    await player.chooseFile(readFileSync(join(REFERENCE, "files", name)));
    await expect(player.dialog).toContainText(facts.bv3 ? `3BV ${facts.bv3}` : `shortest route ${facts.route}`);
    await player.button("Play").click();
    await expect(player.board).toHaveAccessibleName(`${NAMES[facts.game]} board, ${facts.w} by ${facts.h}`);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Share opens the native sheet", async ({ player, page }) => {
    await page.addInitScript(() =>
      Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) }),
    );
    await player.open("#/hunt");
    await player.menu("Share this board");
    expect(await page.evaluate(() => window.shared.url)).toBe(page.url());
  });
});

test("a PNG opens, and the player corrects its legend", async ({ player, page }) => {
  await player.visit("#/");
  const picture = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 84, height: 60 });
    const context = canvas.getContext("2d");
    ["#######", "  ~~  #", "# ### #", "#      ", "#######"].forEach((row, y) =>
      [...row].forEach((symbol, x) => {
        context.fillStyle = { "#": "black", " ": "white", "~": "gold" }[symbol];
        context.fillRect(12 * x, 12 * y, 12, 12);
      }),
    );
    return canvas.toDataURL().split(",")[1];
  });
  await player.chooseFile(Buffer.from(picture, "base64"));
  await expect(player.dialog).toContainText("Maze · 7×5 · shortest route 8");
  await expect(player.dialog).toContainText("it may have been misread");

  await player.dialog.getByLabel("Meaning of yellow").selectOption("Wall");
  await expect(player.dialog).not.toContainText("guess");
  await player.button("Play").click();
  expect(await player.boardText()).toBe("#######\nS ##  #\n# ### #\n#     E\n#######\n");
});
