// The games open on the analysis board, and the copy of them that survives a reload.

import { ApiError, path, post } from "../../lib/api.js";
import { createRoot, find, graft, movesTo, write } from "./tree.js";

/** @import {Node, Written} from "./tree.js" */

/**
 * A game as it is read, written and kept.
 * @typedef {object} Sheet
 * @property {string} rules
 * @property {string} start
 * @property {Record<string, string>} [tags]
 * @property {Written[]} [moves]
 * @property {string[]} [at] The moves to the position on show.
 * @property {number} [side] The player at the foot of the board.
 * @property {string | null} [error] Why only a part of it could be read.
 * @property {string[]} [warnings] What else had to be left out.
 *
 * @typedef {object} Chapter One game, with its variations.
 * @property {string} rules
 * @property {string} start
 * @property {Record<string, string>} tags
 * @property {Node} root
 * @property {Node} current
 * @property {number} side
 * @property {string | null} error
 * @property {string[]} warnings
 *
 * @typedef {object} Kept
 * @property {Sheet[]} sheets
 * @property {number} chosen
 * @property {Record<string, string>} carriers
 * @property {string} opened The rules that the address named then.
 */

/**
 * @param {Sheet} sheet
 * @returns {Chapter}
 */
function fromSheet({ rules, start, tags = {}, moves = [], at = [], side = 0, error = null, warnings = [] }) {
  const root = graft(createRoot(), moves);
  return { rules, start, tags, root, current: find(root, at), side, error, warnings };
}

/**
 * @param {Chapter} chapter
 * @returns {Sheet}
 */
const toSheet = ({ root, current, ...rest }) => ({ ...rest, moves: write(root), at: movesTo(current) });

/** @param {Chapter} chapter */
const isBlank = ({ root, start, tags }) => !root.children.length && start === "startpos" && !Object.keys(tags).length;

/** @param {Chapter} chapter */
const essence = ({ rules, start, root }) => JSON.stringify([rules, start, write(root)]);

export class Study {
  /** For each game's rules, a PGN that carries them. @type {Record<string, string>} */
  #carriers;
  #keeper;
  #signal;

  /**
   * @param {Sheet} seed What the address names.
   * @param {ReturnType<typeof import("../../lib/kept.js").keeper<Kept>>} keeper
   * @param {AbortSignal} signal
   */
  constructor(seed, keeper, signal) {
    const kept = keeper.read();
    this.#keeper = keeper;
    this.#signal = signal;
    this.#carriers = kept?.carriers ?? {};
    this.seed = seed;
    this.chapters = (kept?.sheets ?? [seed]).map(fromSheet);
    this.chapter = this.chapters[kept?.chosen ?? 0];
    // The variant has changed since. Earlier work stays, under its own rules.
    if (kept && kept.opened !== seed.rules) this.add([seed]);
  }

  /**
   * Opens more games, and turns to the first of them.
   * @param {Sheet[]} sheets
   */
  add(sheets) {
    const added = sheets.map(fromSheet);
    this.chapters = [...this.chapters.filter((chapter) => !isBlank(chapter)), ...added];
    this.chapter = added[0];
  }

  /** @param {Chapter[]} closing */
  close(closing) {
    const index = this.chapters.indexOf(this.chapter);
    const others = this.chapters.filter((chapter) => !closing.includes(chapter));
    this.chapters = others.length ? others : [fromSheet(this.seed)];
    this.chapter = this.chapters[Math.min(index, this.chapters.length - 1)];
  }

  keep() {
    if (this.#signal.aborted) return;
    // A game that was only looked at can be opened again, and must not fill the browser's storage.
    const isOnlySeed = this.chapters.length === 1 && essence(this.chapter) === essence(fromSheet(this.seed));
    this.#keeper.keep(() => this.#toKept(), { lasting: !isOnlySeed });
  }

  /** @returns {Kept} */
  #toKept() {
    const used = new Set(this.chapters.map((chapter) => chapter.rules));
    return {
      sheets: this.chapters.map(toSheet),
      chosen: this.chapters.indexOf(this.chapter),
      carriers: Object.fromEntries(Object.entries(this.#carriers).filter(([rules]) => used.has(rules))),
      opened: this.seed.rules,
    };
  }

  /** Takes a copy of every game's rules, as the server forgets those that nothing of its own uses. */
  async holdRules() {
    for (const rules of new Set(this.chapters.map((chapter) => chapter.rules))) {
      this.#carriers[rules] ??= await this.ask(rules, "pgn", { start: "startpos", tags: {}, moves: [] });
    }
    this.keep();
  }

  /**
   * Does something that needs these rules, and reminds the server of them if it has to.
   * @template Answer
   * @param {string} rules
   * @param {() => Promise<Answer>} request
   */
  async withRules(rules, request) {
    try {
      return await request();
    } catch (error) {
      const carrier = this.#carriers[rules];
      if (!carrier || !(error instanceof ApiError) || error.code !== "unknown-rules") throw error;
      await post("/api/pgn", new Blob([carrier]), { signal: this.#signal });
      return request();
    }
  }

  /**
   * @param {string} rules
   * @param {string} route
   * @param {object} body
   * @param {AbortSignal} [signal]
   */
  ask(rules, route, body, signal = this.#signal) {
    return this.withRules(rules, () => post(path`/api/rules/${rules}/${route}`, body, { signal }));
  }
}
