// Whatever comes into the editor whole: files, earlier versions, and games that are written for other programs.

import { onFilesDropped } from "../../lib/files.js";
import { confirmDialog, report, toast } from "../../lib/ui.js";
import { takeFiles } from "../zillions/dropping.js";
import { hasRules } from "../zillions/parcel.js";
import { readFiles } from "./files.js";
import { importForeign, mayBeForeign, translate } from "./foreign.js";

/** @import {Source} from "./files.js" */
/** @import {Work} from "./work.js" */

/**
 * @param {Work} work
 * @param {HTMLElement} root
 * @param {{write: (text: string) => void, paste: (text: string) => void}} editor `write` replaces the whole text.
 * @param {AbortSignal} signal
 */
export function createIntake(work, root, { write, paste }, signal) {
  /** @param {Source} source Takes the place of what is being edited. */
  async function replace({ text, pictures }) {
    const question = {
      title: "Replace your unsaved changes?",
      text: "The editor holds changes that you haven't saved.",
      action: "Replace",
    };
    if (work.isDirty && !await confirmDialog(question)) return;
    write(text);
    work.change({ pictures });
  }

  /** @type {(text: string, first: import("../../lib/types.js").Translation | null) => Promise<void>} */
  async function take(text, first) {
    const rules = await importForeign(text, first);
    if (rules !== null && !signal.aborted) await replace({ text: rules, pictures: work.source.pictures });
  }

  /** @param {File[]} files */
  async function upload(files) {
    if (files.some(hasRules)) return takeFiles(files);
    const { text, pictures: added } = await readFiles(files);
    const pictures = { ...work.source.pictures, ...added };
    const translation = text !== null && mayBeForeign(text) ? await translate(text) : null;
    if (text !== null) return translation?.format ? take(text, translation) : replace({ text, pictures });
    if (!files.length) return;
    work.change({ pictures });
    toast("Added. Give it to a piece under Pictures.");
  }

  /** @param {ClipboardEvent} event */
  async function pasted(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const field = event.target instanceof Element
      ? event.target.closest("input:not([type=radio], [type=checkbox]), textarea, dialog") : null;
    if ((field && !field.closest(".code-editor")) || !mayBeForeign(text)) return;
    event.preventDefault();
    const translation = await translate(text).catch(() => null);
    if (translation?.format) await take(text, translation);
    else if (field) paste(text);
  }

  if (!work.readOnly) {
    onFilesDropped(root, (files) => upload(files).catch(report));
    addEventListener("paste", (event) => void pasted(event).catch(report), { signal });
  }
  return { replace, upload, openImport: () => take("", null) };
}
