// Setting up a position by hand. The server says whether it is one, and writes it.

import { el, fill } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { messageOf, withCode } from "../../lib/messages.js";
import { titled } from "../../lib/words.js";

/** @import {Board, Editing} from "../../board/board.js" */
/** @import {Frame, Hand, Position, Rules} from "../../lib/types.js" */
/** @import {PieceSet} from "../../pieces/pieces.js" */

/**
 * @param {{rules: Rules, set: PieceSet, board: Board, frame: Frame}} table `frame` is the position to begin from.
 * @param {(route: string, body: object) => Promise<any>} ask
 * @param {(position: string | null) => void} onDone Null if it is called off.
 */
export function createArranger({ rules, set, board, frame: first }, ask, onDone) {
  let scene = structuredClone(first.scene);
  /** @type {Editing["brush"]} */
  let brush = null;
  let latest = 0;

  const toMove = el("select", { onchange: arrange },
    rules.players.map((name, player) => el("option", { value: player }, titled(name))));
  const text = el("textarea", {
    class: "position-text", rows: 2, spellcheck: "false", autocapitalize: "off",
    oninput: () => load({ start: text.value.trim() }, false),
  });
  const message = el("p", { class: "notice", role: "status", hidden: true });
  const hands = el("div", { class: "stack" });
  const done = el("button", { class: "button primary", onclick: () => onDone(text.value.trim()) }, "Analyse this");
  const number = el("input", {
    type: "number", min: 0, max: rules.setups - 1, placeholder: `0 to ${rules.setups - 1}`,
    oninput: () => number.value && load({ setup: Number(number.value) }),
  });

  /** Only the latest answer counts. @param {() => Promise<() => string[]>} request Gives what to do with it. */
  async function check(request) {
    const turn = ++latest;
    done.disabled = true;
    let words;
    try {
      const take = await request();
      if (turn !== latest) return;
      words = take().join(" ");
      done.disabled = false;
    } catch (error) {
      if (turn !== latest) return;
      words = messageOf(error);
    }
    message.className = `notice ${done.disabled ? "error" : "warning"}`;
    message.hidden = !words;
    fill(message, withCode(words));
  }

  function arrange() {
    return check(async () => {
      const { pieces, hands } = scene;
      const { position } = await ask("arrange", { pieces, hands, to_move: Number(toMove.value) });
      return () => ((text.value = position), []);
    });
  }

  /**
   * @param {{start: string} | {setup: number}} line
   * @param {boolean} [rewrite] Whether to write the position in the field, which is not done while it is typed in.
   */
  function load(line, rewrite = true) {
    return check(async () => {
      /** @type {Position} */
      const { frame, warnings } = await ask("position", { ...line, moves: [] });
      return () => (take(frame, rewrite), warnings);
    });
  }

  /** @type {(frame: Frame, rewrite: boolean) => void} */
  function take(frame, rewrite) {
    scene = structuredClone(frame.scene);
    if (frame.actor !== "chance") toMove.value = String(frame.actor);
    if (rewrite) text.value = frame.position ?? "";
    draw();
    fill(hands, scene.hands.map(drawHand));
  }

  function draw() {
    const plain = { ...scene, hidden: [], checked: [], status: [], marks: scene.marks.filter((mark) => mark.fixed) };
    board.show({ ...first, scene: plain, position: null, last: null, outcome: null }, { animate: false });
    arm();
  }

  function arm() {
    board.edit({ brush, onChange: (pieces) => ((scene = { ...scene, pieces }), arrange()) });
  }

  function clear() {
    scene = { ...scene, pieces: [], hands: scene.hands.map((hand) => ({ ...hand, kinds: [] })) };
    draw();
    fill(hands, scene.hands.map(drawHand));
    arrange();
  }

  /** @param {Hand} hand */
  function drawHand(hand) {
    /** @type {(kind: number, count: number) => void} */
    function hold(kind, count) {
      hand.kinds = [...hand.kinds.filter((held) => held.kind !== kind), ...(count > 0 ? [{ kind, count }] : [])];
      draw();
      arrange();
    }
    return el("fieldset", {}, el("legend", {}, titled(hand.name)), el("div", { class: "hand-counts" },
      rules.kinds.map(({ name }, kind) => el("label", { title: titled(name) },
        el("img", { src: set.url(kind, hand.owner), alt: "" }),
        el("input", {
          "aria-label": `${titled(hand.name)}: ${name}`,
          type: "number", min: 0, max: 9999, value: hand.kinds.find((held) => held.kind === kind)?.count ?? 0,
          oninput: (event) => hold(kind, Math.floor(Number(event.target.value))),
        })))));
  }

  /** @type {(label: string, value: Editing["brush"], ...content: (Element | string)[]) => HTMLElement} */
  const brushButton = (label, value, ...content) => el("label", { class: "brush", title: label },
    el("input", {
      type: "radio", name: "brush", "aria-label": label, checked: value === null,
      onchange: () => ((brush = value), arm()),
    }), content);
  /** @param {number | null} owner */
  const brushes = (owner) => el("div", { class: "brushes" }, rules.kinds.map(({ name }, kind) =>
    brushButton(`${titled(owner === null ? "neutral" : rules.players[owner])} ${name}`, { kind, owner },
      el("img", { src: set.url(kind, owner), alt: "" }))));

  take(first, true);
  return el("section", { class: "arranger card stack", "aria-label": "Set up a position", tabindex: -1 },
    el("h2", {}, "Set up a position"),
    el("div", { class: "stack palette" },
      el("p", { class: "muted small" }, "Pick a piece, and then the cells to put it on."),
      rules.players.map((_, owner) => brushes(owner)),
      el("div", { class: "brushes tools" },
        brushButton("Move pieces", null, icon("flip"), "Move"),
        brushButton("Erase pieces", "erase", icon("trash"), "Erase"),
        el("button", { class: "button small quiet", onclick: clear }, "Clear"),
        el("button", { class: "button small quiet", onclick: () => load({ start: "startpos" }) }, "Usual set-up")),
      el("details", { open: scene.pieces.some((piece) => piece.owner === null) },
        el("summary", { class: "muted small" }, "Neutral pieces"), brushes(null))),
    scene.hands.length > 0 && hands,
    el("div", { class: "row" },
      el("label", { class: "field" }, el("span", {}, "To move"), toMove),
      rules.setups > 0 && el("label", { class: "field" }, el("span", {}, "Numbered set-up"), number)),
    el("label", { class: "field" }, el("span", {}, "As text, with rights and counts"), text),
    el("footer", { class: "stack" }, message, el("div", { class: "row dialog-buttons" },
      el("button", { class: "button", onclick: () => onDone(null) }, "Cancel"), done)));
}
