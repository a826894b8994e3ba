// One click from the text to a game or a playtest.

import { getRules, path, post } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { navigate } from "../../lib/router.js";
import { action } from "../../lib/ui.js";
import { usualOpponent } from "../new-game/seats.js";

/** @import {IconName} from "../../lib/icons.js" */

/**
 * Rules that compile, and the variant if they are just as it was saved.
 * @typedef {{rules: string, variant?: string}} Playable
 */

/** The editor that was last left for a playtest. @type {{rules: string, address: string} | null} */
let left = null;

/**
 * The way back to the view and the unsaved text that these rules came from, if they did.
 * @param {string | null} rules
 */
export const editorOf = (rules) => (left && left.rules === rules ? left.address : null);

/**
 * @param {() => Promise<Playable | null>} playable Null once it has said why there are none.
 * @param {AbortSignal} signal
 */
export function createLaunch(playable, signal) {
  /** @type {(picture: IconName, label: string, launch: (chosen: Playable) => Promise<void>) => HTMLElement} */
  const launcher = (picture, label, launch) =>
    action(picture, label, () => playable().then((chosen) => chosen && launch(chosen)), { look: "" });

  /** @type {(chosen: Playable, other: object) => Promise<void>} */
  async function start(chosen, other) {
    const seats = (await getRules(chosen.rules)).players.map((_, player) => (player ? other : { holder: "me" }));
    const game = await post("/api/games", { ...chosen, seats });
    if (!signal.aborted) navigate(path`/games/${game.id}`);
  }

  /** @param {Playable} chosen */
  async function playtest({ rules, variant }) {
    if (signal.aborted) return;
    left = { rules, address: location.pathname + location.search };
    navigate(variant ? path`/playtest/${variant}` : path`/playtest?rules=${rules}`);
  }

  return el("div", { class: "row launch", role: "group", "aria-label": "Start a game" },
    launcher("play", "Play the computer",
      (chosen) => start(chosen, { holder: "computer", level: Number(usualOpponent().level) })),
    launcher("person", "Invite a friend", (chosen) => start(chosen, { holder: "friend" })),
    launcher("flask", "Playtest", playtest));
}
