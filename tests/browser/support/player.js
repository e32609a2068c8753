// Plays the app as a person does: by keys, mouse and fingers, reading only what the page shows.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url, errors: [] });
    this.board = page.getByTestId("board");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  async visit(link) {
    await this.page.goto(this.url + link);
    await this.page.locator(".app").waitFor();
  }

  /** A page of the app's origin on which no app runs, for laying out storage beforehand. */
  async visitBlankPage() {
    await this.page.route("**/blank", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto(`${this.url}blank`);
  }

  async open(link) {
    await this.visit(link);
    await expect(this.board).toHaveAttribute("data-view", /,/);
    await this.frame();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator(".app").waitFor();
  }

  frame() {
    if (this.hasStoppedTime) return this.page.clock.runFor(16);
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Hands the page a board, as a paste does. */
  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async openText(text) {
    await this.visit("#/");
    await this.paste(text);
    await this.dialog.getByRole("button", { name: "Play", exact: true }).click();
    await this.sees("state", "ready");
    await this.frame();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async menu(name) {
    await this.button("More").click();
    await this.dialog.getByText(name, { exact: true }).click();
  }

  /** Presses one of a result's buttons, which is in the menu if the card has no room for it. */
  async afterResult(name) {
    await this.page.locator(".result > .buttons button").first().waitFor();
    await ((await this.button(name).isVisible()) ? this.button(name).click() : this.menu(name));
  }

  /** Presses the keys of `inspect solve`. */
  async press(letters) {
    const keys = { U: "ArrowUp", R: "ArrowRight", D: "ArrowDown", L: "ArrowLeft", ".": "Space" };
    for (const letter of letters) await this.page.keyboard.press(keys[letter]);
  }

  async saveAs(name) {
    await this.menu("Save or load");
    await this.dialog.getByLabel("Name").fill(name);
    await this.button("Save").click();
  }

  slot(name) {
    return this.page.getByRole("listitem").filter({ hasText: name });
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return readFile(await download.path());
  }

  async export(label) {
    await this.menu("Export");
    return this.download(() => this.button(label).click());
  }

  async boardText() {
    return String(await this.export("Export as text"));
  }

  /** One of the cards, chips or thumbnails of a field, by the start of its name. */
  choice(field, name) {
    return this.page.getByRole("group", { name: field }).getByRole("radio", { name: new RegExp(`^${name}`) });
  }

  async chooseFile(buffer) {
    if (await this.page.locator(".home").isVisible()) await this.page.getByRole("link", { name: "Saves" }).click();
    await this.button("Open a board or backup").click();
    await this.dialog
      .getByLabel("Choose a file")
      .setInputFiles({ name: "file", mimeType: "application/octet-stream", buffer });
  }

  sees(name, value) {
    return expect(this.board).toHaveAttribute(`data-${name}`, value instanceof RegExp ? value : String(value));
  }

  read(name) {
    return this.board.getAttribute(`data-${name}`);
  }

  figure(label) {
    return this.page
      .locator(".figures div:visible")
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .locator("dd");
  }

  /** The rows of the app's database, by name. */
  rows() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("mines-and-mazes"));
      const rows = database.transaction("history").objectStore("history");
      const [names, values] = await Promise.all([result(rows.getAllKeys()), result(rows.getAll())]);
      database.close();
      return Object.fromEntries(names.map((name, index) => [name, new TextDecoder().decode(values[index])]));
    });
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async walk(dirs) {
    for (const dir of dirs) await this.page.keyboard.press(`Arrow${dir}`);
  }

  /** Where the middle of a cell is on the page. */
  async spot(cell) {
    const [column, row] = (await this.read("turned")) === null ? cell : cell.toReversed();
    const [left, top, size] = (await this.read("view")).split(",").map(Number);
    const box = await this.board.boundingBox();
    return { x: box.x + left + (column + 0.5) * size, y: box.y + top + (row + 0.5) * size };
  }

  async hover(cell) {
    const { x, y } = await this.spot(cell);
    await this.page.mouse.move(x, y);
  }

  async click(cell, button = "left") {
    const { x, y } = await this.spot(cell);
    await this.page.mouse.click(x, y, { button });
  }

  async tap(cell) {
    const { x, y } = await this.spot(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** A command of Chromium's DevTools protocol, for what Playwright has no call for. */
  async devtools(method, values) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, values);
  }

  /** Real touch events: each step lists where the fingers are, and a number waits that long. They lift at the end. */
  async touch(...steps) {
    const send = (type, touchPoints) => this.devtools("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, step] of steps.entries()) {
      if (typeof step === "number") await this.page.waitForTimeout(step);
      else if (typeof step === "function") await step();
      else
        await send(
          index ? "touchMove" : "touchStart",
          [step].flat().map(({ x, y }, id) => ({ x, y, id })),
        );
    }
    await send("touchEnd", []);
    await this.frame();
  }

  async picture({ withoutHero } = {}) {
    await this.frame();
    const hero = withoutHero && [await this.read("view"), await this.read("at")].join().split(",").map(Number);
    const image = await this.board.locator("canvas").evaluate((canvas, hero) => {
      if (!hero) return canvas.toDataURL();
      const [left, top, size, x, y] = hero;
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      pen.drawImage(canvas, 0, 0);
      pen.scale(devicePixelRatio, devicePixelRatio);
      pen.clearRect(left + (x - 0.6) * size, top + (y - 0.6) * size, 2.2 * size, 2.2 * size);
      return pen.getImageData(0, 0, canvas.width, canvas.height).data.join();
    }, hero);
    return createHash("sha1").update(image).digest("hex");
  }

  setHidden(hidden) {
    return this.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** From here on, time passes only by `page.clock.runFor`. The clock must have been installed before the visit. */
  async stopTime() {
    this.hasStoppedTime = true;
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
  }
}

export async function middleOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Every test runs against the release build under a sub-path, and fails on any error that the page logs. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  player: async ({ page, site }, use) => {
    const player = new Player(page, site.url);
    await use(player);
    expect(player.errors).toEqual([]);
    expect(site.missed).toEqual([]);
  },
});
