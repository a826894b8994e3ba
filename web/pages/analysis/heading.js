// Which game is on the board, and the ways to another.

import { path } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { sentence, withCode } from "../../lib/messages.js";
import { navigate } from "../../lib/router.js";
import { confirmDialog, iconButton } from "../../lib/ui.js";
import { counted } from "../../lib/words.js";
import { endOfLine, pathTo } from "./tree.js";

/** @import {VariantSummary} from "../../lib/types.js" */
/** @import {Chapter, Study} from "./study.js" */

/** @param {string | undefined} value A tag's, where PGN writes `?` for the unknown. */
const known = (value) => (value && !/^[?*.]+$/.test(value) ? value : null);

/** @param {Chapter} chapter */
function chapterTitle({ tags, start }) {
  const seats = ["White", "Black", ...Object.keys(tags).filter((name) => /^Player\d+$/.test(name))];
  const names = seats.map((seat) => known(tags[seat])).filter(Boolean).join(" – ");
  return names || known(tags.Event) || (start === "startpos" ? "From the start" : "From a position");
}

/** @param {Chapter} chapter */
function chapterLabel(chapter) {
  const length = counted(pathTo(endOfLine(chapter.root)).length, "move");
  return `${chapterTitle(chapter)} (${known(chapter.tags.Result) ?? length})`;
}

/**
 * What a game has lost in being read.
 * @param {Study} study
 */
export function losses(study) {
  const { error, warnings } = study.chapter;
  if (!error && !warnings.length) return null;

  function dismiss() {
    Object.assign(study.chapter, { error: null, warnings: [] });
    study.keep();
    notice.remove();
  }

  const notice = el("div", { class: "notice warning analysis-error" },
    el("div", {},
      error && el("p", {}, "Only a part of this game could be read. ", withCode(error)),
      warnings.map((warning) => el("p", {}, sentence(warning)))),
    iconButton("close", "Dismiss", dismiss));
  return notice;
}

/**
 * @param {string} name The rules' own.
 * @param {string | null} variant The one with these rules.
 * @param {VariantSummary[]} variants
 */
export function variantMenu(name, variant, variants) {
  const options = variants.toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => el("option", { value: id, selected: id === variant }, name));
  return el("select", {
    class: "analysis-variant", "aria-label": "Variant",
    onchange: (event) => navigate(path`/analysis/${event.target.value}`),
  }, !variants.some(({ id }) => id === variant) && el("option", { selected: true, disabled: true }, name), options);
}

/**
 * @param {Study} study
 * @param {() => void} onChange
 */
export function chapterMenu(study, onChange) {
  const { chapters, chapter } = study;

  /** @param {Chapter[]} closing */
  async function close(closing) {
    const isAll = closing.length > 1;
    const agreed = await confirmDialog({
      title: isAll ? `Close all ${closing.length} games?` : "Close this game?",
      text: "The moves and notes that you haven't exported will be gone.",
      action: isAll ? "Close them all" : "Close it",
    });
    if (!agreed) return;
    study.close(closing);
    onChange();
  }

  /** @param {HTMLSelectElement} menu */
  function choose(menu) {
    const index = menu.selectedIndex;
    if (index === chapters.length) {
      menu.selectedIndex = chapters.indexOf(chapter);
      return close(chapters);
    }
    study.chapter = chapters[index];
    onChange();
  }

  const menu = chapters.length > 1
    ? el("select", { "aria-label": "Game", onchange: (event) => choose(event.target) },
      chapters.map((each, at) => el("option", { selected: each === chapter }, `${at + 1}. ${chapterLabel(each)}`)),
      el("option", {}, "Close them all…"))
    : el("p", { class: "muted" }, [chapterTitle(chapter), known(chapter.tags.Result)].filter(Boolean).join(" · "));
  return el("div", { class: "analysis-chapter" }, menu, iconButton("close", "Close this game", () => close([chapter])));
}
