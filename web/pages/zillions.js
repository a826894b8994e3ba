// Opening a Zillions game's files, and choosing among its variants and saved games.

import { ApiError, getRules, path } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { chooseFiles } from "../lib/files.js";
import { icon } from "../lib/icons.js";
import { navigate, replaceAddress } from "../lib/router.js";
import { setTitle } from "../lib/title.js";
import { report } from "../lib/ui.js";
import { bringGame } from "./analysis/opening.js";
import { aboutZillions } from "./zillions/about.js";
import { takeFiles } from "./zillions/dropping.js";
import { ACCEPTED, openFiles, presentFiles } from "./zillions/parcel.js";
import { problemList } from "./zillions/problems.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Opened, PageContext} from "../lib/types.js" */

/** @type {(label: string, isPrimary: boolean) => HTMLElement} */
const picker = (label, isPrimary) => el("button", {
  class: ["button", isPrimary && "primary large"], onclick: () => chooseFiles(ACCEPTED).then(takeFiles).catch(report),
}, icon("upload"), label);

/** @param {...Child} more */
const welcome = (...more) => el("div", { class: "stack empty zillions-welcome" },
  el("h1", {}, "Open a Zillions game"),
  el("p", { class: "muted" }, "Drop the .zip here as you downloaded it, or a .zrf with the files that it needs. ",
    "A saved game (.zsg) opens on the analysis board."),
  ...more, picker("Choose files", true));

/**
 * @param {HTMLElement} root
 * @param {PageContext} context
 */
export async function mount(root, { query, signal }) {
  setTitle("Zillions games");
  root.className = "page rules-page";
  if (!(await presentFiles()).length) return fill(root, welcome());
  const [bar, game] = [el("div", { class: "stack" }), el("div", { class: "zillions-game" })];
  let asking = new AbortController();

  /** @param {{variant?: number, saved?: string}} wanted */
  async function show(wanted) {
    asking.abort();
    const latest = AbortSignal.any([signal, (asking = new AbortController()).signal]);
    game.ariaBusy = "true";
    try {
      const opened = await openFiles(wanted, latest);
      const parts = opened.rules && !opened.game ? await aboutZillions(await getRules(opened.rules)) : [];
      if (latest.aborted) return;
      replaceAddress(opened.variant ? path`/zillions?variant=${opened.variant}` : "/zillions");
      if (opened.game) return navigate(bringGame(opened.game));
      if (!opened.variant) return fill(root, welcome(problemList(opened.problems)));
      if (!bar.isConnected) fill(root, bar, game);
      fill(bar, bar.firstElementChild ?? choices(opened, (next) => show(next).catch(report)));
      const title = opened.variants.find(({ number }) => number === opened.variant)?.title ?? "Zillions games";
      fill(game, !opened.rules && el("h1", {}, title), problemList(opened.problems), parts);
      setTitle(title);
    } catch (error) {
      if (!(error instanceof ApiError) || bar.isConnected) throw error;
      fill(root, welcome(el("p", { class: "notice error", role: "alert" }, error.message)));
    } finally {
      if (!latest.aborted) game.ariaBusy = null;
    }
  }

  fill(root, el("p", { class: "muted", role: "status" }, "Opening…"));
  await show({ variant: Number(query.get("variant")) || undefined, saved: query.get("saved") ?? undefined });
}

/**
 * @param {Opened} opened
 * @param {(wanted: {variant?: number, saved?: string}) => void} onChoice
 */
function choices({ variants, variant, saved }, onChoice) {
  const files = [...new Set(variants.map(({ file }) => file))];
  const options = (/** @type {string} */ file) =>
    variants.filter((each) => each.file === file).map(({ number, title }) => el("option", { value: number }, title));
  /** @type {(label: string, menu: HTMLElement) => HTMLElement} */
  const field = (label, menu) => el("label", { class: "field" }, el("span", {}, label), menu);
  return el("div", { class: "row zillions-choices" },
    variants.length > 1 && field("Variant", el("select", {
      "aria-label": "Variant", value: variant, onchange: (event) => onChoice({ variant: Number(event.target.value) }),
    }, files.map((file) => (files.length > 1 ? el("optgroup", { label: file }, options(file)) : options(file))))),
    saved.length > 0 && field("Saved game", el("select", {
      "aria-label": "Saved game", onchange: (event) => onChoice({ saved: event.target.value }),
    }, el("option", { selected: true, disabled: true }, "Open one…"), saved.map((name) => el("option", {}, name)))),
    picker("Open other files", false));
}
