// Maze books, whose PDFs are read by Poppler.

import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { PHONE, expect, test } from "./support/player.js";

async function download(player) {
  const path = test.info().outputPath("book.pdf");
  const bytes = await player.download(() => player.button("Download PDF").click());
  await writeFile(path, bytes);
  const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });
  const text = (...words) =>
    run("pdftotext", ...words, path, "-")
      .split("\f")
      .slice(0, -1)
      .map((page) => page.replace(/\s+/g, " ").trim());
  return {
    bytes,
    text,
    info: run("pdfinfo", path),
    images: run("pdfimages", "-list", path).trim().split("\n").slice(2),
  };
}

test("a book of 24 is a small vector PDF, with a cover, stories, page numbers and six answers to a page", async ({
  player,
}) => {
  await player.visit("#/worksheet?age=8&count=24&title=星期五+Zoë&qr=1&seed=7");
  const { bytes, text, info, images } = await download(player);
  expect(info).toMatch(/Pages: +29\n/);
  expect(info).toContain("(A4)");
  expect(images).toEqual([]);
  expect(bytes.length).toBeLessThan(1e6);
  const pages = text();
  expect(pages.slice(0, 3)).toEqual(["星期五 Zoë", "Help the mouse find the cheese 1", "Hop to the carrot 2"]);
  expect(pages[25].split(" ").sort()).toEqual(["1", "2", "25", "3", "4", "5", "6", "Answers", "Duck", "·"]);
});

test("a booklet's pages are in the order that folds", async ({ player }) => {
  await player.visit("#/worksheet?age=4&for=Emma&count=6&answers=0&stories=0&booklet=1&paper=letter&seed=7");
  const { text, info } = await download(player);
  expect(info).toContain("792 x 612");
  const half = (x) => text("-x", String(x), "-y", "0", "-W", "396", "-H", "612");
  expect([half(0), half(396)]).toEqual([
    ["", "1", "5", "3"],
    ["Emma's maze book", "6", "2", "4"],
  ]);
});

test("a letter that the PDF lacks is named", async ({ player }) => {
  await player.visit("#/worksheet?age=4&count=1&for=민준&seed=7");
  await expect(player.alert).toContainText("The PDF can't show “민”");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an age and a name make a book, with its preview and its download both in view", async ({ player, page }) => {
    await player.visit("#/worksheet");
    await player.button("3").tap();
    await page.getByLabel("Name", { exact: true }).fill("Emma");
    await expect(page.locator(".leaf").first()).toContainText("Emma's");
    await expect(page.locator(".leaf").first()).toBeInViewport();
    await expect(player.button("Download PDF")).toBeInViewport();
    await expect(player.button("Print 15 pages")).toBeEnabled();
    for (const format of ["A4", "Letter"])
      expect(String(await page.pdf({ format, scale: 1.067 })).match(/\/Type \/Page\b/g), format).toHaveLength(15);
  });
});
