// Ways in which browsers are not as one might assume.
import { PHONE, expect, middleOf, test } from "./support/player.js";

test("a dialog stays when a selection ends outside it or the file picker is cancelled, and closes on its backdrop", async ({
  player,
  page,
}) => {
  await player.visit("#/saves");
  await player.button("Open a board or backup").click();
  await page.getByLabel("Choose a file").waitFor();
  const { x, y } = await middleOf(player.dialog.getByRole("heading"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await page.getByLabel("Choose a file").dispatchEvent("cancel", { bubbles: true });
  await player.frame();
  await expect(player.dialog).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(player.dialog).toBeHidden();
});

test("the paste that follows a middle click on Linux opens nothing", async ({ player }) => {
  await player.open("#/mines?seed=1&start=4,4");
  await player.click([4, 4], "middle");
  await player.paste("*.\n..");
  await player.frame();
  await expect(player.dialog).toBeHidden();
});

test("the board stays sharp when only the pixel ratio changes", async ({ player, page }) => {
  await player.open("#/maze?seed=1");
  const width = () => player.board.locator("canvas").evaluate((canvas) => canvas.width);
  const before = await width();
  await page.evaluate(() => addEventListener("resize", (event) => event.stopImmediatePropagation(), true));
  await player.devtools("Emulation.setDeviceMetricsOverride", {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  await player.devtools("Emulation.setEmulatedMedia", { media: "screen" });
  await expect.poll(width).toBe(before * 2);
});

test("the browser's own bars follow a theme chosen by hand", async ({ player, page }) => {
  await player.visit("#/");
  await player.button("Settings").click();
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(page.locator("meta[name=theme-color][media*=light]")).toHaveAttribute("content", "#12161f");
});

test("the stylesheet keeps an iPhone from enlarging text when it is turned", async ({ player, page }) => {
  await player.visit("#/");
  const sheet = await page.request.get(
    await page.locator("link[rel=stylesheet][href*=controls]").evaluate((link) => link.href),
  );
  expect(await sheet.text()).toMatch(/-webkit-text-size-adjust: ?100%/);
});

test("a slow board that is abandoned does not hold up the next", async ({ player, page }) => {
  const started = page.waitForEvent("worker");
  await player.visit("#/mines?w=255&h=255&mines=25000&seed=1&start=9,9");
  const closed = (await started).waitForEvent("close");
  await player.open("#/maze?w=101&h=101&seed=1");
  await closed;
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a paused board is hidden, under a dialog too", async ({ player }) => {
    await player.open("#/mines?seed=1");
    await player.tap([4, 4]);
    await player.sees("state", "playing");
    for (const name of ["More", "Pause"]) {
      await player.button(name).click();
      await expect(player.board.locator("canvas")).toBeHidden();
      await player.page.keyboard.press("Escape");
      await expect(player.board.locator("canvas")).toBeVisible();
    }
  });
});

test("a page that the browser has translated goes on changing", async ({ player, page }) => {
  await player.open("#/hunt?mode=heist&stage=41");
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await page.keyboard.press("Space");
  await expect(player.figure("moves")).toHaveText(/^1\b/);
  await player.button("Hint").click();
  await expect(player.status).toContainText("Next");
});

test("a shared link leaves out what another site put before the #", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open("?fbclid=abc#/maze?seed=1");
  await player.menu("Share this board");
  await expect(player.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).not.toContain("fbclid");
});

test("a download has its real type", async ({ player, page }) => {
  await player.visit("#/saves");
  await page.evaluate(() => {
    const make = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.lastType = blob.type), make(blob));
  });
  await player.download(() => player.button("Download a backup").click());
  expect(await page.evaluate(() => window.lastType)).toBe("application/json");
});

test("no tone is queued while the audio is suspended", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    OscillatorNode.prototype.start = () => window.tones++;
  });
  await player.open("#/maze?seed=1");
  await player.walk(["Right", "Left", "Right"]);
  expect(await page.evaluate(() => window.tones)).toBe(0);
});

test("Enter on a room's Save, twice, saves it", async ({ player, page }) => {
  await player.open("#/heist/edit");
  await player.button("Save").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(player.button("Saved")).toBeFocused();
});

test("a huge picture for a shape is refused before it is decoded", async ({ player, page }) => {
  await player.visit("#/shape");
  await page.evaluate(() => {
    for (const side of ["naturalWidth", "naturalHeight"])
      Object.defineProperty(HTMLImageElement.prototype, side, { get: () => 20000 });
    HTMLImageElement.prototype.decode = () => console.error("it was decoded");
  });
  await page.locator("input[type=file]").setInputFiles(new URL("../../static/icon-192.png", import.meta.url).pathname);
  await expect(player.alert).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a share sheet that fails shows or copies the link, and one that is closed does neither", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = () => Promise.reject(new DOMException("", window.failure));
      navigator.clipboard.writeText = async (text) => void (window.copied = text);
    });
    await player.open("#/maze?seed=1");
    for (const [failure, isCopied] of [
      ["AbortError", false],
      ["NotAllowedError", true],
    ]) {
      await page.evaluate((name) => (window.failure = name), failure);
      await player.menu("Share this board");
      await page.waitForTimeout(600);
      expect(await page.evaluate(() => "copied" in window)).toBe(isCopied);
    }
  });

  test("Settings offer no chord by both buttons", async ({ player }) => {
    await player.open("#/mines");
    await player.menu("Settings");
    await expect(player.dialog.getByLabel("Chord a number").locator("option")).toHaveText(["Left click", "Never"]);
  });
});
