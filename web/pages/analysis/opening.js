// From the page's address to what it opens.

import { ApiError, get, path, post } from "../../lib/api.js";
import { keeper } from "../../lib/kept.js";
import { replaceAddress } from "../../lib/router.js";
import { DEFAULT_VARIANT } from "../rules/family.js";
import { Study } from "./study.js";
import { find, graft, makeMainLine } from "./tree.js";

/** @import {Game, PageContext, Variant} from "../../lib/types.js" */
/** @import {Sheet} from "./study.js" */

/** @type {Sheet | null} */
let brought = null;

/**
 * Gives an address at which the analysis board will have this game, if it is the next to be opened.
 * @param {Sheet} game
 */
export function bringGame(game) {
  brought = game;
  return path`/analysis?rules=${game.rules}`;
}

/**
 * @param {PageContext} context
 * @returns {Promise<{study: Study, variant: string | null}>} `variant` has the rules of the study's seed.
 */
export async function openStudy(context) {
  const { params, query, signal } = context;
  const game = query.get("game");
  if (game) return openGame(game, context);

  const start = query.get("start")?.trim() || "startpos";
  let rules = query.get("rules");
  const variant = rules ? null : params.variant ?? DEFAULT_VARIANT;
  if (!rules) {
    /** @type {Variant} */
    const found = await get(path`/api/variants/${variant ?? ""}`, { signal });
    if (!found.rules) throw new ApiError("errors", `${found.name} can't be analysed until its errors are mended.`, 409);
    rules = found.rules;
  }
  const name = `analysis.${variant ? `variant.${variant}` : `rules.${rules}`}.${start}`;
  const study = new Study({ rules, start }, keeper(name, signal), signal);
  if (brought?.rules === rules) study.add([brought]);
  brought = null;
  return { study, variant };
}

/**
 * @param {string} id
 * @param {PageContext} context
 */
async function openGame(id, { query, signal }) {
  /** @type {Game} */
  const game = await get(path`/api/games/${id}`, { signal });
  if (!game.can.analyse) throw new ApiError("too-soon", "This game can be analysed once it is over.", 403);
  const pgn = await get(path`/api/games/${id}/pgn`, { signal });
  const { games: [read] } = await post(path`/api/pgn?rules=${game.rules}`, new Blob([pgn]), { signal });
  /** @type {string[]} */
  const played = read.moves.map((/** @type {{move: string}} */ node) => node.move);
  /** @type {Sheet} */
  const seed = { ...read, rules: game.rules, at: played, side: game.viewer ?? 0 };
  const study = new Study(seed, keeper(`analysis.game.${id}`, signal), signal);

  // The game may have gone on since it was last analysed.
  const [chapter] = study.chapters;
  const isTheGame = chapter.rules === seed.rules && chapter.start === seed.start;
  if (isTheGame && chapter.tags.Result === "*") {
    chapter.tags = read.tags;
    makeMainLine(find(graft(chapter.root, read.moves), played));
  }
  if (query.has("move")) {
    if (isTheGame) study.chapter = chapter;
    else study.add([seed]);
    study.chapter.current = find(study.chapter.root, played.slice(0, Number(query.get("move"))));
    replaceAddress(path`/analysis?game=${id}`);
  }
  return { study, variant: null };
}
