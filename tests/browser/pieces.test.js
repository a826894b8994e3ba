// The pieces as a browser draws them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choosePictures } from "../../web/pieces/catalogue.js";
import { useApp } from "./support/app.js";

const app = useApp();
const catalogue = JSON.parse(readFileSync(new URL("../../web/pieces/pieces.json", import.meta.url), "utf8"));

/** The smallest size at which a piece is shown. */
const SIZE = 32;
/** In how many pixels two pictures of that size must differ. */
const DISTINCT = 40;

/** The colour of each pixel on a mid-grey cell, by kind and then by owner, with neutral last. */
async function draw(page, rules) {
  const kinds = await page.evaluate(async ([rules, size]) => {
    const pieces = await (await import("/pieces/pieces.js")).loadPieces(rules);
    const context = new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true });
    const pixels = async (url) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      context.fillStyle = "#808080";
      context.fillRect(0, 0, size, size);
      context.drawImage(image, 0, 0, size, size);
      return btoa(String.fromCharCode(...context.getImageData(0, 0, size, size).data));
    };
    const owners = [...rules.players.keys(), null];
    const ofKind = (kind) => Promise.all(owners.map((owner) => pixels(pieces.url(kind, owner))));
    return Promise.all([...rules.kinds.keys()].map(ofKind));
  }, [rules, SIZE]);
  return kinds.map((owners) => owners.map((text) => Buffer.from(text, "base64")));
}

function differingPixels(one, other) {
  let count = 0;
  for (let at = 0; at < one.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > 40)) count++;
  }
  return count;
}

/** The pairs of pieces that are too much alike. */
async function lookalikes(page, rules) {
  const pieces = (await draw(page, rules)).flatMap((owners, kind) =>
    owners.map((pixels, owner) => ({ pixels, name: `${rules.players[owner] ?? "neutral"} ${rules.kinds[kind].name}` })),
  );
  return pieces.flatMap((one, index) =>
    pieces
      .slice(index + 1)
      .filter((other) => differingPixels(one.pixels, other.pixels) < DISTINCT)
      .map((other) => `${rules.name}: ${one.name} and ${other.name}`),
  );
}

function colourAt(pixels, x, y) {
  const at = (y * SIZE + x) * 4;
  return `#${pixels.subarray(at, at + 3).toString("hex")}`;
}

const madeUp = (name, kinds, pictures = []) => ({ id: name, name, players: ["white", "black"], kinds, pictures });
const filled = (colour, more = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${more}<path d="M0 0H9V9H0Z" fill="${colour}"/></svg>`;

/** Chess, with a picture of its own for the rook, which is kind 2. */
async function withOwnRook(svg) {
  const { key } = await app.person("Painter");
  const text = 'game "Painted" extends chess\namend piece rook { picture "rook.svg" }\n';
  const variant = await app.server.api("POST", "/api/variants", { text, pictures: { "rook.svg": svg } }, key);
  return app.server.api("GET", `/api/rules/${variant.rules}`);
}

test("every kind of every shipped game has a drawing, unlike the others of its game", async () => {
  const page = await app.open("/");
  const variants = await app.server.api("GET", "/api/variants");
  assert.ok(variants.length > 80);
  const faults = [];
  const armies = new Set();
  for (const { id } of variants) {
    const variant = await app.server.api("GET", `/api/variants/${id}`);
    const rules = await app.server.api("GET", `/api/rules/${variant.rules}`);
    const choices = choosePictures(catalogue, rules.kinds, rules.pictures);
    rules.kinds.forEach(({ name, picture }, kind) => {
      const choice = choices[kind];
      if (choice.source === "token" || choice.badge) faults.push(`${id}: ${name} has no drawing of its own`);
      if (picture && picture !== choice.name) faults.push(`${id}: there is no picture ${picture}`);
    });
    const army = JSON.stringify([choices, rules.players]);
    if (!armies.has(army)) faults.push(...(await lookalikes(page, rules)));
    armies.add(army);
  }
  assert.deepEqual(faults, []);
});

test("every built-in picture is offered, loads, and is unlike the rest", async () => {
  const page = await app.open("/");
  const names = await page.evaluate(async () => {
    const pictures = await (await import("/pieces/pieces.js")).builtInPictures();
    for (const { url } of pictures) await Object.assign(new Image(), { src: url }).decode();
    return pictures.map(({ name }) => name);
  });
  assert.deepEqual(names, Object.keys(catalogue.pictures));
  const kinds = names.map((name) => ({ name, symbol: "X" }));
  assert.deepEqual(await lookalikes(page, { ...madeUp("All", kinds), players: ["white"] }), []);
});

test("tokens and badges tell kinds apart, whatever their symbols hold", async () => {
  const symbols = ["T", "W", "<&>", "\u0000\ud800"];
  const kinds = [
    ...symbols.map((symbol, index) => ({ name: `thing ${index}`, symbol })),
    { name: "cardinal", symbol: "C" },
    { name: "archbishop", symbol: "A" },
  ];
  assert.deepEqual(await lookalikes(await app.open("/"), madeUp("Tokens", kinds)), []);
});

test("a variant's picture in the palette's colours takes its owner's", async () => {
  const [, , rooks] = await draw(await app.open("/"), await withOwnRook(filled("#F8F3E6")));
  const { white, black, yellow } = catalogue.palettes;
  assert.deepEqual(rooks.map((pixels) => colourAt(pixels, 16, 16)), [white.body, black.body, yellow.body]);
});

test("a variant's picture in other colours keeps them, on a disc of its owner's", async () => {
  const [, , rooks] = await draw(await app.open("/"), await withOwnRook(filled("#123456", "<!-- #f8f3e6 -->")));
  const { white, black, yellow } = catalogue.palettes;
  assert.deepEqual(rooks.map((pixels) => colourAt(pixels, 16, 16)), ["#123456", "#123456", "#123456"]);
  assert.deepEqual(rooks.map((pixels) => colourAt(pixels, 4, 16)), [white.body, black.body, yellow.body]);
});

test("a script in a variant's picture doesn't run", async () => {
  const script = '<script>onload = () => document.querySelector("path").setAttribute("fill", "red")</script>';
  const [, , [rook]] = await draw(await app.open("/"), await withOwnRook(filled("#123456", script)));
  assert.equal(colourAt(rook, 16, 16), "#123456");
});

test("a picture that is missing or broken becomes a token, and is asked for again", async () => {
  const page = await app.open("/");
  const token = await draw(page, madeUp("Plain", [{ name: "thing", symbol: "T" }]));
  const rules = madeUp("Own", [{ name: "thing", symbol: "T", picture: "thing.svg" }], ["thing.svg"]);
  const answers = [{ status: 503 }, { body: '<svg fill="#f8f3e6"' }, { body: filled("#123456") }];
  await page.route("**/pictures/thing.svg", (route) => route.fulfill(answers.shift()));
  assert.deepEqual(await draw(page, rules), token);
  assert.deepEqual(await draw(page, rules), token);
  const [[drawn]] = await draw(page, rules);
  assert.equal(colourAt(drawn, 16, 16), "#123456");
});
