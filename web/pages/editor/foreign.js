// Takes in a game that is written for another program: a variants.ini section, or an Interactive Diagram.

import { post } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { messageOf, sentence } from "../../lib/messages.js";
import { openDialog } from "../../lib/ui.js";

/** @import {Translation} from "../../lib/types.js" */

const FORMATS = { "variants-ini": "Fairy-Stockfish's variants.ini", "interactive-diagram": "an Interactive Diagram" };

/** @type {(text: string, variant?: string) => Promise<Translation>} */
export const translate = (text, variant) => post("/api/import", { text, variant });

/** Both formats are lines of `name = value`, so nothing else need be sent to the server. @param {string} text */
export const mayBeForeign = (text) =>
  /^[ \t]*(\[[^\]\n]+\]|\w+[ \t]*=)/m.test(text) && !/^[ \t]*(game|library) +["“]/m.test(text);

/**
 * Asks which variant to take if there are several, and shows whatever can't be translated beside the text, to mend.
 * @param {string} text
 * @param {Translation | null} first What the server has said of it already.
 * @returns {Promise<string | null>} A rules file, or null if it is called off.
 */
export function importForeign(text, first) {
  if (first?.text) return Promise.resolve(first.text);
  const field = el("textarea", {
    class: "position-text", rows: 10, "aria-label": "Definition", value: text,
    spellcheck: "false", autocapitalize: "off",
    placeholder: "[myvariant:chess]\ncastling = false",
  });
  const variants = el("select");
  const choice = el("label", { class: "field", hidden: true }, el("span", {}, "Variant"), variants);
  const outcome = el("div", { class: "notice error foreign-problems", role: "alert", hidden: true });
  /** @type {string | null} */
  let result = null;

  /** @param {Translation} translation */
  function show({ format, variants: names, problems }) {
    const chosen = variants.value;
    fill(variants, names.map((name) => el("option", { selected: name === chosen }, name)));
    choice.hidden = names.length < 2;
    outcome.hidden = format !== null && !problems.length;
    fill(outcome, format ? `This is ${FORMATS[format]}, but not all of it can be translated:`
      : "This is neither a section of a variants.ini nor an Interactive Diagram.",
    el("ul", {}, problems.map(({ line, message }) => el("li", {}, line ? `Line ${line}: ` : null, sentence(message)))));
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    try {
      let translation = await translate(field.value);
      const isChosen = translation.variants.length > 1 && translation.variants.includes(variants.value);
      if (isChosen) translation = await translate(field.value, variants.value);
      result = translation.text;
      if (result === null) show(translation);
      else dialog.close();
    } catch (error) {
      fill(outcome, messageOf(error));
      outcome.hidden = false;
    }
  }

  if (first) show(first);
  const dialog = openDialog("Import", el("form", { class: "stack", onsubmit: submit },
    el("p", { class: "muted small" },
      "A section of Fairy-Stockfish's variants.ini, as pychess uses too, or an Interactive ",
      "Diagram from chessvariants.com."),
    field, choice, outcome,
    el("div", { class: "row dialog-buttons" },
      el("button", { type: "button", class: "button", onclick: () => dialog.close() }, "Cancel"),
      el("button", { class: "button primary" }, "Import"))));
  dialog.classList.add("wide");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(result)));
}
