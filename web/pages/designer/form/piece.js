// One kind of piece: its name, its picture and its moves.

import { el } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { report } from "../../../lib/ui.js";
import { titled } from "../../../lib/words.js";
import { builtInName } from "../../../pieces/pieces.js";
import { pickPicture } from "../../editor/picture-picker.js";
import { writeBetza } from "../model/betza.js";
import * as kinds from "../model/kinds.js";
import { movesOf } from "../model/moves.js";
import { spoken } from "../model/wording.js";
import { group, note, textField, tickBox } from "./controls.js";
import { fitsGrid, moveGrid } from "./move-grid.js";

/** @import {Form} from "../../designer.js" */
/** @import {Rewrite} from "../model/rewrite.js" */

/** @type {(form: Form, name: string) => HTMLElement} */
export function pieceEditor(form, name) {
  const { design, pictures, bench, worths, turn } = form;
  const index = design.rules.kinds.findIndex((kind) => kind.name === name);
  const { symbol, royal } = design.rules.kinds[index];
  const isPlaced = design.rules.start.pieces.some((piece) => piece.kind === index);
  /** @type {<Value>(set: (rewrite: Rewrite, kind: string, value: Value) => void) => (value: Value) => unknown} */
  const setter = (set) => (value) => bench.change((rewrite) => set(rewrite, name, value));

  /** @param {string} typed */
  async function rename(typed) {
    const next = kinds.asName(typed);
    // A picture that goes by the name follows the new name, if that has one.
    const picture = await builtInName(next) ? null : await builtInName(name);
    const steps = next === name ? [] : kinds.renameKind(name, next, picture);
    const focused = document.activeElement?.getAttribute("data-key") ?? undefined;
    if (await bench.change(...steps)) turn({ kind: next }, focused);
  }

  async function remove() {
    if (!await bench.change((rewrite) => kinds.retireKind(rewrite, name))) return;
    await bench.attempt([(rewrite) => kinds.removeKind(rewrite, name)],
      () => `The ${spoken(name)} is off the board, but it stays in the list because other rules name it.`);
    turn({ kind: null }, "stock");
  }

  const choosePicture = () => bench.design && pickPicture(bench.work, bench.design.rules,
    (_, picture) => setter(kinds.setPicture)(picture), name).catch(report);

  return el("div", { class: "stack", "data-key": `piece ${name}` },
    el("header", { class: "piece-heading" },
      el("button", {
        class: "button small quiet", "data-key": "back", onclick: () => turn({ kind: null }, `open ${name}`),
      }, icon("previous"), "All pieces"),
      el("h2", { "data-key": "heading", tabindex: -1 }, titled(name)),
      el("p", { class: ["worth", worths.isStale && "stale"], role: "status" },
        worths.of(name) && `Worth ${worths.of(name)}`)),
    !isPlaced && el("p", { class: "notice small", "data-key": "unplaced" },
      "It isn't on the board yet. To start with it there, drag it from the tray under “Set up”."),
    movesGroup(form, name, setter),
    group("Name and picture",
      el("div", { class: "piece-naming" },
        el("button", { class: "button piece-picture", "data-key": "picture", onclick: choosePicture },
          el("img", { src: pictures.url(index, 0), alt: "" }), "Picture"),
        textField({
          key: "name", label: "Name", value: titled(name), maxlength: 40, disabled: !kinds.isOwn(design, name),
        }, rename),
        textField({ key: "symbol", label: "Letter", value: symbol, maxlength: 4 },
          (typed) => setter(kinds.setSymbol)(typed.toUpperCase()))),
      tickBox({ key: "royal", label: "Royal", hint: "Like the king, it can be checked and mated.", checked: royal },
        setter(kinds.setRoyal))),
    el("div", {}, el("button", { class: "button danger", "data-key": "remove", onclick: remove },
      icon("trash"), "Remove this piece")));
}

/**
 * @param {Form} form
 * @param {string} name
 * @param {(set: (rewrite: Rewrite, kind: string, value: string) => void) => (value: string) => unknown} setter
 */
function movesGroup(form, name, setter) {
  const { design, bench } = form;
  const isFlat = kinds.isFlatGrid(design);
  const lines = isFlat ? movesOf(design, name) : null;
  const afresh = () => bench.change((rewrite) => kinds.setMoves(rewrite, name, []));
  const betza = kinds.betzaOf(design, name) ?? (lines && writeBetza(lines)) ?? "";
  return group("How it moves",
    lines && fitsGrid(lines) ? moveGrid(form, name, lines) : el("div", { class: "notice stack", "data-key": "undrawn" },
      isFlat ? "This piece does more than the diagram can show. Under “Try it” you can see how it moves."
        : "The diagram is for flat boards of squares. Here, give the moves in Betza's notation.",
      isFlat && el("div", {}, el("button", { class: "button small", "data-key": "afresh", onclick: afresh },
        "Draw new moves instead"))),
    textField({ key: "sentence", label: "In words, for players", value: design.kind(name)?.sentence ?? "", lines: 2 },
      setter(kinds.setSentence)),
    kinds.hasOwnWords(design, name)
    && note("These words are yours, so they don't follow the moves. Empty them to have them written for you."),
    textField({
      key: "betza", label: "In Betza's notation", value: betza, placeholder: "Such as BN, or mRcpR",
      spellcheck: "false", autocapitalize: "off",
    }, (typed) => bench.attempt([(rewrite) => kinds.setBetza(rewrite, name, typed)],
      (cause) => `“${typed}” can't be read: ${cause}.`)));
}
