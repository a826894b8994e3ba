// The analysis board.

import { get, getRules, path } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { onFilesDropped } from "../lib/files.js";
import { icon } from "../lib/icons.js";
import { onLive } from "../lib/live.js";
import { navigate, reload } from "../lib/router.js";
import { setTitle } from "../lib/title.js";
import { iconButton, report, toast, tool } from "../lib/ui.js";
import { loadPieces } from "../pieces/pieces.js";
import { createArranger } from "./analysis/arrange.js";
import { openExport } from "./analysis/export.js";
import { chapterMenu, losses, variantMenu } from "./analysis/heading.js";
import { openImport, readGames, readText } from "./analysis/import.js";
import { openStudy } from "./analysis/opening.js";
import { createTable } from "./analysis/table.js";
import { findVariant } from "./rules/family.js";
import { offerPosition } from "./rules/image.js";

/** @import {PageContext} from "../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {PageContext} context
 */
export async function mount(root, context) {
  const { signal } = context;
  const { study, variant: named } = await openStudy(context);
  const variants = await get("/api/variants", { signal });
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  /** Puts the study's present game on the page. */
  async function show() {
    showing.abort();
    const { signal: shown } = (showing = new AbortController());
    const { chapter } = study;
    const rules = await study.withRules(chapter.rules, () => getRules(chapter.rules));
    const set = await loadPieces(rules);
    const variant = (rules.id === study.seed.rules ? named : null)
      ?? (await findVariant(rules, variants, signal))?.id ?? null;
    if (shown.aborted || signal.aborted) return;
    const address = variant ? path`/${variant}?` : path`?rules=${rules.id}&`;
    const stage = el("div", { class: "analysis-board" });
    const side = el("div", { class: "analysis-side" });
    const below = el("div", { class: "analysis-below" });
    root.className = "analysis-page";
    fill(root, el("h1", { class: "visually-hidden" }, `Analysis of ${rules.name}`),
      el("div", { class: "analysis-main" }, stage, below), side);
    setTitle(`Analysis of ${rules.name}`);
    const table = await createTable(stage, study, rules, set, shown);

    function arrange() {
      const { frame } = chapter.current;
      if (!frame) return;
      table.pause();
      below.hidden = true;
      const ask = (/** @type {string} */ route, /** @type {object} */ body) => study.ask(rules.id, route, body, shown);
      fill(side, createArranger({ rules, set, board: table.board, frame }, ask, (start) => {
        if (start && start !== frame.position) study.add([{ rules: rules.id, start, side: chapter.side }]);
        showAgain();
      }));
      side.querySelector("section")?.focus({ preventScroll: true });
      stage.scrollIntoView({ block: "nearest" });
    }

    /** @param {string} page @param {string} [more] */
    async function visit(page, more = "") {
      // Asking makes sure that the server still knows the rules.
      await study.ask(rules.id, "position", { start: chapter.start, moves: [] });
      navigate(`${page}${address}${more}`.replace(/[?&]$/, ""));
    }

    async function playOn() {
      const { frame } = chapter.current;
      if (frame?.outcome) return toast("The game is over here. Step back to play on.");
      if (frame?.position) await visit("/new", path`start=${frame.position}`);
    }

    fill(side,
      el("header", { class: "analysis-heading" },
        el("div", { class: "analysis-rules" }, variantMenu(rules.name, variant, variants),
          tool("book", "Rules", () => visit("/rules"))),
        chapterMenu(study, showAgain)),
      losses(study), table.panel, table.steps);
    fill(below, table.position, el("div", { class: "analysis-tools" },
      tool("edit", "Set up", arrange),
      tool("upload", "Import", () => openImport(study, showAgain)),
      tool("download", "Export", () => openExport(study, rules.name)),
      iconButton("picture", "Download a picture", () => chapter.current.frame
        && offerPosition(rules, chapter.current.frame.scene, chapter.side).catch(report)),
      el("button", { class: "button small", onclick: () => playOn().catch(report) },
        icon("play"), "Play on from here")));
    await study.holdRules().catch(report);
  }

  const showAgain = () => show().catch(report);

  /** Takes up a file's new rules, unless they have errors. @param {{id: string}} changed */
  async function follow({ id }) {
    const { rules } = id === named ? await get(path`/api/variants/${id}`, { signal }) : study.seed;
    if (rules && rules !== study.seed.rules) reload();
  }

  onLive("variant", (changed) => follow(changed).catch(report), signal);
  onFilesDropped(root, (files) => readGames(study, files).then(show).catch(report));
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    const fields = "input:not([readonly], [role]), textarea, dialog";
    const isForField = event.target instanceof Element && event.target.closest(fields);
    if (text && !isForField) readText(study, text).then(show).catch(report);
  }, { signal });
  await show();
}
