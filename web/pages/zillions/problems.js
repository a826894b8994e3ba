// What is wrong with a Zillions file, by file and line.

import { el } from "../../lib/dom.js";
import { sentence, withCode } from "../../lib/messages.js";
import { counted } from "../../lib/words.js";

/** @import {Fault} from "../../lib/types.js" */

/** @param {Fault} fault */
function notice({ severity, places, help }) {
  return el("div", { class: ["notice", severity], role: severity === "error" ? "alert" : null },
    places.map(({ file, line, message }, index) => el("p", { class: index > 0 ? "muted" : null },
      file && el("strong", {}, line ? `${file}, line ${line}: ` : `${file}: `),
      file ? withCode(message) : sentence(message))),
    help && el("p", {}, sentence(help)));
}

/**
 * Warnings are folded away, since Zillions forgave them too.
 * @param {Fault[]} faults
 */
export function problemList(faults) {
  const warnings = faults.filter(({ severity }) => severity !== "error");
  return el("div", { class: "stack zillions-problems", hidden: faults.length === 0 },
    faults.filter(({ severity }) => severity === "error").map(notice),
    warnings.length > 0 && el("details", {},
      el("summary", { class: "muted small" }, counted(warnings.length, "warning")), warnings.map(notice)));
}
