// Reading positions and PGN onto the analysis board.

import { ApiError, getRules, path, post } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { messageOf, withCode } from "../../lib/messages.js";
import { openDialog, toast } from "../../lib/ui.js";
import { counted } from "../../lib/words.js";
import { takeFiles } from "../zillions/dropping.js";
import { hasRules, isSavedGame } from "../zillions/parcel.js";

/** @import {Sheet, Study} from "./study.js" */

/**
 * Opens every game that has rules, each as far as it could be read.
 * @param {Study} study
 * @param {Blob[]} files
 */
export async function readGames(study, files) {
  const { rules } = study.chapter;
  const named = files.filter((file) => file instanceof File);
  // A saved game that can't be of the rules on the board may be of the Zillions files that were opened last.
  if (named.some(hasRules) || (named.some(isSavedGame) && !(await getRules(rules)).zillions)) return takeFiles(named);
  /** @type {Sheet[]} */
  const games = [];
  for (const file of files) {
    games.push(...(await study.withRules(rules, () => post(path`/api/pgn?rules=${rules}`, file))).games);
  }
  const lost = games.filter((game) => !game.rules || (game.error && !game.moves?.length));
  if (lost.length === games.length) throw new Error(games[0]?.error ?? "There is no game in that.");
  if (lost.length) {
    const first = `In game ${games.indexOf(lost[0]) + 1}: ${lost[0].error}`;
    toast(`${counted(lost.length, "game")} of ${games.length} couldn't be read. ${first}`, "error");
  }
  study.add(games.filter((game) => !lost.includes(game)));
}

/**
 * Opens a position, or else PGN.
 * @param {Study} study
 * @param {string} pasted
 */
export async function readText(study, pasted) {
  const text = pasted.trim();
  if (!text) throw new Error("Paste a position or a PGN first.");
  const { rules, side } = study.chapter;
  const isPosition = /^(startpos|[^\s[{;]*\/[^\s]*)/.test(text) && !text.includes("\n");
  if (isPosition || /^[^[{;\n][^\n]*$/.test(text)) {
    try {
      const { warnings } = await study.ask(rules, "position", { start: text, moves: [] });
      for (const warning of warnings) toast(warning);
      return study.add([{ rules, start: text, side }]);
    } catch (error) {
      if (isPosition || !(error instanceof ApiError)) throw error;
    }
  }
  await readGames(study, [new Blob([text])]);
}

/**
 * @param {Study} study
 * @param {() => void} onRead
 */
export function openImport(study, onRead) {
  const text = el("textarea", {
    class: "position-text", rows: 9, spellcheck: "false", autocapitalize: "off", "aria-label": "Position or PGN",
    placeholder: "Paste a position (FEN) or a PGN",
  });
  const refusal = el("p", { class: "notice error", role: "alert", hidden: true });

  /** @param {Promise<void>} reading */
  async function finish(reading) {
    dialog.inert = true;
    try {
      await reading;
      dialog.close();
      onRead();
    } catch (error) {
      fill(refusal, withCode(messageOf(error)));
      refusal.hidden = dialog.inert = false;
      text.focus();
    }
  }

  async function openFiles() {
    const files = await chooseFiles(".pgn,.txt,.zsg,.zrf,.zip");
    if (files.length) finish(readGames(study, files));
  }

  const dialog = openDialog("Import", text, refusal,
    el("div", { class: "row dialog-buttons" },
      el("button", { class: "button dialog-note", onclick: openFiles }, icon("upload"), "Open a file"),
      el("button", { class: "button", onclick: () => dialog.close() }, "Cancel"),
      el("button", { class: "button primary", onclick: () => finish(readText(study, text.value)) }, "Import")));
}
