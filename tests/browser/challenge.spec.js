// A challenge on its way round three friends.

import { wayOut } from "./support/boards.js";
import { PHONE, Player, expect, test } from "./support/player.js";

const MAZE = "#/maze?w=11&h=11&seed=1";
const WAY = wayOut(MAZE);

test("a challenge passes through three browsers and back, with a reload in mid-race", async ({ browser, site }) => {
  const friend = async () => {
    const page = await (
      await browser.newContext({
        ...PHONE,
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
      })
    ).newPage();
    await page.clock.install();
    return new Player(page, site.url);
  };
  const run = async (player, seconds, from = 0) => {
    await player.walk(WAY.slice(from, from + 1));
    await player.page.clock.runFor(seconds * 1000);
    await player.walk(WAY.slice(from + 1));
  };
  const send = async (player, button, name) => {
    await player.button(button).tap();
    await player.dialog.getByLabel("Name").fill(name);
    await expect(player.dialog.getByRole("img", { name: "QR code" })).toBeVisible();
    await player.button("Copy link").tap();
    await expect(player.status).toContainText("Copied");
    const link = await player.page.evaluate(() => navigator.clipboard.readText());
    expect(link.length).toBeLessThanOrEqual(2000);
    return link.slice(site.url.length);
  };
  const start = async (player, link, from) => {
    await player.visit(link);
    await expect(player.page.getByRole("heading", { name: `${from} challenges you!` })).toBeVisible();
    await expect(player.page.locator("canvas")).toHaveCount(0);
    await player.button("Start").tap();
    await player.sees("state", "ready");
  };
  const [ann, bob, cat] = [await friend(), await friend(), await friend()];

  await ann.open(MAZE);
  await run(ann, 20);
  await start(bob, await send(ann, "Challenge", "<b>Ann"), "<b>Ann");
  await bob.walk(WAY.slice(0, 4));
  await bob.reload();
  await expect(bob.page.getByRole("img", { name: /You are at [1-9]\d*%. <b>Ann is at/ })).toBeVisible();
  await run(bob, 10, 4);
  await expect(bob.page.getByRole("region", { name: "Result" })).toContainText(
    /You win! <b>Ann was \d+\.\d\d s behind/,
  );

  await start(cat, await send(bob, "Send it back", "Bob"), "Bob");
  await run(cat, 28);
  await ann.visit(await send(cat, "Send it back", "猫"));
  await expect(ann.page.locator(".standings li")).toHaveText([/^Bob 0:1/, /^You 0:2/, /^猫 0:[23]/]);
  await expect(ann.page.getByRole("heading", { name: "You're second of 3." })).toBeVisible();
  await expect(ann.page.locator(".runs canvas")).toHaveCount(2);

  await bob.visit("#/records");
  await expect(bob.figure("best time")).toHaveText(/^0:1/);
  await expect(bob.page.getByRole("link", { name: /You: 0:1\S+ · <b>Ann: 0:2/ })).toBeVisible();
  expect([ann, bob, cat].flatMap((player) => player.errors)).toEqual([]);
});
