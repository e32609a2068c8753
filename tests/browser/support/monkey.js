// Random input, with a check after each action that nothing has failed and no game is lost.

import { Ledger } from "./ledger.js";
import { expect } from "./player.js";

const KEYS =
  "ArrowUp ArrowDown ArrowLeft ArrowRight w a s d Shift+d Shift+s Space Space Enter Tab Escape f h h o u p r F2 + - 0 7".split(
    " ",
  );
const SIZES = [
  [320, 568],
  [844, 390],
  [1280, 800],
  [600, 600],
  [200, 150],
];
const LINKS = [
  "",
  "saves",
  "records",
  "help/hunt",
  "nowhere",
  "maze",
  "hunt",
  "mines",
  "maze?w=5&h=5",
  "maze?w=301&h=9&fog=1&loops=1",
  "maze?w=0",
  "hunt?w=5&h=5&level=hard",
  "hunt?mode=expedition",
  "hunt?mode=turns",
  "maze?rule=ice&w=11&h=11",
  "maze?rule=keys&fog=1",
  "maze?journey=11",
  "journey",
  "hunt?mode=heist",
  "hunt?mode=heist&stage=1",
  "heist",
  "mines?w=2&h=2&mines=3&layout=classic",
  "mines?w=99&h=99&mines=2000",
  "mines?w=6&h=2&mines=3",
  "mines?seed=1&start=0,0",
  "learn",
  "learn/lesson?name=flags",
  "learn/drill?pattern=chain",
  "mines?w=30&h=16&mines=99&logic=hard",
  "worksheet?count=2",
  "shape",
  "maze?shape=hex&size=5",
  "maze?shape=circle&fog=1&loops=1",
  "lab?on=game",
  "lab",
  "lab?topic=comparison&map=swamp",
  "lab?topic=carving",
  "review?game=1",
  "analyse",
  "analyse?mines=2&rows=1HH-HH8",
];
const PASTES = [
  "423",
  "*.\n..",
  "S.E",
  "####\nS##E",
  "3x2x1\n1HH\nHHH",
  "{}",
  "1HH\nHHH",
  "[[0,1,0],[0,0,7],[5,0,0]]",
  "nonsense",
];

/** Pairs of a weight and an action: those that use the screen as it is, and those that go to another. */
function actionsOf(player, below, pick) {
  const { page } = player;
  const spot = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
  const button = () => ({ button: pick(["left", "left", "right", "middle"]) });
  // It stays inside the app: the entry before its first is a blank page.
  const travel = (by) =>
    page.evaluate(async (by) => {
      const entry = navigation.entries()[navigation.currentEntry.index + by];
      if (entry?.sameDocument) await navigation.traverseTo(entry.key).finished.catch(() => {});
    }, by);
  const press = (name) =>
    page.evaluate(
      (name) =>
        [...document.querySelectorAll("button")].find((it) => (it.ariaLabel ?? it.textContent) === name)?.click(),
      name,
    );
  const doubleClickControl = async (roll) => {
    const box = await page.evaluate((roll) => {
      const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a")].filter(
        (it) => it.checkVisibility(),
      );
      return controls[roll % controls.length]?.getBoundingClientRect().toJSON();
    }, roll);
    if (box) await page.mouse.dblclick(box.x + box.width / 2, box.y + box.height / 2);
  };
  const using = [
    [30, () => page.keyboard.press(pick(KEYS))],
    [4, () => page.keyboard[pick(["down", "up"])](pick(KEYS.slice(0, 4)))],
    [14, () => page.mouse.click(...Object.values(spot()), button())],
    [6, () => page.mouse.move(...Object.values(spot())).then(() => page.mouse[pick(["down", "up"])](button()))],
    [2, () => page.mouse.wheel(below(400) - 200, below(400) - 200)],
    [10, () => player.touch(spot())],
    [
      5,
      () =>
        player.touch(
          ...pick([
            [spot(), spot()],
            [
              [spot(), spot()],
              [spot(), spot()],
            ],
          ]),
        ),
    ],
    [
      20,
      () =>
        page.evaluate(async (roll) => {
          const controls = [
            ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
              "button, select, [type=checkbox], [type=radio]",
            ),
          ];
          const control = controls[roll % controls.length];
          if (control?.options) control.selectedIndex = roll % control.options.length;
          if (!control?.options) return control?.click();
          const { value } = control;
          control.dispatchEvent(new Event("change", { bubbles: true }));
          await new Promise((done) => setTimeout(done));
          if (value && control.isConnected && control.value !== value)
            console.error(`A menu shows ${control.value}, not ${value}.`);
        }, below(10_007)),
    ],
    [
      2,
      () =>
        page.setViewportSize(
          Object.fromEntries(pick(SIZES).map((length, axis) => [["width", "height"][axis], length])),
        ),
    ],
    [6, () => page.mouse.dblclick(...Object.values(spot()))],
    [4, () => doubleClickControl(below(10_007))],
  ];
  const leaving = [
    [4, () => page.evaluate((link) => (location.hash = `#/${link}`), pick(LINKS))],
    [1, () => player.paste(pick(PASTES))],
    [1, () => player.setHidden(below(2) === 0)],
    [1, () => player.reload()],
    [5, () => travel(pick([-1, -1, 1]))],
    [
      1,
      () =>
        page.keyboard
          .press("Escape")
          .then(() => press("More"))
          .then(() => press("Save or load"))
          .then(() => press("Save")),
    ],
  ];
  return { using, leaving };
}

/** Runs in the page. A game's switch is on Flag only if Flag has been chosen in that very game. */
function keepsInputMode() {
  const isOnFlag = document.querySelector(".game .switch button:last-child")?.ariaPressed === "true";
  const game = JSON.parse(localStorage["mines-and-mazes:auto:mines"] ?? "{}").id;
  return !isOnFlag || !location.hash.startsWith("#/mines") || sessionStorage[`flag ${game}`] === "true";
}

/** It must be made before the first visit. */
export async function makeMonkey(player, seed) {
  const { page } = player;
  let state = seed;
  const below = (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
  const pick = (items) => items[below(items.length)];
  const { using, leaving } = actionsOf(player, below, pick);

  page.on("filechooser", () => {});
  page.on("popup", (popup) => popup.close());
  await page.addInitScript(() => {
    window.print = () => {};
    addEventListener("auxclick", (event) => event.preventDefault());
    // Deleting a recent game is the one way to be rid of a game, so the monkey is kept from it.
    const spareRecent = (event) =>
      /^(Delete|删除)$/.test(event.target.textContent) &&
      /Continue|继续/.test(event.target.parentNode.textContent) &&
      event.stopImmediatePropagation();
    addEventListener("click", spareRecent, true);
    // Only the switch itself and a new game may change what a tap does.
    addEventListener("click", (event) => {
      const chosen = event.target.closest(".switch button");
      const game = JSON.parse(localStorage["mines-and-mazes:auto:mines"] ?? "{}").id;
      if (chosen?.previousElementSibling) sessionStorage[`flag ${game}`] = "true";
    });
  });
  const ledger = await Ledger.of(player);

  async function run(weighted, steps) {
    const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));
    for (let step = 0; step < steps; step++) {
      await pick(actions)();
      expect(player.errors, `step ${step}`).toEqual([]);
      await ledger.check(`step ${step}`);
      expect(await page.evaluate(keepsInputMode), `step ${step}`).toBe(true);
    }
    await expect(page.locator(".app")).toBeAttached();
  }
  return { ledger, use: (steps) => run(using, steps), roam: (steps) => run([...using, ...leaving], steps) };
}
