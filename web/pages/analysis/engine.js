// The computer's evaluation and best lines, which deepen while a position stays on the board.

import { el, fill } from "../../lib/dom.js";
import { messageOf } from "../../lib/messages.js";
import { recall, remember } from "../../lib/storage.js";
import { titled } from "../../lib/words.js";
import { arrowCells } from "./arrow.js";
import { reversed, scoreText, share } from "./score.js";

/** @import {Analysis, Hint, Rules} from "../../lib/types.js" */
/** @import {PieceSet} from "../../pieces/pieces.js" */
/** @import {Node} from "./tree.js" */

/** The thinking times, in turn. Those after `UNASKED` wait for a click. */
const TIMES = [200, 700, 2000, 5000, 10_000];
const UNASKED = 3;
const LINES = 3;
/** Positions that are only stepped through cost no thinking. */
const PAUSE = 150;

/** @type {WeakMap<Node, {analysis: Analysis, rounds: number}>} */
const known = new WeakMap();

/**
 * @param {Rules} rules
 * @param {PieceSet} set
 * @param {object} handlers
 * @param {(node: Node, settings: object, signal: AbortSignal) => Promise<Analysis>} handlers.analyse
 * @param {(arrows: {cells: number[], rank: number}[]) => void} handlers.onArrows
 * @param {(moves: Hint[]) => void} handlers.onLine
 */
export function createEngine(rules, set, { analyse, onArrows, onLine }) {
  const toggle = el("input", {
    type: "checkbox", role: "switch", class: "engine-switch", "aria-label": "Computer analysis",
    checked: recall("analysis.engine", true),
    onchange: () => (remember("analysis.engine", toggle.checked), start(UNASKED)),
  });
  const score = el("strong", { class: "engine-score" });
  const note = el("span", { class: "engine-note muted" });
  const deeper = el("button", { class: "button small quiet", onclick: () => start(rounds() + 1) }, "Go deeper");
  const list = el("ol", { class: "engine-lines", "aria-label": "Best lines" });
  const rival = rules.teams.findIndex((team) => team !== rules.teams[0]);
  const hasTwoSides = new Set(rules.teams).size === 2;
  const colours = hasTwoSides ? { "--first": set.colour(0), "--second": set.colour(rival) } : null;
  const bar = el("div", { class: "engine-bar", hidden: !hasTwoSides, style: colours });
  const element = el("section", { class: "engine" }, el("header", {}, toggle, score, note, deeper), bar, list);

  /** @type {Node | null} */
  let node = null;
  let running = new AbortController();
  const rounds = () => (node && known.get(node)?.rounds) ?? 0;

  /** @param {string} [failure] */
  function draw(failure) {
    const { actor = 0, outcome = null } = node?.frame ?? {};
    const scores = outcome?.scores;
    const idle = !toggle.checked ? "Computer analysis is off" : outcome ? "The game is over"
      : actor === "chance" ? "Waiting for chance" : null;
    const analysis = !idle && node ? known.get(node)?.analysis : undefined;
    // With two sides, scores are the first player's, as in chess. With more, they are the mover's.
    const turns = hasTwoSides && actor !== "chance" && rules.teams[actor] !== rules.teams[0];
    const lines = (analysis?.lines ?? []).map((line) => (turns ? { ...line, score: reversed(line.score) } : line));
    const whose = hasTwoSides || actor === "chance" ? "" : `For ${titled(rules.players[actor])} · `;
    element.classList.toggle("off", !toggle.checked);
    fill(score, lines.length ? scoreText(lines[0].score) : "");
    fill(note, failure ?? idle ?? (analysis ? `${whose}Depth ${analysis.depth}` : "Thinking…"));
    deeper.hidden = Boolean(idle) || element.hasAttribute("aria-busy") || rounds() >= TIMES.length;
    if (lines.length) bar.style.setProperty("--share", String(share(lines[0].score)));
    if (scores) bar.style.setProperty("--share", String(scores[0] / (scores[0] + scores[rival])));
    fill(list, lines.map(({ score, moves }) => el("li", {},
      el("strong", {}, scoreText(score)),
      moves.map((move, at) =>
        el("button", { tabindex: at ? -1 : null, onclick: () => onLine(moves.slice(0, at + 1)) }, move.san)))));
    const arrows = lines.map(({ moves: [first] }, rank) =>
      ({ cells: first ? arrowCells(first, node?.moves ?? []) : [], rank }));
    onArrows(arrows.filter(({ cells }) => cells.length));
  }

  /** @param {number} until How many of the thinking times to have spent. */
  async function start(until) {
    stop();
    const { signal } = (running = new AbortController());
    const subject = node;
    if (!subject?.frame || !toggle.checked || subject.frame.outcome || subject.frame.actor === "chance") return draw();
    let failure;
    element.setAttribute("aria-busy", "true");
    draw();
    try {
      if (rounds() < until) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      while (!signal.aborted && rounds() < until) {
        const round = rounds();
        const analysis = await analyse(subject, { movetime: TIMES[round], lines: LINES }, signal);
        const before = known.get(subject)?.analysis;
        const deepest = before && before.depth > analysis.depth ? before : analysis;
        known.set(subject, { analysis: deepest, rounds: round + 1 });
        if (!signal.aborted) draw();
      }
    } catch (error) {
      failure = messageOf(error);
    }
    if (signal.aborted) return;
    stop();
    draw(failure);
  }

  function stop() {
    running.abort();
    element.removeAttribute("aria-busy");
  }

  return {
    element,
    stop,
    /** @param {Node} next */
    show(next) {
      node = next;
      start(UNASKED);
    },
  };
}
