// A card for each kind of piece, with its move diagram.

import { diagramKey, moveDiagram } from "../../board/picture.js";
import { el } from "../../lib/dom.js";
import { iconButton, report } from "../../lib/ui.js";
import { titled } from "../../lib/words.js";
import { offerDiagram } from "./image.js";

/** @import {Rules} from "../../lib/types.js" */

/**
 * The kinds that differ from the parent's come first.
 * @param {Rules} rules
 * @param {(kind: number) => string} pictureOf
 */
export async function pieceCards(rules, pictureOf) {
  const cards = await Promise.all(rules.kinds.map(async (kind, index) => {
    const diagram = await moveDiagram(rules, index);
    const changed = rules.parent !== null && !kind.inherited;
    const element = el("article", { class: "card piece-card" },
      el("header", {},
        el("img", { src: pictureOf(index), alt: "" }),
        el("h3", {}, titled(kind.name)),
        kind.royal && el("span", { class: "badge" }, "Royal"),
        changed && el("span", { class: "badge accent" }, "Differs"),
        el("code", { title: "Its letter in moves and positions" }, kind.symbol),
        diagram && iconButton("picture", `Download the diagram of the ${kind.name}`,
          () => offerDiagram(rules, index).catch(report))),
      kind.sentence && el("p", {}, kind.sentence),
      diagram && el("figure", {}, diagram));
    return { element, changed };
  }));
  const ordered = cards.toSorted((a, b) => Number(b.changed) - Number(a.changed));
  const isWide = rules.drawing.cells.length > 150 || rules.drawing.cells.some((cell) => cell.layer > 0);
  const diagrams = rules.kinds.flatMap((kind) => kind.diagram ?? []);
  const all = (/** @type {"steps" | "captures" | "screens"} */ sign) => diagrams.flatMap((diagram) => diagram[sign]);
  const signs = { from: 0, steps: all("steps"), captures: all("captures"), screens: all("screens") };
  return [
    diagrams.length > 0 && diagramKey(signs),
    el("div", { class: ["piece-cards", isWide && "wide"] }, ordered.map(({ element }) => element)),
  ];
}
