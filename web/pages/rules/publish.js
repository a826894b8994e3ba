// The ways to show a game to others: a link to this server, and a page to put anywhere.

import { get, path } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { download, fileName } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { loopbackAdvice } from "../../lib/loopback.js";
import { copyField, openDialog, report } from "../../lib/ui.js";
import { counted } from "../../lib/words.js";

/** @import {Playtest, VariantSummary} from "../../lib/types.js" */

/**
 * @param {{id: string, name: string, zillions?: unknown}} rules
 * @param {VariantSummary | null} variant The one that has these rules.
 */
export async function openPublishing(rules, variant) {
  const [{ public_url: origin, loopback }, playtests] = await Promise.all([get("/api/server"), get("/api/playtests")]);
  const page = async () => download(fileName(rules.name, "html"), await get(path`/api/rules/${rules.id}/page`));
  const dialog = openDialog("Publish",
    el("h3", {}, "A link"),
    variant ? [
      el("p", { class: "small" }, "Whoever has it can read the rules, play the game and make a variant of it.",
        variant.mine && " They see your name and the version that you saved last, but no earlier one, and they can't"
        + " change it. Deleting the variant ends the link."),
      copyField("Link to the variant", origin.replace(/\/$/, "") + path`/rules/${variant.id}`),
      loopback && loopbackAdvice("To let others in"),
    ] : el("p", { class: "small" },
      rules.zillions ? "Invite a friend to a game, and they get its rules and pictures with it."
        : "Save these rules in the editor, and they get a link at which others can read and play them."),
    el("h3", {}, "A page"),
    el("p", { class: "small" },
      "One illustrated HTML file, without scripts, to put on any site. It has the headings that ",
      "chessvariants.com uses."),
    verdictNote(playtests, rules.id, variant),
    el("div", { class: "row dialog-buttons" },
      el("button", { class: "button dialog-note", onclick: () => dialog.close() }, "Close"),
      el("button", { class: "button primary", onclick: () => page().catch(report) },
        icon("download"), "Download the page")));
}

/**
 * @param {Playtest[]} playtests This person's, the newest first.
 * @param {string} rules
 * @param {VariantSummary | null} variant
 */
function verdictNote(playtests, rules, variant) {
  const latest = playtests.find((playtest) => playtest.rules === rules && playtest.state === "finished");
  const games = latest?.report && counted(latest.report.games, "game");
  if (games) return el("p", { class: "small" }, `It has the verdict of your playtest of ${games}.`);
  return el("p", { class: "small" },
    el("a", { href: variant ? path`/playtest/${variant.id}` : path`/playtest?rules=${rules}` }, "Playtest these rules"),
    " to put your verdict on it. One from before any change to the file, even to its words, doesn't count.");
}
