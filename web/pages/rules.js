// A game's rules page, made from its file.

import { get, getRules, path } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { onLive } from "../lib/live.js";
import { withCode } from "../lib/messages.js";
import { reload } from "../lib/router.js";
import { setTitle } from "../lib/title.js";
import { capitalised, listed, titled } from "../lib/words.js";
import { loadPieces } from "../pieces/pieces.js";
import { downloadVariant } from "./editor/files.js";
import { listing } from "./editor/lines.js";
import { DEFAULT_VARIANT, findParent, findVariant, sourceOf } from "./rules/family.js";
import { playLinks, publishButton, section, topicLists } from "./rules/parts.js";
import { pieceCards } from "./rules/pieces.js";
import { differences, leftOut, sentenceList } from "./rules/sentences.js";
import { setupFigure } from "./rules/setup.js";
import { aboutZillions } from "./zillions/about.js";

/** @import {About, PageContext, Rule, Rules, Variant} from "../lib/types.js" */
/** @import {Source} from "./editor/files.js" */

/** @type {Record<string, string>} */
const FIDELITY = {
  "as published": "These are the rules that the source gives.",
  interpreted: "The source can be read in more than one way, and this is one reading.",
  reconstructed: "The source leaves parts out, and they have been supplied.",
};

/**
 * @param {HTMLElement} root
 * @param {PageContext} context
 */
export async function mount(root, { params, query, signal }) {
  const id = params.variant ?? (query.has("rules") ? null : DEFAULT_VARIANT);
  /** @type {Variant | null} */
  const named = id && await get(path`/api/variants/${id}`, { signal });
  onLive("variant", (changed) => changed.id === id && reload(), signal);
  root.className = "page rules-page";
  if (named && !named.rules) {
    setTitle(named.name);
    fill(root, introduction(named, named), faults(named), fileSection(named));
    return;
  }

  const rules = await getRules(named?.rules ?? query.get("rules") ?? "");
  if (rules.zillions) {
    fill(root, await aboutZillions(rules));
    if (!signal.aborted) setTitle(`Rules of ${rules.name}`);
    return;
  }
  const variant = named ?? await findVariant(rules, await get("/api/variants", { signal }), signal);
  const source = variant ?? await sourceOf(rules, signal);
  const [set, setup, parent] = await Promise.all([
    loadPieces(rules), setupFigure(rules), findParent(source.text, signal),
  ]);
  const ownerOf = (/** @type {number} */ kind) => {
    const placed = rules.start.pieces.filter((piece) => piece.kind === kind);
    return placed.length && placed.every((piece) => piece.owner === null) ? null : 0;
  };
  const pictureOf = (/** @type {number} */ kind) => set.url(kind, ownerOf(kind));
  const cards = await pieceCards(rules, pictureOf);
  if (signal.aborted) return;

  const parentName = parent ? el("a", { href: path`/rules/${parent.id}` }, rules.parent) : rules.parent;
  const different = rules.parent === null ? [] : differences(rules, pictureOf);
  const differs = rules.parent !== null && different.length + rules.removed.length > 0;
  const rest = rules.rules.filter((rule) => rules.parent === null || rule.inherited);
  setTitle(`Rules of ${rules.name}`);
  fill(root,
    el("div", { class: "rules-top" },
      el("div", { class: "stack rules-lead" }, introduction(rules, variant), actions(rules, variant, source)),
      setup,
      differs && el("section", { class: "card rules-differences" },
        el("h2", {}, "What differs from ", parentName),
        different.length > 0 && sentenceList(different, { names: true }),
        leftOut(rules))),
    section("Pieces", ...cards),
    section(rules.parent === null ? "Rules" : `As in ${rules.parent}`, topics(rest, rules), !differs && leftOut(rules)),
    fidelity(rules),
    fileSection(source));
}

/**
 * @param {About} about
 * @param {Variant | null} variant
 */
function introduction({ name, inventor, year, other_names: otherNames, description }, variant) {
  const credit = [
    [inventor && capitalised(inventor), year].filter(Boolean).join(", "),
    otherNames.length && `Also called ${listed(otherNames)}`,
    variant?.author && `Saved by ${variant.author}`,
  ].filter(Boolean);
  return el("header", { class: "rules-heading" },
    el("h1", {}, name),
    credit.length > 0 && el("p", { class: "muted" }, credit.join(" · ")),
    description && el("p", { class: "rules-description" }, description));
}

/**
 * @param {Rules} rules
 * @param {Variant | null} variant
 * @param {Source} source
 */
function actions(rules, variant, source) {
  const address = variant ? path`/${variant.id}` : path`?rules=${rules.id}`;
  return el("div", { class: "row" },
    playLinks(address),
    variant?.origin !== "shipped" && el("a", { class: "button", href: `/design${address}` },
      icon("edit"), variant?.mine || variant?.origin === "file" ? "Edit" : "Edit a copy"),
    variant && el("a", { class: "button", href: path`/design?from=${variant.id}` },
      icon("plus"), "Make a variant of this"),
    el("button", { class: "button", onclick: () => downloadVariant(source) }, icon("download"), "Download"),
    publishButton(rules, variant));
}

/**
 * @param {Rule[]} some
 * @param {Rules} rules
 */
function topics(some, rules) {
  return [
    topicLists(some, { names: true }),
    rules.rules.some((rule) => rule.safety) && el("p", { class: "muted small" },
      "A piece still attacks, and gives check, when only ",
      withCode(listed(rules.rules.filter((rule) => rule.safety).map((rule) => `\`${rule.name}\``))),
      " would forbid its capture."),
  ].flat();
}

/** @param {Rules} rules */
function fidelity({ fidelity, rulings }) {
  if (!fidelity && !rulings.length) return null;
  return section(fidelity ? "Fidelity" : "Rulings",
    fidelity && el("p", {}, el("strong", {}, `${titled(fidelity)}. `), FIDELITY[fidelity]),
    rulings.length > 0 && sentenceList(rulings.map((sentence) => ({ name: "", sentence, mark: "inherited" }))));
}

/** @param {Variant} variant */
function faults(variant) {
  const errors = variant.diagnostics.filter((diagnostic) => diagnostic.severity === "error");
  return el("div", { class: "stack" },
    el("p", {}, "This variant can't be played until its errors are mended."),
    errors.map(({ file, line, message }) =>
      el("p", { class: "notice error" }, `${file ? `${file}, line` : "Line"} ${line}: `, withCode(message))),
    el("div", {}, el("a", { class: "button primary", href: path`/edit/${variant.id}` }, "Open it in the editor")));
}

/** @param {Source} source */
function fileSection({ text }) {
  const isShort = text.split("\n").length <= 40;
  return el("details", { class: "rules-section rules-source", open: isShort },
    el("summary", {}, el("h2", {}, "The rules file")),
    listing(text));
}
