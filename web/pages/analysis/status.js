// Who is to move, how the game has ended, or what chance may bring.

import { el } from "../../lib/dom.js";
import { listed, scoreText, titled, winners } from "../../lib/words.js";

/** @import {Choice, Frame, Move, Rules} from "../../lib/types.js" */
/** @import {PieceSet} from "../../pieces/pieces.js" */

/** With more outcomes than this, they are chosen from a menu. */
const MOST_BUTTONS = 8;
const MOST_NAMED = 5;

/**
 * @param {PieceSet} set
 * @param {number} player
 */
export const swatch = (set, player) => el("span", { class: "player-dot", style: { background: set.colour(player) } });

/**
 * One of the moves, in proportion to its odds.
 * @param {Move[]} moves
 * @param {number} luck From 0 up to 1.
 */
export function roll(moves, luck) {
  let left = luck * totalOdds(moves);
  return moves.find((move) => (left -= move.odds ?? 1) < 0) ?? moves[moves.length - 1];
}

/** @param {Move[]} moves */
const totalOdds = (moves) => moves.reduce((sum, move) => sum + (move.odds ?? 1), 0);

/**
 * What chance brings with this move. Draws that come to the same are one move, with an entry for each.
 * @param {Rules} rules
 * @param {Move} move
 */
function drawn({ kinds, drawing }, { entries, rule, san }) {
  /** @param {Choice} choice */
  function word({ cell, kind, option }) {
    if (cell !== undefined) return drawing.cells[cell].name;
    return kind === undefined ? option : kinds[kind].name;
  }
  const draws = entries.map((entry) => entry.map(word).filter((each, at) => at > 0 || each !== rule).join(" and "));
  if (draws.length > MOST_NAMED) return `${draws[0]}, or ${draws.length - 1} like it`;
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(draws) || san;
}

/**
 * @param {Rules} rules
 * @param {Move[]} moves
 * @param {(move: Move) => void} onMove
 */
function chance(rules, moves, onMove) {
  const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 2 });
  const total = totalOdds(moves);
  const odds = (/** @type {Move} */ move) => percent.format((move.odds ?? 1) / total);
  const words = (/** @type {Move} */ move) => drawn(rules, move);
  const choices = moves.length <= MOST_BUTTONS
    ? moves.map((move) => el("button", { class: "button small", onclick: () => onMove(move) },
      words(move), " ", el("span", { class: "muted" }, odds(move))))
    : el("select", { "aria-label": "What chance brings", onchange: (event) => onMove(moves[event.target.value]) },
      el("option", { selected: true, disabled: true }, "Or choose…"),
      moves.map((move, at) => el("option", { value: at }, `${words(move)} (${odds(move)})`)));
  return el("div", { class: "turn-status chance" },
    el("p", {}, el("strong", {}, "Chance decides"), moves.length > 0 && `: ${moves[0].rule.replaceAll("-", " ")}`),
    moves.length > 0 && el("div", { class: "row" },
      el("button", { class: "button small primary", onclick: () => onMove(roll(moves, Math.random())) }, "Roll"),
      choices));
}

/**
 * @param {Rules} rules
 * @param {PieceSet} set
 * @param {{frame: Frame, moves: Move[]}} position
 * @param {(move: Move) => void} onChance
 */
export function turnStatus(rules, set, { frame: { actor, outcome, between_turns: isFresh }, moves }, onChance) {
  if (outcome) {
    const ahead = winners(outcome).map((player) => titled(rules.players[player]));
    const headline = ahead.length ? `${listed(ahead)} ${ahead.length > 1 ? "win" : "wins"}` : "Draw";
    return el("div", { class: "turn-status over", role: "status" },
      el("p", {}, el("strong", {}, headline), " ",
        el("span", { class: "muted" }, outcome.scores.map(scoreText).join(" – "))),
      el("p", { class: "muted small" }, outcome.sentence || titled(outcome.reason)));
  }
  if (actor === "chance") return chance(rules, moves, onChance);
  return el("div", { class: "turn-status" },
    el("p", {}, swatch(set, actor), el("strong", {}, titled(rules.players[actor])),
      isFresh ? " to move" : " to go on"));
}
