// Names, numbers and times as people read them.

/** @import {Clock, Outcome, Seat} from "./types.js" */

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const lists = new Intl.ListFormat("en-GB");
const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

/** @type {(items: string[]) => string} */
export const listed = (items) => lists.format(items);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A name from a rules file, as words. @type {(name: string) => string} */
export const titled = (name) => capitalised(name.replaceAll("-", " "));

/** @type {(rules: {players: string[]}, player: number) => string} */
export const sideName = (rules, player) => capitalised(rules.players[player]);

/** @param {Seat} seat */
export function holderName(seat) {
  if (seat.holder === "computer") return `Computer, level ${seat.level}`;
  return seat.holder === "open" ? "Open seat" : seat.name ?? "Somebody";
}

/** @param {number} score */
export function scoreText(score) {
  const fractions = /** @type {const} */ ([[1 / 2, "½"], [1 / 3, "⅓"], [2 / 3, "⅔"], [1 / 4, "¼"], [3 / 4, "¾"]]);
  return fractions.find(([value]) => Math.abs(value - score) < 1e-9)?.[1] ?? String(Number(score.toFixed(3)));
}

/** @type {(scores: number[]) => boolean} */
export const isEven = (scores) => scores.every((score) => score === scores[0]);

/**
 * The players with the top score, unless all share it.
 * @param {Outcome} outcome
 */
export function winners({ winner, scores }) {
  if (winner !== null) return [winner];
  const best = Math.max(...scores);
  return isEven(scores) ? [] : [...scores.keys()].filter((player) => scores[player] === best);
}

/** @param {Clock | null} clock */
export function clockTerms(clock) {
  if (!clock) return "No clock";
  if (clock.per_move) return `${span(clock.per_move)} a move`;
  return span(clock.initial ?? 0) + (clock.increment ? ` + ${span(clock.increment)}` : "");
}

/** @param {number} time */
function span(time) {
  if (time % DAY === 0) return counted(time / DAY, "day");
  return time % MINUTE === 0 ? `${time / MINUTE} min` : `${time / SECOND} s`;
}

/** @param {number} remaining */
export function clockFace(remaining) {
  const time = Math.max(0, remaining);
  const whole = (/** @type {number} */ unit, within = Infinity) => Math.floor((time % within) / unit);
  const two = (/** @type {number} */ value) => String(value).padStart(2, "0");
  if (time >= DAY) return `${whole(DAY)}d ${whole(HOUR, DAY)}h`;
  if (time >= HOUR) return `${whole(HOUR)}:${two(whole(MINUTE, HOUR))}:${two(whole(SECOND, MINUTE))}`;
  const face = `${whole(MINUTE)}:${two(whole(SECOND, MINUTE))}`;
  return time < 10 * SECOND ? `${face}.${whole(100, SECOND)}` : face;
}

/** @param {number} time */
export function ago(time) {
  const passed = Date.now() - time;
  if (passed < MINUTE) return "just now";
  if (passed < HOUR) return relative.format(-Math.floor(passed / MINUTE), "minute");
  if (passed < DAY) return relative.format(-Math.floor(passed / HOUR), "hour");
  if (passed < 30 * DAY) return relative.format(-Math.floor(passed / DAY), "day");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
