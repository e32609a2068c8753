// Minesweeper positions drawn as other programs might: many styles, fonts, scales and JPEG qualities.

import { cellsOf, rowsOf } from "./boards.js";

const SIZES = [
  [9, 9, 10],
  [16, 16, 40],
  [30, 16, 99],
  [10, 8, 10],
  [18, 14, 40],
  [12, 19, 36],
];
const FONTS = ["sans-serif", "serif", "monospace", "Roboto, sans-serif", "Liberation Sans, sans-serif"];
const INKS = ["#0000ff", "#008000", "#ff0000", "#000080", "#800000", "#008080", "#000000", "#606060"];
const PALE_INKS = ["#7cc7ff", "#66c266", "#ff7788", "#ee88ff", "#ddaa22", "#66cccc", "#dddddd", "#aaaaaa"];

/** A ground of two colours is a checkerboard. `gap` and `round` are shares of a cell. */
const SKINS = [
  { page: "#c0c0c0", open: ["#c0c0c0"], closed: ["#c0c0c0"], line: "#808080", bevel: true, inks: INKS },
  {
    page: "#4a752c",
    open: ["#e5c29f", "#d7b899"],
    closed: ["#aad751", "#a2d149"],
    inks: ["#1976d2", "#388e3c", "#d32f2f", "#7b1fa2", "#ff8f00", "#0097a7", "#424242", "#888888"],
  },
  { page: "#ffffff", open: ["#dedede"], closed: ["#a8aaa4"], gap: 0.08, round: 0.15, inks: ["#2e3436"] },
  { page: "#1c2026", open: ["#384048"], closed: ["#4c545c"], line: "#1e262e", bevel: true, inks: PALE_INKS },
  { page: "#f4f4f8", open: ["#ffffff"], closed: ["#4f8fe8"], line: "#b8c0d0", inks: INKS },
  { page: "#101014", open: ["#26262c"], closed: ["#e0a030"], gap: 0.1, round: 0.2, inks: PALE_INKS },
];

/** A position with a few openings and some right flags, as rows of `H`, `F` and digits. */
function position([w, h, mines], seed, below) {
  const field = rowsOf(`#/mines?w=${w}&h=${h}&mines=${mines}&layout=opening&seed=${seed}`);
  const around = (x, y) =>
    [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy])).filter(([x, y]) => field[y]?.[x]);
  const rows = field.map((row) => Array(row.length).fill("H"));
  const open = (x, y) => {
    if (rows[y][x] !== "H" || field[y][x] === "*") return;
    rows[y][x] = String(around(x, y).filter(([x, y]) => field[y][x] === "*").length);
    if (rows[y][x] === "0") for (const near of around(x, y)) open(...near);
  };
  open(w >> 1, h >> 1);
  const touchesOpen = ([x, y]) => around(x, y).some(([x, y]) => /\d/.test(rows[y][x]));
  for (let round = below(4); round > 0; round--)
    for (const cell of cellsOf(field, ".").filter(touchesOpen)) if (below(2)) open(...cell);
  for (const [x, y] of cellsOf(field, "*").filter(touchesOpen)) if (below(2)) rows[y][x] = "F";
  return rows.map((row) => row.join(""));
}

/** Runs in the page. */
function draw({ rows, skin, font, cell, margin, scale, quality, crossed }) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, {
    width: (rows[0].length * cell + 2 * margin) * scale,
    height: (rows.length * cell + 2 * margin + 60) * scale,
  });
  const pen = canvas.getContext("2d");
  const fill = (colour, path) => {
    pen.fillStyle = colour;
    pen.beginPath();
    path();
    pen.fill();
  };
  const polygon =
    (...corners) =>
    () =>
      corners.forEach(([x, y]) => pen.lineTo(x * cell, y * cell));
  pen.scale(scale, scale);
  fill(skin.page, () => pen.rect(0, 0, canvas.width / scale, canvas.height / scale));
  pen.font = "24px sans-serif";
  pen.fillStyle = "#d03030";
  pen.fillText("Mines 12    Time 1:23", margin, 36);
  Object.assign(pen, { font, textAlign: "center" });
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      pen.setTransform(scale, 0, 0, scale, (margin + x * cell) * scale, (margin + 60 + y * cell) * scale);
      const isClosed = "HF".includes(symbol);
      const grounds = isClosed ? skin.closed : skin.open;
      const [gap, line] = [((skin.gap ?? 0) * cell) / 2, skin.line ? Math.max(1, cell / 16) : 0];
      if (skin.line) fill(skin.line, () => pen.rect(0, 0, cell, cell));
      fill(grounds[(x + y) % grounds.length], () =>
        pen.roundRect(gap + line, gap + line, cell - 2 * gap - line, cell - 2 * gap - line, (skin.round ?? 0) * cell),
      );
      if (isClosed && skin.bevel) {
        fill("#ffffffa0", polygon([0, 0], [1, 0], [0.88, 0.12], [0.12, 0.12], [0.12, 0.88], [0, 1]));
        fill("#00000060", polygon([1, 1], [1, 0], [0.88, 0.12], [0.88, 0.88], [0.12, 0.88], [0, 1]));
      }
      if (symbol === "F") {
        fill("#e02010", polygon([0.32, 0.2], [0.78, 0.38], [0.32, 0.56]));
        fill("#601008", polygon([0.3, 0.2], [0.38, 0.2], [0.38, 0.72], [0.55, 0.8], [0.2, 0.8], [0.3, 0.72]));
      } else if (/[1-8]/.test(symbol)) {
        pen.fillStyle = skin.inks[(symbol - 1) % skin.inks.length];
        pen.fillText(symbol, cell / 2, (cell + pen.measureText("8").actualBoundingBoxAscent) / 2);
      }
      if (String([x, y]) === String(crossed)) fill("#ff00ff", polygon([0.1, 0.1], [0.9, 0.6], [0.6, 0.9]));
    }),
  );
  return canvas.toDataURL(quality ? "image/jpeg" : "image/png", quality).split(",")[1];
}

/** The position and the picture that a seed gives. `choices` overrides what it would pick. */
export async function drawnScreenshot(page, seed, choices = {}) {
  let state = seed * 7919 + 1;
  const below = (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
  const pick = (items) => items[below(items.length)];
  const rows = position(pick(SIZES), seed, below);
  const cell = pick([16, 20, 24, 32, 45]);
  const font = `${pick(["bold", "bold", "normal"])} ${cell * pick([0.6, 0.72, 0.85])}px ${pick(FONTS)}`;
  const style = {
    rows,
    skin: SKINS[seed % SKINS.length],
    font,
    cell,
    margin: pick([6, 30, 150]),
    scale: pick([1, 1, 1.1, 1.25, 1.5, 2]),
    quality: pick([0, 0, 0.9, 0.7]),
    ...choices,
  };
  return { rows: style.rows, picture: Buffer.from(await page.evaluate(draw, style), "base64") };
}
