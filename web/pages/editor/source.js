// What the editor knows of a rules file's text: how one begins, and where to put things in it.

import { highlight } from "./highlight.js";

/** A replacement of the text from `start` to `end`. @typedef {{start: number, end: number, text: string}} Edit */

/** @param {string} text */
export const quote = (text) => `"${text.replace(/["\\]/g, "\\$&").replace(/[\r\n]+/g, " ")}"`;

/**
 * A first text for a child of this variant.
 * @param {{name: string, extends: string}} parent
 */
export function childOf(parent) {
  return [
    `game ${quote(`My ${parent.name}`)} extends ${parent.extends}`,
    `description ${quote(`A variant of ${parent.name}.`)}`,
    "",
    "# Say only what is different. Snippets has changes to start from.",
    "# Each rule has a name, and on the line before it a sentence for players.",
    "",
  ].join("\n");
}

/**
 * The tokens that matter, each with its place in the text.
 * @param {string} text
 */
function tokensOf(text) {
  let start = 0;
  return text.split("\n").flatMap((line) =>
    [...highlight(line), { text: "\n", colour: "symbol" }].flatMap((token) => {
      const placed = { ...token, start, end: (start += token.text.length) };
      return token.colour === "comment" || (token.text !== "\n" && !token.text.trim()) ? [] : [placed];
    }),
  );
}

/**
 * The title on the first line, whether or not the rest compiles.
 * @param {string} text
 */
export function titleOf(text) {
  const title = /^[^\S\n]*(?:game|library)\s+["“”]((?:\\.|[^"”\n])+)/m.exec(text)?.[1];
  return title?.replace(/\\(["\\])/g, "$1").trim() || null;
}

/**
 * What follows `extends`, without its quotes.
 * @param {string} text
 */
export function parentOf(text) {
  const tokens = tokensOf(text);
  const keyword = tokens.findIndex((token) => token.text === "extends");
  const parent = keyword < 0 ? "" : tokens[keyword + 1].text;
  return parent.replace(/^["“”]|["”]$/g, "").trim() || null;
}

/**
 * Gives a name another spelling wherever it is used, but not in sentences or comments.
 * @type {(text: string, old: string, name: string) => string}
 */
export const renamed = (text, old, name) => text.split("\n").map((line) =>
  highlight(line).map((token) => (token.text === old ? name : token.text)).join("")).join("\n");

/** @param {string} text */
export const isLibrary = (text) => tokensOf(text).find((token) => token.text !== "\n")?.text === "library";

/**
 * The lines that take in libraries.
 * @param {string} text
 */
export const librariesOf = (text) => (text.match(/^[^\S\n]*use\s.*/gm) ?? []).map((line) => line.trim()).join(";");

/** @param {string} text */
export const countExamples = (text) =>
  tokensOf(text).filter((token) => token.text === "example" && token.colour === "keyword").length;

/**
 * Comments out the lines that a selection touches, or brings them back if all are comments.
 * @param {string} text
 * @param {number} from
 * @param {number} to
 * @returns {Edit}
 */
export function toggleComment(text, from, to) {
  const start = text.slice(0, from).lastIndexOf("\n") + 1;
  const end = `${text}\n`.indexOf("\n", Math.max(from, to - 1));
  const lines = text.slice(start, end).split("\n");
  const areComments = lines.every((line) => /^\s*(#|$)/.test(line));
  const changed = lines.map((line) => (areComments ? line.replace(/# ?/, "") : line.replace(/\S/, "# $&")));
  return { start, end, text: changed.join("\n") };
}

/**
 * Adds declarations as a paragraph at the end. There they can't split a block or part a rule from its sentence, and
 * they come after whatever they change.
 * @param {string} text
 * @param {string} declarations
 * @returns {Edit}
 */
export function append(text, declarations) {
  const start = text.trimEnd().length;
  return { start, end: text.length, text: `${start ? "\n\n" : ""}${declarations}\n` };
}

/**
 * Gives a kind a picture: in the last block that declares or amends the kind, or else by a new amendment.
 * @param {string} text
 * @param {string} kind
 * @param {string} picture
 * @returns {Edit}
 */
export function setPicture(text, kind, picture) {
  const property = `picture ${quote(picture)}`;
  const tokens = tokensOf(text);
  const heading = tokens.findLastIndex((token, at) => token.text === "piece" && token.colour === "keyword"
    && tokens[at + 1].text === kind && tokens[at + 2].text !== ",");
  const rest = heading < 0 ? [] : tokens.slice(heading);
  const opening = rest.findIndex((token) => ["{", "\n", ";"].includes(token.text));
  const closing = rest.findIndex((token) => token.text === "}");
  if (rest[opening]?.text !== "{" || closing < opening) return append(text, `amend piece ${kind} { ${property} }`);

  const block = rest.slice(opening, closing);
  const old = block.findIndex((token, at) => token.text === "picture" && block[at + 1]?.colour === "text");
  if (old >= 0) return { start: block[old].start, end: block[old + 1].end, text: property };
  const last = block[block.length - 1];
  if (last.text === "\n") return { start: last.end, end: last.end, text: `  ${property}\n` };
  const separator = last.text === "{" || last.text === ";" ? "" : ";";
  return { start: last.end, end: rest[closing].start, text: `${separator} ${property} ` };
}

/**
 * The smallest edit that makes one text the other, and splits no surrogate pair.
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  if (/[\ud800-\udbff]/.test(before.charAt(head - 1))) head--;
  let tail = 0;
  while (tail < most - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  if (/[\udc00-\udfff]/.test(before.charAt(before.length - tail))) tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}

/**
 * Where a stretch of text lies after an edit, or null if the edit cut into it.
 * @template {{start: number, end: number}} Span
 * @param {Span} span
 * @param {Edit} edit
 * @returns {Span | null}
 */
export function follow(span, edit) {
  if (span.end <= edit.start) return span;
  if (span.start < edit.end) return null;
  const shift = edit.text.length - (edit.end - edit.start);
  return { ...span, start: span.start + shift, end: span.end + shift };
}
