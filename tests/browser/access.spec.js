import axe from "axe-core";
import { CHALLENGE } from "./support/boards.js";
import { writeOldRecords } from "./support/records.js";
import { PHONE, expect, test } from "./support/player.js";

/** Stops at every page, dialog and panel. */
async function tour(player, stop) {
  const { page } = player;
  const visitDialog = async (name) => {
    await player.menu(name);
    await stop(name);
    await page.keyboard.press("Escape");
  };
  await player.open("#/maze?w=101&h=101&seed=1");
  await stop("maze");
  await player.walk(["Right"]);
  await player.saveAs("slot");
  for (const name of ["Change level", "Save or load", "Settings", "Print or save a picture", "Export"])
    await visitDialog(name);
  await player.menu("Algorithm lab");
  await player.button("Step forward").click();
  await stop("lab");
  for (const topic of ["Compare", "Generators"]) {
    await player.choice("Show", topic).click();
    await stop(`lab: ${topic}`);
  }
  await page.keyboard.press("Escape");
  await player.button("More").click();
  await stop("menu");
  await player.paste("40\n03");
  await expect(player.button("Play")).toBeVisible();
  await stop("preview");
  await player.button("Play").click();
  await player.walk(["Right"]);
  await player.button("Pause").click();
  await stop("paused hunt");
  await player.walk(["Down"]);
  await stop("win");
  await player.openText(".*..");
  await player.walk(["Left"]);
  await page.keyboard.press("Space");
  await stop("loss");
  await player.button("Review").click();
  await page.getByText("mistakes").waitFor();
  await stop("review");
  await player.open("#/analyse?mines=3&rows=12HH-HHHH-HHFH");
  await expect(player.status).toContainText("the safest");
  await stop("analysis");
  await player.open("#/hunt?mode=heist&stage=18");
  await stop("heist");
  await player.visit("#/heist");
  await page.getByRole("heading", { name: "Endless" }).waitFor();
  await stop("stages");
  await player.visit("#/learn");
  await page.getByRole("heading", { name: "Drills" }).waitFor();
  await stop("course");
  await player.open("#/learn/lesson?name=count");
  await stop("exercise");
  await player.visit("#/worksheet?count=2&answers=1");
  await expect(player.button("Print 2 pages")).toBeEnabled();
  await stop("worksheet");
  await player.visit("#/worksheet?age=5&count=2");
  await expect(player.button("Download PDF")).toBeEnabled();
  await stop("book");
  for (const [link, sign] of [
    ["#/heist/edit", ".editor .board"],
    ["#/journey", ".map"],
    ["#/maze?journey=24", ".board"],
    ["#/hunt?mode=expedition&seed=1", ".board"],
    ["#/coach", ".coach"],
    ["#/screenshot", ".welcome"],
    [CHALLENGE, ".invitation"],
  ]) {
    await player.visit(link);
    await page.locator(sign).waitFor();
    await stop(sign);
  }
  await player.visit("#/shape");
  await page.getByLabel("A name").fill("8");
  await stop("own shape");
  for (const link of ["#/", "#/maze?w=1", "#/help/mines", "#/saves", "#/records"]) {
    await player.visit(link);
    await stop(link);
  }
  await writeOldRecords(player, 30);
  await player.reload();
  await page.getByText("Latest games").waitFor();
  await stop("many records");
  await player.visit("#/");
  await player.button("Past dailies").click();
  await stop("calendar");
  for (const link of ["#/hunt", "#/mines?w=8", "#/maze?rule=ice", "#/hunt?mode=expedition"]) {
    await player.open(link);
    await visitDialog("Change level");
  }
}

/** Runs in the page, once axe is loaded there. */
async function axeViolations() {
  const { violations } = await window.axe.run({
    preload: false,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

/** Runs in the page: the controls that are too small to tap, and the text that is too small to read. */
function smallThings() {
  const all = (selector) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((it) =>
      it.checkVisibility(),
    );
  const isSmall = (box) => Math.min(box.width, box.height) < 43.9;
  const controls = all("a, button, select, summary, .choice, .check").filter((it) =>
    isSmall(it.getBoundingClientRect()),
  );
  // A worksheet's pages are pictures of paper, and are scaled whole.
  const words = all(":is(p, b, span, dt, td, th, legend):not(.leaf *)").filter(
    (it) => parseFloat(getComputedStyle(it).fontSize) < 12,
  );
  return [...controls, ...words].map((it) => it.outerHTML);
}

for (const [name, options] of [
  ["light on a desktop", {}],
  ["dark on a phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(name, () => {
    test.use(options);

    test("on every page and dialog axe finds no violation, controls are 44 px or more, and text is 12 px or more", async ({
      player,
      page,
    }) => {
      test.slow();
      await page.addInitScript(axe.source);
      await tour(player, async (place) => {
        expect.soft(await page.evaluate(axeViolations), place).toEqual([]);
        expect.soft(await page.evaluate(smallThings), place).toEqual([]);
      });
    });

    test("the board's colours have AA contrast", async ({ player, page }) => {
      await player.visit("");
      const numbers = ["one", "two", "three", "four", "five", "six", "text", "soft", "red", "green", "amber"].map(
        (ink) => [ink, "floor", 4.5],
      );
      const shapes = ["wall", "edge", "trail", "teal", "purple", "blue"].map((ink) => [ink, "floor", 3]);
      const faint = await page.evaluate(
        (pairs) => {
          const luminance = (name) => {
            const context = document.createElement("canvas").getContext("2d");
            context.fillStyle = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
            const [r, g, b] = context.fillStyle
              .match(/\w\w/g)
              .map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
          };
          return pairs.filter(
            ([a, b, least]) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a)) < least,
          );
        },
        [...numbers, ...shapes, ["flag", "tile", 3], ["text", "tile", 4.5], ["soft", "tile", 3]],
      );
      expect(faint).toEqual([]);
    });

    test("text at 200% never makes a page wider than the screen, nor hides the board", async ({ player, page }) => {
      await page.addInitScript(() =>
        addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = "200%")),
      );
      await tour(player, async (place) => {
        const outside = await page
          .locator("button:visible:not(.pieces *), a:visible")
          .evaluateAll((all) =>
            all
              .filter((it) => it.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
              .map((it) => it.outerHTML),
          );
        expect.soft(outside, place).toEqual([]);
        for (const board of await player.board.all())
          expect.soft((await board.boundingBox()).height, place).toBeGreaterThan(100);
      });
    });
  });
}

test("the keyboard reaches the menu, and the dialog returns the focus to the board", async ({ player, page }) => {
  await player.open("#/maze?seed=1");
  await page.keyboard.press("Shift+Tab");
  await expect(player.button("More")).toBeFocused();
  await expect(player.button("More")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await expect(player.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.board).toBeFocused();
  for (const key of ["Shift+Tab", "Tab"]) await page.keyboard.press(key);
  await expect(player.board).toHaveCSS("outline-style", "solid");
});

test("each game is told in words, and nothing hidden is", async ({ player }) => {
  await player.openText("#####\nS   #\n# ###\n#   E\n#####");
  await player.walk(["Right"]);
  await expect(player.status).toContainText("Open: right, down, left. At column 2, row 2. Exit: 3 right, 2 down.");
  await player.openText("402\n013");
  await expect(player.status).toContainText("Imp: 2 right. Open: right, down. Treasure: 2 right, 1 down.");
  await player.openText("*..");
  const tip = "Click to open, right-click to flag.";
  for (const [dir, column] of [
    ["Left", 1],
    ["Right", 2],
  ]) {
    await player.walk([dir]);
    await expect(player.status).toHaveText(
      `Open every cell that isn't a mine. ${tip} column ${column}, row 1: closed.`,
    );
  }
});

test("forced colours reach the board", async ({ player, page }) => {
  await player.open("#/maze?seed=1");
  await page.emulateMedia({ forcedColors: "active" });
  const [left, top, size] = (await player.read("view")).split(",").map(Number);
  const wall = () =>
    player.board
      .locator("canvas")
      .evaluate(
        (canvas, at) => [...canvas.getContext("2d").getImageData(...at, 1, 1).data],
        [left + 12 * size, top + size / 2],
      );
  await expect.poll(wall).toEqual([0, 0, 0, 255]);
});

test("primary buttons keep the system's colours when those are forced", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.openText("###\nS E\n###");
  await player.walk(["Right", "Right"]);
  const colours = (name) =>
    player
      .button(name)
      .evaluate((button) => ["color", "backgroundColor"].map((part) => getComputedStyle(button)[part]));
  expect(await colours("Play again")).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
});

test("a first visit is taught below the board, and only the first", async ({ player }) => {
  await player.open("#/maze?seed=1");
  await expect(player.status).toContainText("Use the arrow keys");
  await expect(player.board).toHaveText("");
  await player.walk(["Right"]);
  await player.open("#/maze?seed=2");
  await expect(player.status).not.toContainText("arrow keys");
});

test("a field keeps its choice and the focus while others come and go", async ({ player, page }) => {
  const choose = async (label, value) => {
    await page.getByRole("combobox", { name: label }).focus();
    await page.locator(":focus").selectOption(value);
    await player.frame();
    await expect(page.locator(":focus")).toHaveValue(value);
  };
  await player.open("#/hunt?level=hard&seed=1");
  await player.menu("Change level");
  await player.choice("Mode", "Live").focus();
  for (const [key, mode] of [
    ["ArrowLeft", "Turns"],
    ["ArrowLeft", "Live"],
  ]) {
    await page.keyboard.press(key);
    await expect(player.choice("Mode", mode)).toBeChecked();
    await expect(player.choice("Mode", mode)).toBeFocused();
  }
  await expect(player.choice("Level", "Hard")).toBeChecked();

  await player.open("#/maze?algo=wilson&seed=1");
  await player.menu("Algorithm lab");
  await choose("Algorithm", "greedy");
  await player.choice("Show", "Generators").click();
  await expect(page.getByLabel("Generator", { exact: true })).toHaveValue("wilson");

  await player.visit("#/");
  await player.button("Settings").click();
  await choose("Language", "zh");
});
