// A Zillions game, in its author's words and pictures.

import { path } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { loadPieces } from "../../pieces/pieces.js";
import { playLinks, publishButton, section, topicLists } from "../rules/parts.js";
import { pieceCards } from "../rules/pieces.js";
import { setupFigure } from "../rules/setup.js";

/** @import {Rules} from "../../lib/types.js" */

/** @param {string} text */
const prose = (text) => el("p", { class: "zillions-prose" }, text);

/**
 * The parts of its rules page.
 * @param {Rules} rules
 */
export async function aboutZillions(rules) {
  const { file, history, strategy } = rules.zillions ?? {};
  const [set, setup] = await Promise.all([loadPieces(rules), setupFigure(rules)]);
  const ownerOf = (/** @type {number} */ kind) => {
    const shown = [...rules.zillions?.pieces ?? [], ...rules.start.pieces].find((piece) => piece.kind === kind);
    return shown ? shown.owner : 0;
  };
  const address = path`?rules=${rules.id}`;
  return [
    el("div", { class: "rules-top" },
      el("div", { class: "stack rules-lead" },
        el("header", { class: "rules-heading" },
          el("h1", {}, rules.name), el("p", { class: "muted" }, `A Zillions game, from ${file}`)),
        el("div", { class: "row" }, playLinks(address), publishButton(rules, null)),
        rules.description && prose(rules.description)),
      setup),
    history && section("History", prose(history)),
    strategy && section("Strategy", prose(strategy)),
    section("Pieces", ...await pieceCards(rules, (kind) => set.url(kind, ownerOf(kind)))),
    section("Rules", topicLists(rules.rules)),
  ];
}
