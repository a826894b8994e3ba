// The dialog that offers well-known pieces.

import { el, fill } from "../../../lib/dom.js";
import { openDialog, toast } from "../../../lib/ui.js";
import { capitalised, titled } from "../../../lib/words.js";
import { builtInName, builtInPictures } from "../../../pieces/pieces.js";
import { addKind } from "../model/kinds.js";
import { STOCK } from "../model/stock.js";
import { spoken } from "../model/wording.js";

/** @import {Bench} from "../bench.js" */
/** @import {StockPiece} from "../model/stock.js" */

/** @param {Bench} bench */
export async function pickFromStock(bench) {
  const pictures = await builtInPictures();
  const lacking = STOCK.filter(({ name }) => !bench.design?.kind(name));
  const rows = await Promise.all(lacking.map(async (piece) => {
    const picture = await builtInName(piece.name);
    return el("li", {}, el("button", { onclick: () => add(piece) },
      el("img", { src: pictures.find(({ name }) => name === picture)?.url, alt: "", loading: "lazy" }),
      el("span", {}, el("strong", {}, titled(piece.name)), " ", el("small", {}, `${capitalised(piece.does)}.`))));
  }));
  const list = el("ul", { class: "kind-list stock" }, rows);

  /** @param {StockPiece} piece */
  async function add(piece) {
    dialog.close();
    if (await bench.change(...addKind(piece))) {
      toast(`The ${spoken(piece.name)} is in the tray. Drag it onto the board.`);
    }
  }

  /** @param {string} words */
  function search(words) {
    const found = rows.filter((row) => row.textContent?.toLowerCase().includes(words.trim().toLowerCase()));
    fill(list, found.length ? found : el("li", { class: "muted" }, "None."));
  }

  const dialog = openDialog("Well-known pieces",
    el("input", {
      type: "search", placeholder: "Search", "aria-label": "Search the pieces",
      oninput: ({ target }) => search(target.value)
    }),
    list,
    el("form", { method: "dialog", class: "row dialog-buttons" }, el("button", { class: "button" }, "Close")));
  dialog.classList.add("wide");
}
