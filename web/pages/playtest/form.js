// What to ask of a new playtest.

import { el } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { messageOf } from "../../lib/messages.js";
import { segmented } from "../../lib/ui.js";

/** @import {Rules, Variant} from "../../lib/types.js" */

/** @type {Record<string, string>} */
const SIZES = {
  quick: "100 games with little thought. It finds what is broken.",
  standard: "400 games. It finds a clear advantage for one side.",
  thorough: "2,000 games. It can tell small differences, and takes five times as long as a standard one.",
};

/** @type {(box: HTMLElement, label: string, hint: string) => HTMLElement} */
const tick = (box, label, hint) => el("label", { class: "tick" }, box, el("span", {}, label, el("small", {}, hint)));

/**
 * @param {Rules} rules
 * @param {Variant | null} parent
 * @param {(request: {size: string, against?: string, piece_values: boolean}) => Promise<void>} begin
 */
export function playtestForm({ players, start: { pieces } }, parent, begin) {
  let size = "standard";
  const note = el("p", { class: "muted small" }, SIZES[size]);
  const [compare, values] = [el("input", { type: "checkbox" }), el("input", { type: "checkbox" })];
  const problem = el("p", { class: "notice error", role: "alert", hidden: true });
  const submit = el("button", { class: "button primary" }, icon("flask"), "Start the playtest");

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    submit.disabled = problem.hidden = true;
    try {
      await begin({ size, against: compare.checked ? parent?.id : undefined, piece_values: values.checked });
    } catch (error) {
      problem.textContent = messageOf(error);
      problem.hidden = false;
    }
    submit.disabled = false;
  }

  return el("form", { class: "card stack playtest-form", "aria-label": "New playtest", onsubmit: start },
    segmented("Size", [["quick", "Quick"], ["standard", "Standard"], ["thorough", "Thorough"]], size, (chosen) => {
      size = chosen;
      note.textContent = SIZES[size];
    }),
    note,
    parent?.rules && tick(compare, `Compare with ${parent.name}`, "It is played for as many games."),
    players.length === 2 && pieces.length > 0
      && tick(values, "Measure what the pieces are worth", "This takes further games for each kind."),
    problem,
    el("div", {}, submit));
}
