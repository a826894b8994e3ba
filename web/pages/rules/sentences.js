// A game's rules in words, sorted into what is its own and what it inherits.

import { el } from "../../lib/dom.js";
import { listed, titled } from "../../lib/words.js";

/** @import {Rule, Rules} from "../../lib/types.js" */
/** @typedef {{name: string, sentence: string, mark: "own" | "inherited", picture?: string}} Sentence */

/** @type {[heading: string, sorts: string[]][]} */
const TOPICS = [
  ["Turns", ["turn"]],
  ["Moves", ["move", "after"]],
  ["Limits", ["forbid", "compel"]],
  ["How it ends", ["ending", "progress"]],
];

/**
 * @param {Rule} rule
 * @returns {Sentence}
 */
const fromRule = ({ name, sentence, inherited }) => ({ name, sentence, mark: inherited ? "inherited" : "own" });

/**
 * What a game adds to its parent, or changes.
 * @param {Rules} rules
 * @param {(kind: number) => string} [pictureOf]
 * @returns {Sentence[]}
 */
export function differences(rules, pictureOf) {
  /** @type {Sentence[]} */
  const pieces = rules.kinds.flatMap(({ name, sentence, inherited }, kind) => inherited ? []
    : [{ name, sentence: sentence || `${titled(name)} is new or changed.`, mark: "own", picture: pictureOf?.(kind) }]);
  const own = byTopic(rules.rules.filter((rule) => !rule.inherited)).flatMap(({ sentences }) => sentences);
  return [...pieces, ...own];
}

/**
 * What a game takes out of its parent: a line of names, which unfolds to their sentences.
 * @param {Rules} rules
 */
export function leftOut({ removed }) {
  if (!removed.length) return null;
  return el("details", { class: "left-out" },
    el("summary", {}, el("strong", {}, "Left out: "), listed(removed.map(({ name }) => name.replaceAll("-", " ")))),
    sentenceList(removed.map(({ name, sentence }) =>
      ({ name, sentence: sentence || titled(name), mark: "inherited" }))));
}

/**
 * Leaves out the rules that have no sentence, and so nothing to tell a player.
 * @param {Rule[]} rules
 */
export function byTopic(rules) {
  const worded = rules.filter((rule) => rule.sentence);
  const notes = worded.filter((rule) => !TOPICS.some(([, sorts]) => sorts.includes(rule.sort)));
  const topics = TOPICS.map(([heading, sorts]) => ({
    heading,
    sentences: sorts.flatMap((sort) => worded.filter((rule) => rule.sort === sort)).map(fromRule),
  }));
  return [{ heading: "In general", sentences: notes.map(fromRule) }, ...topics].filter((each) => each.sentences.length);
}

/**
 * @param {Sentence[]} sentences
 * @param {{names?: boolean}} [options] With `names`, each shows the name by which a variant can change it.
 */
export function sentenceList(sentences, { names = false } = {}) {
  return el("ul", { class: "sentences" }, sentences.map(({ name, sentence, mark, picture }) =>
    el("li", { class: [mark, picture && "pictured"] },
      picture && el("img", { src: picture, alt: "" }),
      sentence,
      names && [" ", el("code", { class: "rule-name" }, name)])));
}
