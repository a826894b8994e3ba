// Tabs over the editor: this file, and to read, the files that it extends and uses.

import { el, fill } from "../../lib/dom.js";
import { titled } from "../../lib/words.js";
import { filesOf, findParent } from "../rules/family.js";
import { listing } from "./lines.js";
import { isLibrary, librariesOf, parentOf, titleOf } from "./source.js";

/** @typedef {{name: string | null, text: string}} File */

/** A library's title is a whole phrase, so it goes by the name that `use` gives it. @param {File} file */
const labelOf = ({ name, text }) => (isLibrary(text) ? null : titleOf(text)) ?? titled(name ?? "untitled");

/**
 * @param {HTMLElement} editor Hidden while another file is shown.
 * @param {AbortSignal} signal
 */
export function createAncestors(editor, signal) {
  const tabs = el("div", { class: "file-tabs", role: "group", "aria-label": "Files" });
  const view = el("div", { class: "ancestor", hidden: true, tabindex: 0, role: "region" });
  /** @type {File[]} */
  let files = [];
  /** What the text asked for, when the tabs were last fetched. */
  let followed = "";

  /** @param {File | null} chosen */
  function show(chosen) {
    editor.hidden = chosen !== null;
    view.hidden = chosen === null;
    view.ariaLabel = chosen && `The file of ${labelOf(chosen)}`;
    fill(view, chosen && listing(chosen.text));
    [null, ...files].forEach((each, at) => tabs.children[at].setAttribute("aria-pressed", String(each === chosen)));
  }

  /** @param {File[]} found */
  function offer(found) {
    if (files.length && JSON.stringify(found) === JSON.stringify(files)) return;
    files = found;
    fill(tabs, el("button", { onclick: () => show(null) }, "This file"), found.map((each) =>
      el("button", { title: titleOf(each.text), onclick: () => show(each) }, labelOf(each))));
    show(null);
  }

  /**
   * A text with errors has no files of its own, but its parent's are what it most needs.
   * @param {string} text
   * @param {string | null} rules
   */
  async function find(text, rules) {
    if (rules) return (await filesOf(rules, signal)).slice(1);
    const parent = await findParent(text, signal);
    return parent?.rules ? filesOf(parent.rules, signal) : files;
  }

  offer([]);
  return {
    tabs,
    view,
    showEditor: () => show(null),
    /**
     * @param {string} text
     * @param {string | null} rules Null if the text has errors.
     */
    async follow(text, rules) {
      const parent = `${parentOf(text)}\n`;
      const wanted = rules ? parent + librariesOf(text) + "\n" : parent;
      if (followed.startsWith(wanted)) return;
      followed = wanted;
      try {
        const found = await find(text, rules);
        if (followed === wanted) offer(found.toSorted((a, b) => Number(isLibrary(a.text)) - Number(isLibrary(b.text))));
      } catch {
        // The list of problems says what is wrong with the server, and the next check tries again.
        followed = "";
      }
    },
  };
}
