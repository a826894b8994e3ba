import { scenePicture } from "../../board/picture.js";
import { get, getRules, path } from "../../lib/api.js";
import { el } from "../../lib/dom.js";

/** @import {Variant, VariantSummary} from "../../lib/types.js" */

/** About as many letters as a card has room for. */
const ROOM = 115;

/**
 * The first sentence, and as many more as fit.
 * @param {string} text
 */
function opening(text) {
  const [first, ...others] = text.split(/(?<=[.!?]) (?=\p{Lu})/u);
  let shown = first;
  for (const sentence of others) {
    if (shown.length + 1 + sentence.length > ROOM) break;
    shown += ` ${sentence}`;
  }
  return shown;
}

/**
 * @param {VariantSummary} variant
 * @param {(draw: () => Promise<Element | null>) => Element} thumbnail
 * @param {AbortSignal} signal
 */
export function variantCard(variant, thumbnail, signal) {
  const { id, name } = variant;
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    el("a", { href, "aria-label": `${text}: ${name}` }, text);

  async function drawSetup() {
    /** @type {Variant} */
    const full = await get(path`/api/variants/${id}`, { signal });
    if (!full.rules) return el("span", { class: "badge" }, "Has errors");
    const rules = await getRules(full.rules);
    return scenePicture(rules, rules.start, { aspect: 1 });
  }

  return el("li", { class: "card tile" },
    thumbnail(drawSetup),
    el("div", { class: "tile-text" },
      el("h3", {}, el("a", { class: "tile-link", href: path`/new/${id}` }, name)),
      variant.other_names.length > 0 && el("p", { class: "tile-aside" }, `Also ${variant.other_names.join(", ")}`),
      el("p", { class: "tile-description" }, opening(variant.description ?? "")),
      el("p", { class: "tile-links" },
        link(path`/rules/${id}`, "Rules"),
        link(path`/analysis/${id}`, "Analyse"),
        variant.mine && link(path`/design/${id}`, "Edit"),
        variant.origin === "file" && el("span", { class: "badge" }, "File"))));
}
