// The editor: a rules file as a form or as text, its problems, and a board that plays it.

import { get, getRules, path } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { onLive } from "../lib/live.js";
import { navigate } from "../lib/router.js";
import { report, toast, tool } from "../lib/ui.js";
import { createDesigner } from "./designer.js";
import { createAncestors } from "./editor/ancestors.js";
import { createChecker } from "./editor/checker.js";
import { createCode } from "./editor/code.js";
import { createHeader } from "./editor/header.js";
import { createIntake } from "./editor/intake.js";
import { createLaunch } from "./editor/launch.js";
import { pickPicture } from "./editor/picture-picker.js";
import { createPreview } from "./editor/preview.js";
import { createProblems } from "./editor/problems.js";
import { pickSnippet } from "./editor/snippet-picker.js";
import { append, childOf, countExamples, difference, setPicture } from "./editor/source.js";
import { createViews } from "./editor/views.js";
import { Work } from "./editor/work.js";
import { DEFAULT_VARIANT, sourceOf } from "./rules/family.js";
import { openPublishing } from "./rules/publish.js";

/** @import {PageContext, Variant} from "../lib/types.js" */

/** @param {PageContext} context */
async function openWork({ params, query, signal }) {
  const rules = params.variant ? null : query.get("rules");
  if (rules) return new Work(null, await sourceOf(await getRules(rules), signal), `rules.${rules}`, signal);
  const id = params.variant ?? query.get("from") ?? DEFAULT_VARIANT;
  /** @type {Variant} */
  const variant = await get(path`/api/variants/${id}`, { signal });
  if (params.variant) return new Work(variant, variant, `variant.${id}`, signal);
  return new Work(null, { text: childOf(variant), pictures: {} }, `child.${id}`, signal);
}

/**
 * @param {HTMLElement} root
 * @param {PageContext} context
 */
export async function mount(root, context) {
  const { signal } = context;
  const work = await openWork(context);
  if (signal.aborted) return;
  const code = createCode({ readOnly: work.readOnly, onInput: (text) => work.change({ text }) });
  const ancestors = createAncestors(code.element, signal);
  const preview = createPreview(() => checker.now(), signal);
  const problems = createProblems({
    onPick({ start, end }) {
      views.show("edit");
      ancestors.showEditor();
      code.reveal(start, end);
    },
    onMend: work.readOnly ? null : ({ start, end }, text) => checked === work.source && edit({ start, end, text }),
    onExamples() {
      problems.say("busy", "Running the examples…");
      checker.now({ examples: true });
    },
  });
  /** What the problems on show are about. */
  let checked = work.source;
  const checker = createChecker(work, {
    onAnswer({ rules, diagnostics }, examples) {
      checked = work.source;
      code.underline(diagnostics);
      problems.show(diagnostics, examples ? countExamples(checked.text) : null);
      if (!rules && examples) return;
      preview.follow(rules);
      ancestors.follow(checked.text, rules);
    },
    onFailure: (message) => problems.say("error", message),
  }, signal);
  const designer = createDesigner(work, () => views.show("edit"), signal);
  const textTools = el("div", { class: "editor-tools" }, ancestors.tabs, !work.readOnly && [
    tool("plus", "Snippets", () => pickSnippet((text) => edit(append(work.source.text, text)))),
    tool("picture", "Pictures", choosePicture),
  ]);
  const textView = el("div", { class: "editor-text" }, code.element, ancestors.view);
  const views = createViews(root, {
    form: [designer.tools, designer.element], text: [textTools, textView],
    setup: designer.setup, preview: preview.element,
  }, designer.open);
  const intake = createIntake(work, root, { write, paste: code.paste }, signal);

  /** @param {import("./editor/source.js").Edit} change */
  function edit(change) {
    ancestors.showEditor();
    code.apply(change);
    const end = change.start + change.text.trimEnd().length;
    code.reveal(end, end);
  }

  /** @param {string} text */
  function write(text) {
    edit(difference(work.source.text, text));
    code.reveal(0, 0);
  }

  /** The rules of the text as it stands, whether or not it is saved. */
  async function playable() {
    await designer.settle();
    const draft = await checker.now();
    if (draft && !draft.rules) toast("Mend the errors first.", "error");
    return draft?.rules ? { rules: draft.rules, variant: work.isDirty ? undefined : work.variant?.id } : null;
  }

  /** @param {string} page */
  async function visit(page) {
    const { rules, variant } = await playable() ?? {};
    if (rules) navigate(page + (variant ? path`/${variant}` : path`?rules=${rules}`));
  }

  async function publish() {
    const { rules, variant } = await playable() ?? {};
    if (rules) await openPublishing(await getRules(rules), variant ? work.variant : null);
  }

  async function choosePicture() {
    const rules = preview.rules();
    if (!rules) return toast("Mend the errors first.", "error");
    await pickPicture(work, rules, (kind, picture) => edit(setPicture(work.source.text, kind, picture)));
  }

  work.addEventListener("change", () => {
    if (code.text() !== work.source.text) code.reset(work.source.text);
    problems.wait();
    checker.soon(work.readOnly ? 0 : undefined);
  });
  if (work.readOnly) {
    // A change may have been missed while the connection was down. A parent's change counts too.
    onLive("variant", () => work.refresh().catch(report), signal);
    onLive("connection", ({ trouble }) => !trouble && work.refresh().catch(report), signal);
  }

  root.className = "page editor-page";
  fill(root,
    createHeader(work, { ...intake, publish, settle: designer.settle, visit }, signal),
    el("div", { class: "editor-file" },
      el("div", { class: "editor-bar" }, !work.readOnly && views.views, designer.tools, textTools),
      designer.element, textView, problems.element),
    el("div", { class: "editor-side" }, views.side, createLaunch(playable, signal)));
  code.reset(work.source.text);
  views.show(location.pathname.startsWith("/design") && !work.readOnly ? "design" : "edit");
  problems.say("busy", "Checking…");
  checker.now();
}
