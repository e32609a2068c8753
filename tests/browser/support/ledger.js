// Remembers every named save and game with progress that has been stored, and checks that each can still be had.
import { expect } from "./player.js";

/** The list of recent games keeps 100, and past this many the oldest may rightly have gone. */
const NEARLY_FULL = 95;

const hasMoved = ({ actions, board }) =>
  actions > 0 && Object.values(board).some((game) => (game.steps ?? game.moves ?? game.clicks) > 0);

/** Runs in the page. Every record passes through local storage, and one with a result marks its game as ended. */
function noteEndedGames() {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    const id = /:record:(\d+)/.exec(key)?.[1];
    if (id && JSON.parse(value).won !== null) setItem.call(sessionStorage, id, "ended");
    setItem.call(this, key, value);
  };
  // Practice and the computer's win leave no record, so their ends are read from the board.
  const notePractice = () => {
    if (!document.querySelector(".board:is([data-state=won], [data-state=lost])")) return;
    const save = JSON.parse(localStorage.getItem(`mines-and-mazes:auto:${/\w+/.exec(location.hash)}`));
    if (save?.practice || save?.computer) setItem.call(sessionStorage, save.id, "ended");
  };
  new MutationObserver(notePractice).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-state"],
  });
}

export class Ledger {
  /** It must be made before the first visit. */
  static async of(player) {
    await player.page.addInitScript(noteEndedGames);
    return Object.assign(new Ledger(), { player, owed: [], checked: 0 });
  }

  /** Every stored game. Local storage is read first, since a game leaves it only once the database has it. */
  async games() {
    const entries = [...Object.entries(await this.player.stored()), ...Object.entries(await this.player.rows())];
    this.isFull = entries.filter(([key]) => key.startsWith("recent:")).length > NEARLY_FULL;
    return entries.flatMap(([key, value]) => {
      if (/(^|:)recent:/.test(key)) return [JSON.parse(JSON.parse(value).save)];
      return /:(auto|slot):/.test(key) ? [JSON.parse(value)] : [];
    });
  }

  /** It tries again where a game was between two places, or the page between two documents. */
  check(when) {
    return expect(async () => {
      // Back from the first game, after a dialog there has been closed, rightly leaves the app.
      if (!this.player.page.url().startsWith(this.player.url)) await this.player.visit("#/");
      const games = await this.games();
      const ended = await this.player.page.evaluate(() => Object.keys(sessionStorage));
      const isOwed = (game) => game.name || (hasMoved(game) && !ended.includes(game.id));
      // Tries at one board share one place among the recent games.
      const isOtherTry = (game, owed) =>
        !owed.name && owed.link && game.link === owed.link && game.id !== owed.id && game.actions >= owed.actions;
      const isKept = (owed) =>
        games.some((game) => (game.id === owed.id && game.actions >= owed.actions) || isOtherTry(game, owed));
      if (!this.isFull)
        expect(
          this.owed.filter((owed) => isOwed(owed) && !isKept(owed)),
          when,
        ).toEqual([]);
      this.checked += this.owed.length;
      this.owed = games.filter(isOwed);
    }).toPass({ timeout: 5000 });
  }
}
