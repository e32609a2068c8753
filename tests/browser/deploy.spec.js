import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Player, expect, test } from "./support/player.js";
import { DIST, serve } from "./support/server.js";
import { nextVersion, programsIn } from "./support/versions.js";

const versionIn = (folder) => /v-\d+/.exec(readFileSync(join(folder, "offline.js"), "utf8"))[0];
const VERSION = versionIn(DIST);
const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  for (const prefix of ["/", "/a/b/"]) {
    test(`at ${prefix} it reloads, goes back and works offline, solver and file reader included`, async ({
      page,
      context,
    }) => {
      const site = await serve(prefix);
      const [player, requests] = [new Player(page, site.url), []];
      context.on("request", (request) => requests.push(request.url()));
      await player.visit("");
      await isCached(page);
      site.isDown = true;

      await player.reload();
      await page.getByRole("region", { name: "Minesweeper" }).getByRole("link", { name: "Play" }).click();
      await player.sees("state", "ready");
      await page.keyboard.press("Space");
      await player.sees("open", /^[1-9]/);
      const open = await player.read("open");
      await player.reload();
      await player.sees("open", open);
      await page.goBack();
      await expect(page.getByRole("region", { name: "Maze" })).toBeVisible();
      await player.paste("S.#\n#.E");
      await expect(player.dialog).toContainText("Maze · 3×2");

      expect([site.missed, player.errors, requests.filter((url) => !url.startsWith(site.url))]).toEqual([[], [], []]);
      site.close();
    });
  }

  test("a cache that the browser has evicted is filled again on the next visit", async ({ player, page, site }) => {
    const cached = () =>
      page.evaluate(
        async () =>
          (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat()
            .length,
      );
    await player.visit("");
    await isCached(page);
    const files = await cached();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await player.reload();
    await expect.poll(cached).toBe(files);
    site.isDown = true;
    await player.reload();
  });

  test("of three versions in a row, the one in use is kept", async ({ player, page, site }, info) => {
    await player.visit("");
    await isCached(page);
    for (const name of ["second", "third"]) {
      site.root = nextVersion(info.outputPath(name), name);
      await page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        await new Promise((done) => installing.addEventListener("statechange", done));
      });
    }
    await player.button("Update now").click();
    await page.waitForFunction(() => window.third);
    const latest = versionIn(site.root);
    const kept = () =>
      page.evaluate(async () =>
        (await caches.keys())
          .map((name) => /v-\d+/.exec(name)?.[0])
          .filter(Boolean)
          .sort(),
      );
    await expect.poll(kept).toEqual([VERSION, latest].sort());
  });

  test("a new version is offered without interrupting, keeps saves, and never mixes with the old", async ({
    player,
    page,
    site,
  }, info) => {
    await player.open("#/mines?seed=1&layout=opening&start=4,4");
    await isCached(page);
    await player.click([0, 0], "right");
    site.root = nextVersion(info.outputPath("next"));
    await player.setHidden(false);
    await page.waitForFunction(async () => (await navigator.serviceWorker.getRegistration()).waiting);
    await player.sees("state", "playing");
    await player.button("Hint").click();
    await expect(player.status).toContainText(/touches|have to guess/);
    expect(page.workers()[0].url()).toContain(programsIn(DIST));

    const before = [await player.read("open"), await player.read("flags")];
    await player.menu("Update now");
    await page.waitForFunction(() => window.isSecond);
    await player.sees("state", "paused");
    expect([await player.read("open"), await player.read("flags")]).toEqual(before);
    await expect.poll(() => page.workers().at(-1)?.url()).toContain(programsIn(site.root));
  });
});

test("a change to the service worker alone gives the version a new name", ({ site }, info) => {
  const source = info.outputPath("source");
  for (const part of ["scripts", "static"])
    cpSync(join(site.root, "..", part), join(source, part), { recursive: true });
  const name = (folder) => versionIn(nextVersion(info.outputPath(folder), "same", source));
  const before = name("before");
  expect(name("same")).toBe(before);
  appendFileSync(join(source, "static/offline.js"), "\n// Changed.\n");
  expect(name("after")).not.toBe(before);
});

test("a browser that is too old is told so", async ({ player, page }) => {
  await page.addInitScript(() => (CSS.supports = (feature) => !feature.includes("color-mix")));
  await page.goto(player.url);
  await expect(player.alert).toContainText("too old");
});

test("it is installable, and allows only its own scripts", async ({ player, page }) => {
  await player.visit("");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'self'; img-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval';");
  const { errors, data } = await player.devtools("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("something shows while the wasm loads, and a failure gets a message and a retry", async ({ player, page }) => {
  const stalled = new Promise((resolve) => page.route("**/app_bg.wasm", resolve, { times: 1 }));
  await page.goto(player.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Mines & Mazes" })).toBeVisible();
  await expect(page.locator(".card:visible")).toHaveCount(4);
  await page.route("**/app_bg.wasm", (route) => route.abort());
  await (await stalled).abort();
  await expect(player.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await player.button("Reload").click();
  await expect(page.getByRole("region", { name: "Maze" })).toBeVisible();
  player.errors.length = 0;
});

test("a link that is followed before the app has loaded is honoured, and shows that it is loading", async ({
  player,
  page,
}) => {
  const stalled = new Promise((resolve) => page.route("**/app_bg.wasm", resolve, { times: 1 }));
  await page.goto(player.url, { waitUntil: "commit" });
  await page.locator(".card", { hasText: "Minesweeper" }).getByRole("link", { name: "Play" }).click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await stalled).continue();
  await player.sees("flags", 0);
});

test("a solver that fails to load is told of, and tried again", async ({ player, page }) => {
  await page.route("**/worker_bg.wasm", (route) => route.abort());
  await player.open("#/mines?w=16&h=17&mines=40&seed=1");
  await player.click([4, 4]);
  await expect(player.alert).toContainText("didn't load");
  await page.unrouteAll();
  await player.click([4, 4]);
  await player.sees("state", "playing");
  await expect(player.alert).toHaveCount(0);
  player.errors.length = 0;
});

test("a browser without WebAssembly is told so", async ({ player, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(player.url);
  await expect(player.alert).toContainText("no WebAssembly");
});

for (const [locale, name] of [
  ["zh", "扫雷"],
  ["zh-CN", "扫雷"],
  ["zh-Hans-CN", "扫雷"],
  ["zh-TW", "扫雷"],
  ["pt-BR", "Minesweeper"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`the game is called ${name}, until another language is chosen`, async ({ player, page }) => {
      const [settings, language, first, other] =
        name === "扫雷" ? ["设置", "语言", "zh-CN", "en"] : ["Settings", "Language", "en", "zh-CN"];
      await player.visit("");
      await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", first);
      await player.button(settings).click();
      await page.getByLabel(language).selectOption(other.slice(0, 2));
      await player.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", other);
      await expect(page.getByRole("heading", { name, exact: true })).toBeHidden();
    });
  });
}
