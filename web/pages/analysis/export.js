// The dialog that writes an analysis as PGN.

import { el, fill } from "../../lib/dom.js";
import { download, fileName } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { openDialog, toast } from "../../lib/ui.js";
import { write } from "./tree.js";

/** @import {Chapter, Study} from "./study.js" */

/** @param {string} pgn */
const withoutRules = (pgn) => pgn.replace(/^\[MotleyRules\d* .*\n/gm, "");

/**
 * @param {Study} study
 * @param {string} title For the file's name.
 */
export async function openExport(study, title) {
  /** @type {(chapter: Chapter) => Promise<string>} */
  const pgnOf = ({ rules, start, tags, root }) => study.ask(rules, "pgn", { start, tags, moves: write(root) });
  const pgn = await pgnOf(study.chapter);
  // The rules are packed, so there is nothing in them to read.
  const text = el("textarea", {
    class: "position-text", rows: 13, readonly: true, "aria-label": "PGN", value: withoutRules(pgn),
  });
  const carries = el("input", { type: "checkbox", checked: true });
  const asWanted = (/** @type {string} */ whole) => (carries.checked ? whole : withoutRules(whole));
  const failure = el("p", { class: "notice error", role: "alert", hidden: true });

  async function downloadAll() {
    const all = [];
    for (const chapter of study.chapters) all.push(asWanted(await pgnOf(chapter)).trimEnd());
    download("games.pgn", `${all.join("\n\n")}\n`);
  }

  /** Plain HTTP, as on a home network, has no clipboard API. */
  function copy() {
    text.value = asWanted(pgn);
    text.select();
    if (!document.execCommand("copy")) return fail(new Error("The text is selected for you to copy."));
    text.value = withoutRules(pgn);
    toast("Copied.");
    dialog.close();
  }

  /** @param {Error} error */
  function fail(error) {
    fill(failure, error.message);
    failure.hidden = false;
  }

  const dialog = openDialog("Export PGN", text, failure,
    el("label", { class: "export-choice small" }, carries, "Add the rules, so that it opens in any copy of motley"),
    el("div", { class: "row dialog-buttons" },
      el("button", { class: "button dialog-note", onclick: () => dialog.close() }, "Close"),
      study.chapters.length > 1 && el("button", { class: "button", onclick: () => downloadAll().catch(fail) },
        `Download all ${study.chapters.length}`),
      el("button", { class: "button", onclick: copy }, "Copy"),
      el("button", {
        class: "button primary", autofocus: true, onclick: () => download(fileName(title, "pgn"), asWanted(pgn)),
      }, icon("download"), "Download")));
  dialog.classList.add("export");
}
