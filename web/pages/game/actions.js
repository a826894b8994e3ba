// What a person can do besides moving. The server says which of these are open to them.

import { get, path, remove } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { navigate } from "../../lib/router.js";
import { action, confirmDialog } from "../../lib/ui.js";
import { isEven, sideName } from "../../lib/words.js";
import { offerPosition } from "../rules/image.js";
import { part } from "./part.js";
import { scoreLine } from "./status.js";

/** @import {Session} from "./session.js" */
/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function actions(table) {
  const { session } = table;
  const { element, show } = part({ class: "game-actions" });
  const scoredStop = () => !isEven(session.game.stop_scores ?? []);

  function during() {
    const { can, seats } = session.game;
    const alone = seats.every((seat) => seat.mine || seat.holder === "computer");
    const open = (/** @type {boolean} */ allowed) => ({ enabled: allowed && !table.curtained });
    return [
      can.restart_turn && action("restart", "Start the turn again", () => session.act("restart-turn"),
        { ...open(true), look: "wide" }),
      (alone || can.hint) && action("bulb", "Hint", () => table.askForHint(), open(can.hint)),
      action("undo", "Take back", () => session.act("takeback"), open(can.takeback)),
      action("equal", scoredStop() ? "Offer a stop" : "Offer a draw", () => offerDraw(table), open(can.draw)),
      action("flag", "Resign", () => resign(table), open(can.resign)),
    ];
  }

  function after() {
    const { can, rematch: next } = session.game;
    return can.rematch
      ? action("restart", next ? "Go to the rematch" : "Rematch", () => rematch(session), { look: "primary wide" })
      : next && el("a", { class: "button wide", href: path`/games/${next}` }, "Watch the rematch");
  }

  return {
    element,
    update() {
      const { game: { state, can, rematch }, mine } = session;
      show([state, can, rematch, mine, table.curtained, scoredStop()], () => {
        if (state === "playing") return mine.length > 0 && during();
        if (state === "over") return after();
        return [
          can.resume && resumeButton(session),
          can.resign && action("flag", "Resign", () => resign(table), { look: "wide" }),
        ];
      });
    },
  };
}

/** @param {Session} session */
export function resumeButton(session) {
  return action("play", "Try to resume", () => session.act("resume"), { look: "primary wide" });
}

/**
 * What can be done with the game as a whole.
 * @param {Session} session
 * @param {Table} [table]
 */
export function keeping(session, table) {
  const { element, show } = part({ class: "game-keeping" });
  const small = { look: "quiet small" };
  return {
    element,
    update() {
      const { id, can, state } = session.game;
      show([can, state, table?.curtained], () => [
        can.analyse && el("a", { class: "button quiet small", href: path`/analysis?game=${id}` },
          icon("chart"), "Analyse"),
        can.export && action("download", "PGN", () => exportGame(session), small),
        table && action("picture", "Picture", () => offerPicture(table), { ...small, enabled: !table.curtained }),
        can.delete && action("trash", state === "waiting" ? "Call it off" : "Delete", () => discard(session), small),
      ]);
    },
  };
}

/** @param {Table} table */
async function offerDraw({ session, rules }) {
  const { stop_scores: scores, revision, viewer, seats } = session.game;
  const consent = seats.every((seat) => seat.mine) ? "The game ends" : "If the others agree, the game ends";
  const scored = scores && !isEven(scores);
  const question = scored
    ? { title: "Stop here?", text: `${consent} with the score ${scoreLine(rules, scores)}.`, action: "Offer a stop" }
    : { title: "Offer a draw?", text: `${consent} here.`, action: "Offer a draw" };
  // A score holds only for the position that it was shown for.
  if (await confirmDialog(question)) await session.act("draw", viewer, scored ? revision : undefined);
}

/** @param {Table} table */
async function resign({ session, rules }) {
  const { viewer, seats } = session.game;
  const teams = new Set(rules.teams.filter((_, player) => player !== viewer && !seats[player].out));
  const sure = await confirmDialog({
    title: session.mine.length > 1 && viewer !== null ? `Resign for ${sideName(rules, viewer)}?` : "Resign?",
    text: teams.size > 1
      ? "You will score nothing. If others play on, the weakest computer moves your pieces."
      : "You will lose this game.",
    action: "Resign",
  });
  if (sure) await session.act("resign", viewer);
}

/** @param {Session} session */
async function rematch(session) {
  const done = await session.act("rematch");
  if (done && session.game.rematch && !session.signal.aborted) navigate(path`/games/${session.game.rematch}`);
}

/** @param {Table} table */
async function offerPicture({ rules, frame, side }) {
  if (frame) await offerPosition(rules, frame.scene, side);
}

/** @param {Session} session */
async function exportGame({ game, url }) {
  const stem = game.variant.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  download(`${stem}-${game.id}.pgn`, await get(`${url}/pgn`));
}

/** @param {Session} session */
async function discard(session) {
  const text = "It will be gone for good, and its links will stop working.";
  if (!await confirmDialog({ title: "Delete this game?", text, action: "Delete" })) return;
  await remove(session.url);
  navigate("/games", { replace: true });
}
