// Small parts that pages share: toasts, dialogs, buttons and fields.

import { el } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf } from "./messages.js";

/** @import {Child} from "./dom.js" */
/** @import {IconName} from "./icons.js" */

const toasts = el("div", { class: "toasts", role: "status" });
document.body.append(toasts);

/**
 * @param {string} text
 * @param {"plain" | "error"} [tone]
 */
export function toast(text, tone = "plain") {
  for (const old of [...toasts.children]) if (old.textContent === text) old.remove();
  const note = el("p", { class: ["toast", tone], onclick: () => note.remove() }, text);
  toasts.append(note);
  setTimeout(() => note.remove(), 3000 + text.length * 50);
}

/**
 * Shows what went wrong, unless the work was only called off.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(messageOf(error), "error");
}

/**
 * Opens a modal dialog, which is removed when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const dialog = el("dialog", { class: "dialog", "aria-label": title, onclose: () => dialog.remove() },
    el("div", { class: "stack" }, el("h2", {}, title), ...content));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {{title: string, text: string, action: string}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, action }) {
  const dialog = openDialog(title, el("p", {}, text),
    el("form", { method: "dialog", class: "row dialog-buttons" },
      el("button", { class: "button" }, "Cancel"),
      el("button", { class: "button primary", value: "yes" }, action)));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return el("button", { type: "button", class: "button quiet icon-only", title: label, "aria-label": label, onclick },
    icon(name));
}

/**
 * A small button that reports its own failure.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function tool(name, label, action) {
  const onclick = () => Promise.resolve().then(action).catch(report);
  return el("button", { class: "button quiet small tool", title: label, onclick }, icon(name), el("span", {}, label));
}

/**
 * A button that can't be pressed again while its work is going on, and reports its failure.
 * @param {IconName} picture
 * @param {string} text
 * @param {() => Promise<unknown>} work
 * @param {{enabled?: boolean, look?: string}} [options]
 */
export function action(picture, text, work, { enabled = true, look = "quiet" } = {}) {
  const button = el("button", { class: ["button", look], disabled: !enabled, onclick: press }, icon(picture), text);
  async function press() {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    await work().catch(report);
    button.ariaDisabled = null;
  }
  return button;
}

/**
 * Radio buttons as one strip.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} options Each value with its text.
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function segmented(label, options, chosen, onChange) {
  return el("div", { class: "segmented", role: "radiogroup", "aria-label": label }, options.map(([value, text]) =>
    el("label", {},
      el("input", { type: "radio", name: label, value, checked: value === chosen, onchange: () => onChange(value) }),
      el("span", {}, text))));
}

/**
 * A text to read, with a button that copies it.
 * @param {string} label
 * @param {string} text
 */
export function copyField(label, text) {
  const input = el("input", { readonly: true, value: text, "aria-label": label, onfocus: () => input.select() });
  async function copy() {
    input.select();
    try {
      // Plain HTTP, as on a home network, has no clipboard API.
      if (navigator.clipboard) await navigator.clipboard.writeText(text);
      else if (!document.execCommand("copy")) throw new Error("not copied");
      toast("Copied.");
    } catch {
      toast("This browser won't let the page copy. The text is selected for you to copy.");
    }
  }
  return el("div", { class: "copy-field" }, input,
    el("button", { type: "button", class: "button", onclick: copy }, icon("copy"), "Copy"));
}
