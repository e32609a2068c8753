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
    /** The share of a band across the cover that has ink, as Poppler paints it. */
    inkOnCover: (top, height) => {
      const words = [
        "-gray",
        "-r",
        "50",
        "-l",
        "1",
        "-x",
        "60",
        "-W",
        "294",
        "-y",
        String(top),
        "-H",
        String(height),
        path,
      ];
      const pixels = execFileSync("pdftoppm", words).subarray(-294 * height);
      return pixels.filter((grey) => grey < 128).length / pixels.length;
    },
    fonts: run("pdffonts", path).trim().split("\n").slice(2),
    images: run("pdfimages", "-list", path).trim().split("\n").slice(2),
  };
}

test("a book of 24 is a small vector PDF, with a cover, stories, page numbers and six answers to a page", async ({
  player,
}) => {
  await player.visit("#/worksheet?age=8&count=24&title=Friday+Zoë&qr=1&seed=7");
  const { bytes, text, info, images } = await download(player);
  expect(info).toMatch(/Pages: +30\n/);
  expect(info).toContain("(A4)");
  expect(images).toEqual([]);
  expect(bytes.length).toBeLessThan(2e6);
  const pages = text();
  expect(pages[0]).toBe("Friday Zoë");
  expect(pages[1]).toMatch(/^[A-Z][a-z.]* .* 1$/);
  expect(pages[3]).toContain("Go over or under each bridge");
  expect(pages[25].split(" ").sort()).toEqual(["1", "2", "25", "3", "4", "5", "6", "Answers"]);
  expect(pages[29]).toContain("solved every maze in this book");
});

test("a booklet's pages are in the order that folds", async ({ player }) => {
  await player.visit(
    "#/worksheet?age=4&for=Emma&count=6&answers=0&stories=0&certificate=0&booklet=1&paper=letter&seed=7",
  );
  const { text, info } = await download(player);
  expect(info).toContain("792 x 612");
  const half = (x) => text("-x", String(x), "-y", "0", "-W", "396", "-H", "612");
  expect([half(0), half(396)]).toEqual([
    ["", "1", "5", "3"],
    ["Emma's maze book", "6", "2", "4"],
  ]);
});

test("a name in any script is on the cover, with no font to embed, and its first letter is a maze", async ({
  player,
  page,
}) => {
  const inks = new Set();
  for (const name of ["Ayşe", "Маша", "민준", "محمد", "小明", "Zoe\u0301"]) {
    await player.visit("#/");
    await player.visit(`#/worksheet?age=4&count=2&for=${encodeURIComponent(name)}&seed=7`);
    await expect(page.locator(".leaf").nth(2)).toContainText("Your name begins");
    const { inkOnCover, fonts, images } = await download(player);
    expect(fonts.map((line) => line.split(" ")[0])).toEqual(["Helvetica-Bold"]);
    // The cover and the certificate have the name, at 400 dots to an inch or more.
    expect(
      images.map((line) => Number(line.trim().split(/ +/)[12]) >= 400),
      name,
    ).toEqual([true, true]);
    expect(inkOnCover(85, 55), name).toBeGreaterThan(0.04);
    inks.add(inkOnCover(85, 55));
  }
  expect(inks.size).toBe(6);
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
    await expect(player.button("Print 16 pages")).toBeEnabled();
    for (const format of ["A4", "Letter"])
      expect(String(await page.pdf({ format, scale: 1.067 })).match(/\/Type \/Page\b/g), format).toHaveLength(16);
  });
});
