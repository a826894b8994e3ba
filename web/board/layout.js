// Arranges levels in rows, to make the most of the space.

import { groupBy, leastBy } from "./lists.js";

/** @import { Layout, Panel, Point } from "./types.js" */

/** In pixels: what a finger can hit, and what stops a tiny board from filling a screen. */
const SMALLEST_CELL = 32;
const LARGEST_CELL = 112;
const GAP = { across: 0.3, down: 0.28 };
/** The game's own arrangement stays unless another makes cells this much larger. */
const LOYALTY = 1.15;

/** @typedef {{rows: Panel[][], width: number, height: number, worth: number}} Arrangement */

/**
 * The arrangement with the largest cells. Where those are too small, it grows downwards, and only then sideways.
 * @param {Panel[]} panels
 * @param {{width: number, height: number}} room In pixels.
 * @returns {{rows: Panel[][], cellSize: number}}
 */
export function fit(panels, room, smallest = SMALLEST_CELL) {
  const all = arrangements(panels);
  const size = (/** @type {Arrangement} */ { width, height }) => Math.min(room.width / width, room.height / height);
  const fitting = all.filter((each) => size(each) >= smallest);
  const narrow = all.filter((each) => each.width * smallest <= room.width);
  const best =
    leastBy(fitting, (each) => -Math.min(size(each), LARGEST_CELL) * each.worth) ??
    leastBy(narrow, (each) => each.height / each.worth) ??
    leastBy(all, (each) => each.width);
  if (!best) return { rows: [], cellSize: smallest };
  return { rows: best.rows, cellSize: Math.max(smallest, Math.min(Math.floor(size(best)), LARGEST_CELL)) };
}

/**
 * The arrangement that suits a picture's proportions.
 * @param {Panel[]} panels
 * @param {number} aspect Width over height.
 */
export function wrap(panels, aspect) {
  const best = leastBy(arrangements(panels), (each) => Math.max(each.width / aspect, each.height) / each.worth);
  return best?.rows ?? [];
}

/**
 * @param {string} shape
 * @param {Panel[][]} rows
 * @returns {Layout}
 */
export function layOut(shape, rows) {
  /** @type {Layout} */
  const layout = { shape, ...measure(rows), spots: [], labels: [], plates: [], scenery: rows[0]?.[0].scenery };
  // A picture's hexagons may point any way.
  if (layout.scenery && shape !== "square") layout.shape = "point";
  let top = 0;
  for (const row of rows) {
    let left = (layout.width - rowWidth(row)) / 2;
    for (const panel of row) {
      const [right, down] = [left - panel.box.x, top + dropOf(panel, row) - panel.box.y];
      /** @type {<T extends Point>(point: T) => T} */
      const moved = (point) => ({ ...point, x: point.x + right, y: point.y + down });
      panel.spots.forEach((spot, cell) => (layout.spots[cell] = moved(spot)));
      layout.labels.push(...panel.labels.map(moved));
      layout.plates.push(moved(panel.plate));
      left += panel.box.width + GAP.across;
    }
    top += rowHeight(row) + GAP.down;
  }
  return layout;
}

/**
 * @param {Panel[]} panels
 * @returns {Arrangement[]}
 */
function arrangements(panels) {
  const bands = [...groupBy(panels, (panel) => panel.band).values()];
  const loyal = [bands];
  // With rows and columns exchanged, twins still line up.
  if (bands.length > 1) loyal.push([...groupBy(panels, (panel) => bands[panel.band]?.indexOf(panel)).values()]);
  const limits = panels.flatMap((_, first) => runningWidths(panels.slice(first)));
  const wrapped = [...new Set(limits.map((limit) => Math.ceil(limit * 10) / 10))].map((limit) => flow(panels, limit));
  return [
    ...loyal.map((rows) => ({ rows, ...measure(rows), worth: LOYALTY })),
    ...wrapped.map((rows) => ({ rows, ...measure(rows), worth: 1 })),
  ];
}

/** @param {Panel[]} panels */
function runningWidths(panels) {
  let width = -GAP.across;
  return panels.map((panel) => (width += GAP.across + panel.box.width));
}

/**
 * @param {Panel[]} panels
 * @param {number} limit
 */
function flow(panels, limit) {
  /** @type {Panel[][]} */
  const rows = [];
  for (const panel of panels) {
    const row = rows.at(-1);
    if (row && rowWidth([...row, panel]) <= limit + 0.01) row.push(panel);
    else rows.push([panel]);
  }
  return rows;
}

/**
 * Levels of different sizes keep equal ranks at equal heights.
 * @param {Panel} panel
 * @param {Panel[]} row
 */
function dropOf({ box, band }, row) {
  const tops = row.filter((other) => other.band === band).map((other) => other.box);
  const overlapping = tops.filter((other) => other.y < box.y + box.height && box.y < other.y + other.height);
  return box.y - Math.min(...overlapping.map((other) => other.y));
}

/** @type {(row: Panel[]) => number} */
const rowWidth = (row) => runningWidths(row).at(-1) ?? 0;

/** @type {(row: Panel[]) => number} */
const rowHeight = (row) => Math.max(...row.map((panel) => dropOf(panel, row) + panel.box.height));

/** @param {Panel[][]} rows */
function measure(rows) {
  const height = rows.reduce((sum, row) => sum + GAP.down + rowHeight(row), -GAP.down);
  // Turning leaves errors in the last digits, which must not cost a pixel a cell.
  const exact = (/** @type {number} */ length) => Math.round(length * 1e6) / 1e6;
  return { width: exact(Math.max(...rows.map(rowWidth))), height: exact(height) };
}
