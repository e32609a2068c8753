// Boards as the native build deals them, so that every test that plays one also shows that wasm deals the same.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const INSPECT =
  process.env.INSPECT ?? fileURLToPath(new URL("../../../target/debug/examples/inspect", import.meta.url));

export const CHALLENGE = readFileSync(new URL("../../golden/challenges.txt", import.meta.url), "utf8").split("\n")[0];

export const STEPS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

export function inspect(words, input) {
  return execFileSync(INSPECT, words, { input, encoding: "utf8", maxBuffer: 1 << 26 });
}

/** The rows of a link's board, without a hunt's level. */
export function rowsOf(link) {
  return inspect(["board", link])
    .split("\n")
    .filter((row) => row && !/^[a-z]+$/.test(row));
}

export function cellsOf(rows, symbols) {
  return rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [[x, y]] : [])));
}

/** The directions of a shortest way from the symbol `start` to the nearest `goal`, round `blocked`. */
export function way(rows, start, goal, blocked) {
  const queue = [{ at: cellsOf(rows, start)[0] }];
  const seen = new Set();
  for (const step of queue) {
    const [x, y] = step.at;
    if (rows[y][x] === goal) return retrace(step);
    for (const [dir, [dx, dy]] of Object.entries(STEPS)) {
      const [at, symbol] = [[x + dx, y + dy], rows[y + dy]?.[x + dx]];
      if (symbol && !blocked.includes(symbol) && !seen.has(`${at}`)) queue.push({ at, dir, from: step });
      seen.add(`${at}`);
    }
  }
  throw new Error("There is no way.");
}

function retrace(last) {
  const dirs = [];
  for (let step = last; step.from; step = step.from) dirs.push(step.dir);
  return dirs.reverse();
}

export const solution = (link) => JSON.parse(inspect(["solve", link])).keys;
export const DIRECTIONS = { U: "Up", R: "Right", D: "Down", L: "Left" };
export const wayOut = (link) => way(rowsOf(link), "S", "E", "#");
export const wayToTreasure = (link) => way(rowsOf(link), "4", "3", "12");

/** A maze that is one long corridor. */
export const CORRIDOR = ["#".repeat(60), `S${" ".repeat(58)}E`, "#".repeat(60)].join("\n");
