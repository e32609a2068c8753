// Each part of the download: late, failed, and from an older version.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/player.js";
import { DIST } from "./support/server.js";
import { nextVersion, programsIn } from "./support/versions.js";

/** For each part, a link that needs it and what shows once it has arrived. */
const PARTS = {
  maze: ["#/maze?seed=1", ".board"],
  journey: ["#/maze?journey=1", ".board"],
  rulemaze: ["#/maze?rule=ice&seed=1", ".board"],
  expedition: ["#/hunt?mode=expedition&seed=1", ".board"],
  hunt: ["#/hunt?seed=1", ".board"],
  heist: ["#/hunt?mode=heist&stage=1", ".board"],
  mines: ["#/mines?seed=1", ".board"],
  home: ["#/", ".card canvas"],
  pages: ["#/saves", ".page h1"],
  reviews: ["#/review?game=1", ".tool.missing"],
  maps: ["#/heist", ".map"],
  study: ["#/learn", ".contents"],
  books: ["#/worksheet?count=1", ".leaf"],
  lab: ["#/lab", ".lab"],
};

const FILES = Object.fromEntries(
  /id=parts>([^<]*);</
    .exec(readFileSync(join(DIST, "index.html"), "utf8"))[1]
    .split(";")
    .map((line) => line.split(" "))
    .map(([part, ...files]) => [part, files]),
);

/** Holds back every part but the first. Calling the result lets them through. */
async function holdBack(page, first) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const isHeld = ({ pathname }) => /split_\w+\.wasm$/.test(pathname) && !pathname.endsWith(`split_${first}.wasm`);
  await page.route(isHeld, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Makes a move in a game that needs another part than `part`. Calling the result checks that the move is still there. */
async function playAnother(player, part) {
  const [first, link] = part === "mines" ? ["maze", "#/maze?seed=1"] : ["mines", "#/mines?seed=1"];
  const release = await holdBack(player.page, first);
  await player.open(link);
  await player.page.keyboard.press(first === "mines" ? "Space" : "ArrowRight");
  await player.sees("state", "playing");
  const position = () => Promise.all([player.read("at"), player.read("open")]);
  const [address, before] = [new URL(player.page.url()).hash, await position()];
  const isStillThere = async () => {
    await follow(player.page, address);
    await expect.poll(position).toEqual(before);
  };
  return { release, isStillThere };
}

const follow = (page, link) => page.evaluate((link) => (location.hash = link), link);

test("every part is tested here", () => expect(Object.keys(PARTS).sort()).toEqual(Object.keys(FILES).sort()));

for (const [part, [link, shown]] of Object.entries(PARTS)) {
  test(`a link to ${part} fetches its files beside the core, and nothing else`, async ({ player, page }) => {
    const asked = [];
    page.on("request", (request) => asked.push(/(\w+)\.wasm$/.exec(request.url())?.[1]));
    const core = new Promise((resolve) => page.route("**/app_bg.wasm", resolve, { times: 1 }));
    await page.goto(player.url + link, { waitUntil: "commit" });
    const worker = ["reviews", "books"].includes(part) ? ["worker_bg"] : [];
    await expect.poll(() => asked.filter(Boolean).sort()).toEqual(["app_bg", ...FILES[part], ...worker].sort());
    await (await core).continue();
    await expect(page.locator(`.app ${shown}`).first()).toBeVisible();
    await expect.poll(() => asked).toContain("split_lab");
    await page.waitForLoadState("networkidle");
    const parts = asked.filter((file) => /^(split|chunk)_/.test(file));
    expect(parts).toEqual([...new Set(parts)]);
  });

  test(`${part} shows that it is loading while it is late`, async ({ player, page }) => {
    const { release, isStillThere } = await playAnother(player, part);
    await follow(page, link);
    await expect(page.locator(".missing-part")).toContainText("Loading…");
    release();
    await expect(page.locator(".missing-part")).toHaveCount(0);
    await expect(page.locator(shown).first()).toBeVisible();
    await isStillThere();
  });

  test(`${part} offers a retry when it fails, and nothing is lost`, async ({ player, page, site }) => {
    const { release, isStillThere } = await playAnother(player, part);
    site.isDown = true;
    release();
    await follow(page, link);
    await expect(player.alert).toContainText("Couldn't load this");
    site.isDown = false;
    await player.button("Try again").click();
    await expect(page.locator(shown).first()).toBeVisible();
    await isStillThere();
    player.errors.length = 0;
  });

  test(`${part} is not mixed with a newer version, which is offered`, async ({ player, page, site }, info) => {
    const { release, isStillThere } = await playAnother(player, part);
    site.root = nextVersion(info.outputPath("next"));
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    release();
    await follow(page, link);
    await expect(player.alert).toContainText("new version");
    expect(asked.filter((url) => url.includes(programsIn(site.root)))).toEqual([]);
    await player.button("Update now").click();
    await page.waitForFunction(() => window.isSecond);
    await expect(page.locator(`.app ${shown}`).first()).toBeVisible();
    await isStillThere();
    player.errors.length = site.missed.length = 0;
  });
}

test("a dialog that is opened early shows that it is loading, and then itself", async ({ player }) => {
  const { release } = await playAnother(player, "pages");
  await player.button("More").click();
  await expect(player.dialog).toContainText("Loading…");
  release();
  await expect(player.dialog).toContainText("Save or load");
});

test("a stage and Beginner's first click need no worker", async ({ player, page }) => {
  await page.route("**/worker_bg.wasm", () => {});
  await player.open("#/hunt?mode=heist&stage=40");
  await player.open("#/mines?seed=1");
  await player.click([4, 4]);
  await player.sees("open", /^[1-9]/);
});
