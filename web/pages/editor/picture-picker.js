// The dialog that gives a kind a built-in picture, or the user's own.

import { el, fill } from "../../lib/dom.js";
import { chooseFiles } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { messageOf } from "../../lib/messages.js";
import { openDialog } from "../../lib/ui.js";
import { titled } from "../../lib/words.js";
import { builtInPictures, loadPieces } from "../../pieces/pieces.js";
import { pictureUrl, readPicture } from "./files.js";

/** @import {Rules} from "../../lib/types.js" */
/** @import {Work} from "./work.js" */

/**
 * @param {Work} work
 * @param {Rules} rules The last that compiled.
 * @param {(kind: string, picture: string) => void} onPick
 * @param {string} [only] The kind to choose for, if that is settled.
 */
export async function pickPicture(work, rules, onPick, only) {
  const [builtIn, set] = await Promise.all([builtInPictures(), loadPieces(rules)]);
  let kind = rules.kinds.findLast((each) => (only ? each.name === only : !each.inherited)) ?? rules.kinds[0];
  const own = el("div", { class: "picture-tiles" });
  const gallery = el("div", { class: "picture-tiles" });
  const refusal = el("p", { class: "notice error", role: "alert", hidden: true });

  /** @type {(name: string, url: string) => HTMLElement} */
  const tile = (name, url) => el("button", { class: "picture-tile", onclick: () => pick(name) },
    el("img", { src: url, alt: "", loading: "lazy" }), el("span", {}, name));

  /** @param {string} name */
  function pick(name) {
    dialog.close();
    onPick(kind.name, name);
  }

  /** @param {Record<string, string>} pictures */
  function showOwn(pictures) {
    if (pictures !== work.source.pictures) work.change({ pictures });
    const entries = Object.entries(pictures);
    const without = (/** @type {string} */ name) => Object.fromEntries(entries.filter(([other]) => other !== name));
    fill(own,
      entries.map(([name, svg]) => el("div", { class: "picture-tile-own" }, tile(name, pictureUrl(svg)),
        el("button", {
          class: "picture-tile-remove", "aria-label": `Remove ${name}`, onclick: () => showOwn(without(name)),
        }, icon("close")))),
      el("button", { class: "picture-tile picture-tile-add", onclick: upload },
        icon("upload"), el("span", {}, "Upload SVG")));
  }

  async function upload() {
    try {
      const added = await Promise.all((await chooseFiles(".svg")).map(readPicture));
      refusal.hidden = true;
      showOwn({ ...work.source.pictures, ...Object.fromEntries(added) });
    } catch (error) {
      fill(refusal, messageOf(error));
      refusal.hidden = false;
    }
  }

  /** @param {string} search */
  function showBuiltIn(search) {
    const found = builtIn.filter(({ name }) => name.includes(search.trim().toLowerCase().replaceAll(" ", "-")));
    fill(gallery, found.length ? found.map(({ name, url }) => tile(name, url)) : el("p", { class: "muted" }, "None."));
  }

  showOwn(work.source.pictures);
  showBuiltIn("");
  const dialog = openDialog("Pictures",
    !only && el("fieldset", {}, el("legend", {}, "Piece"), el("div", { class: "kind-choices" },
      rules.kinds.map((each, index) => el("label", {},
        el("input", { type: "radio", name: "kind", checked: each === kind, onchange: () => (kind = each) }),
        el("img", { src: set.url(index, 0), alt: "" }), titled(each.name))))),
    refusal,
    el("div", { class: "picture-shelves" },
      el("h3", {}, "Your own"), own,
      el("div", { class: "row" }, el("h3", {}, "Built in"), el("input", {
        type: "search", placeholder: "Search", "aria-label": "Search the pictures",
        oninput: (event) => showBuiltIn(event.target.value),
      })), gallery),
    el("form", { method: "dialog", class: "row dialog-buttons" }, el("button", { class: "button" }, "Close")));
  dialog.classList.add("wide");
}
