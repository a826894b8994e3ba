// The list of a game's kinds, and the ways to add one.

import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { typedIn } from "../../../lib/morph.js";
import { report } from "../../../lib/ui.js";
import { titled } from "../../../lib/words.js";
import { addKind, asName } from "../model/kinds.js";
import { Objection } from "../model/rewrite.js";
import { group, note } from "./controls.js";
import { pieceEditor } from "./piece.js";
import { pickFromStock } from "./stock-picker.js";

/** @import {Form} from "../../designer.js" */

/** @param {Form} form */
export function piecesSection(form) {
  const { design, bench, desk } = form;
  if (desk.kind && design.kind(desk.kind)) return pieceEditor(form, desk.kind);
  const kinds = [...design.rules.kinds.keys()].sort((a, b) =>
    Number(design.rules.kinds[a].inherited) - Number(design.rules.kinds[b].inherited));
  return [
    group("Add a piece", creator(form),
      el("div", {},
        el("button", { class: "button", "data-key": "stock", onclick: () => pickFromStock(bench).catch(report) },
        icon("search"), "Choose a well-known piece"))),
    group("The game's pieces",
      el("ul", { class: "kind-list" }, kinds.map((kind) => row(form, kind))),
      note("A worth is the computer's first guess, from how the piece moves on this board. It rates strong pieces "
        + "above the textbook's figures, so compare them with each other. A playtest can measure them.")),
  ];
}

/** @param {Form} form */
function creator({ bench, turn }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function create(event) {
    event.preventDefault();
    const field = event.target.elements[0];
    if (!(field instanceof HTMLInputElement)) return;
    const name = asName(field.value);
    const refuse = () => {
      throw new Objection("type a name for the piece first");
    };
    if (await bench.change(...(name ? addKind({ name }) : [refuse]))) turn({ kind: name }, "heading");
    else field.focus();
  }
  return el("form", { class: "creator", "data-key": "creator", onsubmit: create },
    el("input", {
      "aria-label": "Name of a new piece", placeholder: "Name of a new piece", autocomplete: "off", maxlength: 40,
      oninput: ({ target }) => typedIn.add(target),
    }),
    el("button", { class: "button primary" }, icon("plus"), "Create"));
}

/** @type {(form: Form, kind: number) => HTMLElement} */
function row({ design: { rules }, pictures, worths, turn }, kind) {
  const { name, sentence } = rules.kinds[kind];
  const isPlaced = rules.start.pieces.some((piece) => piece.kind === kind);
  return el("li", { "data-key": `row ${name}` },
    el("button", { "data-key": `open ${name}`, onclick: () => turn({ kind: name }, "heading") },
      el("img", { src: pictures.url(kind, 0), alt: "" }),
      el("span", {},
        el("strong", {}, titled(name)), " ", !isPlaced && el("span", { class: "badge" }, "Not on the board"),
        el("small", {}, sentence)),
      el("span", { class: ["worth", worths.isStale && "stale"] }, worths.of(name)),
      icon("next")));
}
