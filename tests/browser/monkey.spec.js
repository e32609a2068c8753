// Random input must never cause a panic or a console error, nor lose a game.
// MONKEY_STEPS and MONKEY_SEED choose the run.

import { CHALLENGE } from "./support/boards.js";
import { makeMonkey } from "./support/monkey.js";
import { expect, test } from "./support/player.js";
import { writeOldRecords } from "./support/records.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 600);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS_ON_A_SCREEN = Math.ceil(STEPS / 40);

const at = (link) => (player) => player.visit(link);

async function inGame(player) {
  await player.open("#/maze?w=11&h=11&seed=1");
  await player.walk(["Right"]);
}

const fromMenu = (entry) => (player) => inGame(player).then(() => player.menu(entry));

async function withSave(player) {
  await inGame(player);
  await player.saveAs("slot");
  await player.visit("#/saves");
}

async function lostGame(player) {
  await player.openText(".*..");
  await player.click([1, 0]);
}

/** For every screen and dialog: what shows that it is up, and the way to it. */
const SCREENS = {
  home: [".cards", at("#/")],
  help: [".help", at("#/help/mines")],
  saves: [".slots", withSave],
  records: [
    ".records",
    (player) =>
      player
        .visitBlankPage()
        .then(() => writeOldRecords(player, 30))
        .then(() => player.visit("#/records")),
  ],
  maze: [".board[data-view]", at("#/maze?seed=1")],
  hunt: [".board[data-view]", at("#/hunt?seed=1")],
  heist: [".board[data-view]", at("#/hunt?mode=heist&stage=18")],
  mines: [".board[data-view]", at("#/mines?seed=1")],
  expedition: [".board[data-view]", at("#/hunt?mode=expedition&seed=1")],
  "relaxed expedition": [".board[data-view]", at("#/hunt?mode=expedition&pace=relaxed&round=9&seed=1")],
  "maze with a rule": [".board[data-view]", at("#/maze?rule=noleft&seed=1")],
  level: [".board[data-view]", at("#/maze?journey=56")],
  journey: [".map", at("#/journey")],
  result: [".board[data-state=lost]", lostGame],
  waiting: [
    "role=progressbar",
    (player) => player.page.route("**/worker_bg.wasm", () => {}).then(() => player.visit("#/maze?w=1025&h=1025")),
  ],
  review: [".review .findings", (player) => lostGame(player).then(() => player.button("Review").click())],
  screenshot: [".welcome", at("#/screenshot")],
  challenge: [".invitation", at(CHALLENGE)],
  send: [
    "dialog.send",
    (player) =>
      player
        .openText("###\nS E\n###")
        .then(() => player.walk(["Right", "Right"]))
        .then(() => player.button("Challenge").click()),
  ],
  coach: [".coach .empty", at("#/coach")],
  analysis: [".analysis", at("#/analyse?mines=3&rows=12HH-HHHH-HHFH")],
  lab: [".lab", at("#/lab")],
  comparison: [".lab", at("#/lab?topic=comparison&map=swamp")],
  generators: [".lab", at("#/lab?topic=carving")],
  stages: [".map", at("#/heist")],
  editor: [".editor .board", at("#/heist/edit")],
  book: [".worksheet .leaf", at("#/worksheet?age=7&count=6")],
  "hidden picture": [".board[data-view]", at("#/maze?reveal=heart&seed=1")],
  worksheet: [".worksheet .leaf", at("#/worksheet?count=2")],
  "own shape": [".form-first", at("#/shape")],
  course: [".contents", at("#/learn")],
  lesson: [".practice .board", at("#/learn/lesson?name=count")],
  drill: [".practice .board", at("#/learn/drill?pattern=1-2-1")],
  menu: ["dialog.menu", (player) => inGame(player).then(() => player.button("More").click())],
  setup: ["dialog.setup", fromMenu("Change level")],
  "save or load": ["dialog.saves", fromMenu("Save or load")],
  rename: [
    "dialog.rename",
    (player) => withSave(player).then(() => player.slot("slot").getByRole("button", { name: "Rename" }).click()),
  ],
  settings: ["dialog.settings", fromMenu("Settings")],
  preview: ["dialog.import canvas", (player) => player.visit("#/").then(() => player.paste("S.#\n#.E"))],
  export: ["dialog.export", fromMenu("Export")],
  print: ["dialog.print", fromMenu("Print or save a picture")],
  calendar: ["dialog.calendar", (player) => player.visit("#/").then(() => player.button("Past dailies").click())],
  copy: [
    "dialog.copy",
    (player) =>
      player.page
        .addInitScript(() => delete Navigator.prototype.clipboard)
        .then(() => fromMenu("Share this board")(player)),
  ],
};

test.use({ hasTouch: true });

test(`${STEPS} random actions across the app break nothing`, async ({ player }) => {
  test.setTimeout(60_000 + STEPS * 200);
  const monkey = await makeMonkey(player, SEED);
  await player.visit("#/mines");
  await monkey.roam(STEPS);
  expect(monkey.ledger.checked).toBeGreaterThan(STEPS);
});

for (const [index, [name, [sign, reach]]] of Object.entries(SCREENS).entries()) {
  test(`${STEPS_ON_A_SCREEN} random actions from the screen "${name}" break nothing`, async ({ player, page }) => {
    test.setTimeout(60_000 + STEPS_ON_A_SCREEN * 200);
    const monkey = await makeMonkey(player, SEED * 1000 + index);
    await reach(player);
    await expect(page.locator(sign).first()).toBeVisible();
    await monkey.use(STEPS_ON_A_SCREEN);
  });
}
