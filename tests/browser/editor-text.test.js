// What the editor does to text, apart from any page.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { decode } from "../../web/pages/editor/decode.js";
import { highlight } from "../../web/pages/editor/highlight.js";
import * as source from "../../web/pages/editor/source.js";

const coloured = (line, colour) => highlight(line).filter((token) => token.colour === colour).map(({ text }) => text);
const applied = (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end);

test("highlighting keeps every character of every shipped file", async () => {
  const folder = new URL("../../games/", import.meta.url);
  const names = (await readdir(folder)).filter((name) => name.endsWith(".game"));
  const texts = await Promise.all(names.map((name) => readFile(new URL(name, folder), "utf8")));
  assert.ok(texts.length > 0);
  for (const line of [...texts.flatMap((text) => text.split("\n")), '"open \\', "“♞ 𝔸", "\ta\u2028b \ud800"]) {
    assert.equal(highlight(line).map(({ text }) => text).join(""), line);
  }
});

test("highlighting tells keywords, names, text and comments apart", () => {
  const line = 'replace move take of piece { go to around(to) & mine } # "no text"';
  assert.deepEqual(coloured(line, "keyword"), ["replace", "move", "of", "go", "to"]);
  assert.deepEqual(coloured(line, "declared"), ["take"]);
  assert.deepEqual(coloured(line, "builtin"), ["piece", "around", "to", "mine"]);
  assert.deepEqual(coloured(line, "comment"), ['# "no text"']);
  assert.deepEqual(coloured('example "A \\"#1\\"" { play Qh4#; check }', "text"), ['"A \\"#1\\""']);
  assert.deepEqual(coloured("play Qh4#; check", "comment"), []);
});

test("a file of very many blank lines is read in one pass", () => {
  const blank = "\n".repeat(500_000);
  const text = `${blank}# Notes\n  game "A"${blank}year 2000\n\tuse drops`;
  assert.deepEqual([source.titleOf(text), source.librariesOf(text)], ["A", "use drops"]);
});

test("a title and a parent are read from text that doesn't compile", () => {
  const text = '# game "No" extends no\ngame "A \\"B\\"" extends "mine.game"\nforbid {{';
  assert.equal(source.titleOf(text), 'A "B"');
  assert.equal(source.parentOf(text), "mine.game");
  assert.equal(source.parentOf("game extends"), null);
  assert.equal(source.titleOf(source.childOf({ name: 'X" \\', extends: "chess" })), 'My X" \\');
});

test("a picture goes into the kind's own block, or else into an amendment", () => {
  const cases = [
    ["piece a A { moves left }", 'piece a A { moves left; picture "p" }'],
    ["piece a A {}", 'piece a A { picture "p" }'],
    ['piece a A { picture "old"; royal }', 'piece a A { picture "p"; royal }'],
    ["piece a A {\n  royal # }\n}", 'piece a A {\n  royal # }\n  picture "p"\n}'],
    ["piece a A\npiece b B { royal }", 'piece a A\npiece b B { royal }\n\namend piece a { picture "p" }\n'],
    ["amend piece a, b { royal }", 'amend piece a, b { royal }\n\namend piece a { picture "p" }\n'],
    ["# piece a A { royal }\npiece", '# piece a A { royal }\npiece\n\namend piece a { picture "p" }\n'],
  ];
  for (const [before, after] of cases) assert.equal(applied(before, source.setPicture(before, "a", "p")), after);
});

test("lines are commented out, and brought back", () => {
  const text = "a\n  b\n\nc\nd";
  const out = applied(text, source.toggleComment(text, 3, 9));
  assert.equal(out, "a\n  # b\n\n# c\nd");
  assert.equal(applied(out, source.toggleComment(out, 3, 13)), text);
});

test("an underline follows the text around it", () => {
  const span = { start: 4, end: 7 };
  assert.deepEqual(source.follow(span, source.difference("one two", "a one two")), { start: 6, end: 9 });
  assert.deepEqual(source.follow(span, source.difference("one two", "one two three")), span);
  assert.equal(source.follow(span, source.difference("one two", "one too")), null);
});

test("a difference never splits a character", () => {
  assert.deepEqual(source.difference("a😀", "a😁"), { start: 1, end: 3, text: "😁" });
  assert.deepEqual(source.difference("\u{10400}b", "\u{10800}b"), { start: 0, end: 2, text: "\u{10800}" });
});

test("files are read in the encodings that editors save", () => {
  const text = 'game "José"\r\n';
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  const big = Buffer.from(little).swap16();
  const forms = [Buffer.from(text), Buffer.from(`\ufeff${text}`), Buffer.from(text, "latin1"), little, big];
  for (const bytes of [...forms, little.subarray(2), big.subarray(2)]) assert.equal(decode(bytes), 'game "José"\n');
  assert.equal(decode(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0])), null);
});
