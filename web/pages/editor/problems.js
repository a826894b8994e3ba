// The list of errors and warnings under the editor.

import { el, fill } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { manualLink } from "../../lib/manual.js";
import { sentence } from "../../lib/messages.js";
import { counted } from "../../lib/words.js";

/** @import {Diagnostic} from "../../lib/types.js" */

/** @param {Diagnostic} problem */
export function describeProblem({ message, label, help }) {
  const notes = [label, help].flatMap((note) => (note ? el("span", { class: "problem-note" }, sentence(note)) : []));
  return [el("span", { class: "problem-message" }, sentence(message)), ...notes];
}

/**
 * @param {object} handlers
 * @param {(problem: Diagnostic) => void} handlers.onPick
 * @param {((problem: Diagnostic, word: string) => void) | null} handlers.onMend Takes up a suggested spelling.
 * @param {() => void} handlers.onExamples
 */
export function createProblems({ onPick, onMend, onExamples }) {
  const verdict = el("p", { class: "verdict", role: "status" });
  const list = el("ul", { "aria-label": "Problems" });
  const examples = el("button", { class: "button small", onclick: onExamples }, "Run examples");
  const manual = el("p", { class: "small" }, manualLink("tutorial", "Tutorial"), manualLink("language", "Language"));
  const element = el("section", { class: "problems" }, el("header", {}, verdict, manual, examples), list);

  /**
   * @param {"good" | "warning" | "error" | "busy"} tone
   * @param {string} text
   */
  function say(tone, text) {
    verdict.className = `verdict ${tone}`;
    fill(verdict, tone === "good" && icon("check"), text);
  }

  /** @param {Diagnostic} problem */
  function row(problem) {
    const { file, line, severity, help } = problem;
    const word = file === null && /^did you mean `([^`]+)`\?$/.exec(help ?? "")?.[1];
    return el("li", { class: ["problem", severity] },
      el("button", { class: "problem-text", disabled: file !== null, onclick: () => onPick(problem) },
        el("span", { class: "problem-place" }, el("span", { class: "visually-hidden" }, `${severity}, `),
          file === null ? `Line ${line}` : `${file}:${line}`),
        el("span", {}, describeProblem(problem))),
      word && onMend && el("button", { class: "button small", onclick: () => onMend(problem, word) }, `Use ${word}`));
  }

  return {
    element,
    say,
    /** The text has changed, so the list is out of date until the next `show`. */
    wait: () => element.setAttribute("aria-busy", "true"),
    /**
     * @param {Diagnostic[]} problems
     * @param {number | null} ran How many examples were run, if they were.
     */
    show(problems, ran) {
      element.removeAttribute("aria-busy");
      const errors = problems.filter((problem) => problem.severity === "error");
      const warnings = problems.filter((problem) => problem.severity !== "error");
      fill(list, [errors, warnings].flatMap((some) => some.toSorted((a, b) => a.line - b.line)).map(row));
      const passed = ran === 0 ? "No examples yet: Snippets has some" : `${counted(ran ?? 0, "example")} passed`;
      const words = [
        errors.length && counted(errors.length, "error"),
        warnings.length && counted(warnings.length, "warning"),
        !errors.length && ran !== null && passed,
      ].filter(Boolean);
      say(errors.length ? "error" : warnings.length ? "warning" : "good", words.join(", ") || "No problems");
    },
  };
}
