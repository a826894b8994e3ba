// Promotion, the pawn's double step, and castling.

import { el } from "../../../lib/dom.js";
import { titled } from "../../../lib/words.js";
import { canCastle, CASTLING_WAYS, castler, castlingOf, setCastling, setPartner } from "../model/castling.js";
import { LEVELS } from "../model/design.js";
import { ONLY_LOST } from "../model/features.js";
import { doubleStepOf, offerPromotion, promotionsOf, setDoubleStep, setZone, ZONES } from "../model/pawns.js";
import { spoken } from "../model/wording.js";
import { group, menu, note, tickBox } from "./controls.js";

/** @import {Form} from "../../designer.js" */
/** @import {Design} from "../model/design.js" */
/** @import {Feature} from "../model/features.js" */

/** @type {(form: Form, box: (feature: Feature) => HTMLElement) => HTMLElement | false} */
export function pawnsGroup(form, box) {
  const { design, bench } = form;
  const zone = design.has("promotion") ? Object.keys(ZONES).find((ranks) => design.says(ZONES[ranks])) ?? null : "none";
  const promotes = design.has("promotions") || design.has("promotions", LEVELS.library);
  return design.has("pawn") && promotes && group("Pawns",
    el("div", { class: "field-pair" },
      menu({
        key: "zone", label: "Promotion", value: zone,
        options: [
          ["one", "On the last rank"], ["two", "On the last two ranks"], ["three", "On the last three ranks"],
          ["none", "Never"],
        ],
      }, (ranks) => bench.change((rewrite) => setZone(rewrite, ranks))),
      design.has("double-step", LEVELS.library) && menu({
        key: "double-step", label: "Double step", value: doubleStepOf(design),
        options: [["second", "From the second rank"], ["start", "From where they start"], ["none", "Never"]],
      }, (from) => bench.change((rewrite) => setDoubleStep(rewrite, from)))),
    zone !== "none" && [promotions(form), box(ONLY_LOST)],
    design.has("double-step") && design.has("en-passant", LEVELS.library)
    && tickBox({ key: "en-passant", label: "Capture en passant", checked: design.has("en-passant") },
      (wanted) => bench.change((rewrite) => (wanted ? rewrite.forget("en-passant") : rewrite.remove("en-passant")))));
}

/** @param {Form} form */
function promotions({ design, pictures, bench }) {
  const offered = promotionsOf(design);
  if (!offered) return !design.uses("promote-to-lost") && note("What a pawn may become is as the text says.");
  return el("fieldset", { class: "promotions", "data-key": "promotions" }, el("legend", {}, "A pawn may become"),
    design.rules.kinds.map(({ name }, kind) => name !== "pawn" && tickBox({
      key: `promotion ${name}`, label: titled(name), picture: pictures.url(kind, 0), checked: offered.includes(name),
    }, (wanted) => bench.change((rewrite) => offerPromotion(rewrite, name, wanted)))));
}

/** @type {(design: Design, king: string, partner: string) => boolean} */
function shareRank({ rules: { start, kinds, drawing } }, king, partner) {
  const ranks = (/** @type {string} */ name) => start.pieces
    .filter(({ kind, owner }) => kinds[kind].name === name && owner === 0).map(({ cell }) => drawing.cells[cell].y);
  return ranks(king).some((rank) => ranks(partner).includes(rank));
}

/** @param {Form} form */
export function castlingGroup({ design, bench }) {
  const [way, king, partner] = [castlingOf(design), castler(design, "king"), castler(design, "rook")];
  const others = design.rules.kinds.filter(({ name }) => name !== king);
  return canCastle(design) && group("Castling",
    el("div", { class: "field-pair" },
      menu({ key: "castling", label: "The king castles", value: way, options: CASTLING_WAYS },
        (chosen) => bench.change(...setCastling(chosen))),
      way !== "none" && menu(
        { key: "partner", label: "With", value: partner, options: others.map(({ name }) => [name, titled(name)]) },
        (kind) => bench.change((rewrite) => setPartner(rewrite, kind)))),
    way !== "none" && king && partner && !shareRank(design, king, partner)
    && el("p", { class: "notice warning" },
      `No ${spoken(partner)} starts on the ${spoken(king)}'s rank, so it can't castle.`));
}
