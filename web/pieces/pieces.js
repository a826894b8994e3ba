// The pictures of a game's pieces, in each player's colours.

import { builtInNamed, choosePictures, lettersOf } from "./catalogue.js";
import { badged, dataUrl, framed, onDisc, token } from "./compose.js";
import { choosePalettes, neutralPalette, recolour } from "./palettes.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Kind} Kind */
/** @typedef {import("./catalogue.js").Palette} Palette */

/**
 * @typedef {object} PieceRules The part of a game's rules that its pictures depend on.
 * @property {string} id
 * @property {readonly string[]} players
 * @property {readonly Kind[]} kinds
 * @property {readonly string[]} [pictures]
 * @property {import("../lib/types.js").Presentation | null} [zillions]
 *
 * @typedef {object} PieceSet Kinds and owners are indices, and a neutral piece's owner is `null`.
 * @property {(kind: number, owner: number | null) => string} url A square image, for `<img>` or SVG's `<image>`.
 * @property {(kind: number, owner: number | null) => import("../lib/types.js").Bitmap | undefined} bitmap A Zillions
 *   game's own. It is then the `url`, and may have any proportions.
 * @property {(owner: number | null) => string} colour As `#rrggbb`.
 */

/** @type {Map<string, Promise<string>>} */
const files = new Map();
/** @type {Map<string, Promise<PieceSet>>} */
const sets = new Map();

/**
 * @param {PieceRules} rules
 * @returns {Promise<PieceSet>}
 */
export async function loadPieces(rules) {
  return cached(sets, rules.id, () => buildSet(rules));
}

/** @returns {Promise<{name: string, url: string}[]>} */
export async function builtInPictures() {
  const catalogue = await loadCatalogue();
  return Object.keys(catalogue.pictures).map((name) => ({ name, url: builtInUrl(name) }));
}

/** The built-in picture that a kind of this name gets. @param {string} name */
export const builtInName = async (name) => builtInNamed(await loadCatalogue(), name) ?? null;

/**
 * @param {PieceRules} rules
 * @returns {Promise<PieceSet>}
 */
async function buildSet(rules) {
  const catalogue = await loadCatalogue();
  const drawnIn = /** @type {Palette} */ (catalogue.palettes[catalogue.drawn_in]);
  const palettes = choosePalettes(catalogue, rules.players);
  const neutral = neutralPalette(catalogue, palettes);
  const paletteOf = (/** @type {number | null} */ owner) => palettes[owner ?? -1] ?? neutral;
  const painters = await Promise.all(
    choosePictures(catalogue, rules.kinds, rules.pictures ?? []).map(async (choice, kind) => {
      const paint = await painter(choice, rules.id, drawnIn).catch(() => {
        // A token keeps the game playable, and the next call tries again.
        sets.delete(rules.id);
        return (/** @type {Palette} */ palette) => token(lettersOf(/** @type {Kind} */ (rules.kinds[kind])), palette);
      });
      const { badge } = choice;
      return badge ? (/** @type {Palette} */ palette) => badged(paint(palette), badge, palette) : paint;
    }),
  );

  /** @type {Map<string, string>} */
  const urls = new Map();
  const { pieces = [], bitmaps = [] } = rules.zillions ?? {};
  const own = new Map(pieces.map(({ kind, owner, bitmap }) => [`${kind} ${owner}`, bitmaps[bitmap]]));
  return {
    bitmap: (kind, owner) => own.get(`${kind} ${owner}`),
    url(kind, owner) {
      const paint = painters[kind];
      if (!paint) throw new RangeError(`These rules have no kind ${kind}.`);
      const key = `${kind} ${owner}`;
      const url = own.get(key)?.url ?? urls.get(key) ?? dataUrl(paint(paletteOf(owner)));
      urls.set(key, url);
      return url;
    },
    colour: (owner) => paletteOf(owner).body,
  };
}

/**
 * @param {import("./catalogue.js").Choice} choice
 * @param {string} rulesId
 * @param {Palette} drawnIn
 * @returns {Promise<(palette: Palette) => string>}
 */
async function painter({ source, name }, rulesId, drawnIn) {
  if (source === "token") return (palette) => token(name, palette);
  if (source === "built-in") {
    const svg = await loadFile(builtInUrl(name));
    return (palette) => recolour(svg, drawnIn, palette);
  }
  const svg = await fetchText(`/api/rules/${encodeURIComponent(rulesId)}/pictures/${encodeURIComponent(name)}`);
  await checkDrawable(svg);
  const takesColours = svg.replace(/<!--.*?(-->|$)/gs, "").toLowerCase().includes(drawnIn.body);
  return takesColours ? (palette) => framed(recolour(svg, drawnIn, palette)) : (palette) => onDisc(svg, palette);
}

/**
 * Within a frame, a broken picture would fail unnoticed and leave an invisible piece.
 * @param {string} svg
 */
function checkDrawable(svg) {
  return new Promise((resolve, reject) => {
    Object.assign(new Image(), { onload: resolve, onerror: reject, src: dataUrl(svg) });
  });
}

/** @param {string} name */
function builtInUrl(name) {
  return new URL(`drawings/${name}.svg`, import.meta.url).href;
}

/** @returns {Promise<Catalogue>} */
async function loadCatalogue() {
  return JSON.parse(await loadFile(new URL("pieces.json", import.meta.url).href));
}

/** @param {string} url */
function loadFile(url) {
  return cached(files, url, () => fetchText(url));
}

/** @param {string} url */
async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Couldn't load ${url}: the server answered ${response.status}.`);
  return response.text();
}

/**
 * Remembers a result, but not a failure.
 * @template T
 * @param {Map<string, Promise<T>>} cache
 * @param {string} key
 * @param {() => Promise<T>} load
 */
function cached(cache, key, load) {
  const known = cache.get(key);
  if (known) return known;
  const loading = load();
  cache.set(key, loading);
  loading.catch(() => cache.delete(key));
  return loading;
}
