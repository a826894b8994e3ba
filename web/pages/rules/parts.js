// What the rules pages of our games and of Zillions games share.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { report } from "../../lib/ui.js";
import { openPublishing } from "./publish.js";
import { byTopic, sentenceList } from "./sentences.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Rule, Rules, Variant} from "../../lib/types.js" */

/**
 * @param {string} heading
 * @param {...Child} content
 */
export const section = (heading, ...content) =>
  el("section", { class: "rules-section" }, el("h2", {}, heading), ...content);

/** @param {string} address What names the rules, after a page's own path. */
export const playLinks = (address) => [
  el("a", { class: "button primary", href: `/new${address}` }, icon("play"), "Play"),
  el("a", { class: "button", href: `/analysis${address}` }, icon("chart"), "Analyse"),
  el("a", { class: "button", href: `/playtest${address}` }, icon("flask"), "Playtest"),
];

/** @type {(rules: Rules, variant: Variant | null) => HTMLElement} */
export const publishButton = (rules, variant) =>
  el("button", { class: "button", onclick: () => openPublishing(rules, variant).catch(report) },
    icon("share"), "Publish");

/** @type {(rules: Rule[], options?: {names?: boolean}) => HTMLElement} */
export const topicLists = (rules, options) =>
  el("div", { class: "rules-topics" }, byTopic(rules).map(({ heading, sentences }) =>
    el("div", {}, el("h3", {}, heading), sentenceList(sentences, options))));
