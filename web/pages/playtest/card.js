// One playtest: how far it has got, and then what it found.

import { path, post, remove } from "../../lib/api.js";
import { el, fill } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { withCode } from "../../lib/messages.js";
import { confirmDialog, iconButton, report } from "../../lib/ui.js";
import { MINUTE, ago, capitalised, counted } from "../../lib/words.js";

/** @import {Playtest} from "../../lib/types.js" */

/** @type {Record<string, string>} */
const ANSWERS = { yes: "Yes", no: "No", unsettled: "Unsettled" };

/** @param {Playtest} playtest */
export const isOpen = ({ state }) => ["waiting", "running", "stopping"].includes(state);

/**
 * While only the progress changes, its buttons stay the same elements.
 * @param {() => unknown} onChange
 */
export function createCard(onChange) {
  const element = el("article", { class: "card stack playtest-card" });
  const [bar, words] = [el("progress", { "aria-label": "Games played" }), el("p", { class: "muted small" })];
  let shown = "";

  /** @param {Playtest} playtest */
  function update(playtest) {
    const { state, progress: { done, total } } = playtest;
    Object.assign(bar, { max: total || 1, value: done });
    words.textContent = standing(playtest);
    if (shown === state) return;
    element.dataset.state = shown = state;
    fill(element,
      el("header", { class: "row" },
        el("h3", {}, title(playtest)),
        el("span", { class: "badge", role: "status" }, capitalised(state)),
        el("span", { class: "muted small" }, ago(playtest.created_at)),
        control(playtest, onChange)),
      isOpen(playtest) && bar,
      state !== "finished" && words,
      playtest.error && el("p", { class: "notice error" }, withCode(playtest.error)),
      findings(playtest));
  }

  return { element, update };
}

/** @param {Playtest} playtest */
const title = ({ size, against, piece_values: values }) =>
  [capitalised(size), against && `against ${against.name}`, values && "with piece values"].filter(Boolean).join(", ");

/** @param {Playtest} playtest */
function standing({ state, ahead, elapsed, progress: { done, total } }) {
  const games = `${done} of ${total} games, counting those at other strengths`;
  if (state === "waiting") return ahead ? `Behind ${counted(ahead, "other playtest")}.` : "It is next.";
  if (state === "stopping") return "Writing the report of the games so far…";
  if (state !== "running") return done ? `It stopped after ${games}.` : "No game was played.";
  if (done < 5) return "The first games are under way.";
  const left = (elapsed * (total - done)) / done;
  const time = left < MINUTE ? "Under a minute" : `About ${counted(Math.round(left / MINUTE), "minute")}`;
  return `${games}. ${time} left.`;
}

/**
 * @param {Playtest} playtest
 * @param {() => unknown} onChange
 */
function control(playtest, onChange) {
  const address = path`/api/playtests/${playtest.id}`;
  const cancel = () => post(`${address}/cancel`).then(onChange).catch(report);
  async function discard() {
    const question = { title: "Delete this playtest?", text: "Its report and games will be gone.", action: "Delete" };
    if (await confirmDialog(question)) await remove(address).then(onChange).catch(report);
  }
  if (!isOpen(playtest)) return iconButton("trash", "Delete this playtest", discard);
  return playtest.state !== "stopping" && el("button", { class: "button small", onclick: cancel }, "Cancel");
}

/** @param {Playtest} playtest */
function findings({ id, report: found }) {
  if (!found) return null;
  const file = (/** @type {string} */ name) => path`/api/playtests/${id}/files/${name}`;
  /** @type {(name: string, label: string) => HTMLElement} */
  const download = (name, label) =>
    el("a", { class: "button quiet small", href: file(name), download: name }, icon("download"), label);
  return [
    el("dl", { class: "playtest-answers" }, found.answers.map(({ question, answer, sentence }) => [
      el("dt", {}, el("span", { class: ["badge", answer] }, ANSWERS[answer]), question),
      el("dd", {}, withCode(sentence)),
    ])),
    ...found.remarks.map((remark) => el("p", { class: "small" }, withCode(remark))),
    el("div", { class: "row" },
      el("a", { class: "button", href: file("report.html"), target: "_blank" }, icon("chart"), "Open the report"),
      download("report.html", "Page"), download("report.json", "JSON"), download("games.pgn", "Games")),
  ];
}
