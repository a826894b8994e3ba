// The editor's title, whether the work is saved, and what can be done with it.

import { path } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { setTitle } from "../../lib/title.js";
import { report, tool } from "../../lib/ui.js";
import { downloadVariant } from "./files.js";
import { titleOf } from "./source.js";
import { deleteVariant, save, showHistory } from "./versions.js";

/** @import {Source} from "./files.js" */
/** @import {Work} from "./work.js" */

const UPLOADS = ".game,.svg,.txt,.ini,.html,.htm,.zrf,.zip";

/** @param {Work} work */
function standing({ variant, isDirty, readOnly }) {
  if (readOnly) return "A file on disk. Change it in your own editor, and this page follows.";
  if (!variant) return "Not saved yet";
  if (variant.mine) return `${isDirty ? "Unsaved changes to" : "Saved as"} version ${variant.version}`;
  return `${variant.origin === "shipped" ? "A shipped game" : `By ${variant.author}`}. You can save your own copy.`;
}

/**
 * @param {Work} work
 * @param {object} actions
 * @param {(source: Source) => Promise<void>} actions.replace
 * @param {(files: File[]) => Promise<void>} actions.upload
 * @param {() => Promise<void>} actions.openImport
 * @param {() => Promise<void>} actions.publish
 * @param {() => Promise<unknown>} actions.settle Waits for the designer's changes to reach the text.
 * @param {(page: string) => Promise<void>} actions.visit
 * @param {AbortSignal} signal
 */
export function createHeader(work, { replace, upload, openImport, publish, settle, visit }, signal) {
  const title = el("h1");
  const state = el("span", { role: "status" });
  const discard = el("button", { class: "link", onclick: () => replace(work.clean) }, "Discard changes");
  const saveButton = el("button", { class: "button", hidden: work.readOnly, onclick: saveOnce });
  const history = tool("restart", "History", () => showHistory(work, replace));
  const remove = tool("trash", "Delete", () => deleteVariant(work));
  let isSaving = false;

  function draw() {
    const name = titleOf(work.source.text) ?? "Untitled";
    const { variant, isDirty } = work;
    fill(title, name);
    if (!signal.aborted) setTitle(`${isDirty ? "• " : ""}${name}`);
    if (state.textContent !== standing(work)) fill(state, standing(work));
    fill(saveButton, icon("check"), variant && !variant.mine ? "Save a copy" : "Save");
    saveButton.disabled = isSaving || (variant?.mine === true && !isDirty);
    discard.hidden = !isDirty;
    history.hidden = !variant?.mine;
    remove.hidden = !variant?.mine;
  }

  async function saveOnce() {
    await settle();
    if (saveButton.disabled || work.readOnly) return;
    isSaving = true;
    draw();
    await save(work, signal).catch(report);
    isSaving = false;
    draw();
  }

  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    saveOnce();
  }, { signal });
  work.addEventListener("change", draw);
  draw();

  return el("header", { class: "editor-header" },
    el("div", { class: "editor-title" }, title, el("p", { class: "muted small" }, state, discard)),
    el("div", { class: "editor-actions" },
      tool("book", "Rules page", () => visit("/rules")),
      tool("chart", "Analyse", () => visit("/analysis")),
      history,
      !work.readOnly && tool("upload", "Upload", async () => upload(await chooseFiles(UPLOADS))),
      !work.readOnly && tool("paste", "Import", openImport),
      tool("download", "Download", () => settle().then(() => downloadVariant(work.source))),
      tool("share", "Publish", publish),
      remove),
    el("div", { class: "row editor-main" },
      work.readOnly && el("a", { class: "button", href: path`/design?from=${work.variant?.id ?? ""}` },
        "Make a variant"),
      saveButton,
      el("button", { class: "button primary", onclick: () => visit("/new") }, icon("play"), "Play")));
}
