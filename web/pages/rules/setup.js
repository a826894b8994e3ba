// How a game begins: the picture, and what a picture can't say.

import { scenePicture } from "../../board/picture.js";
import { el } from "../../lib/dom.js";
import { iconButton, report } from "../../lib/ui.js";
import { counted, listed, titled } from "../../lib/words.js";
import { offerPosition } from "./image.js";

/** @import {Rules} from "../../lib/types.js" */

/** @param {Rules} rules */
function facts({ players, teams, setups, start, kinds }) {
  const names = players.map(titled);
  const allies = [...new Set(teams)].map((team) => names.filter((_, player) => teams[player] === team));
  const held = start.hands.filter((hand) => hand.kinds.length).map((hand) =>
    `${titled(hand.name)}: ${listed(hand.kinds.map(({ kind, count }) => `${count} × ${kinds[kind].name}`))}.`);
  return [
    names.length > 1 ? `${listed(names)} play, in that order.` : `${names[0]} plays alone.`,
    ...allies.filter((team) => team.length > 1).map((team) => `${listed(team)} are a team.`),
    ...(setups > 0 ? [`A game starts from one of ${counted(setups, "set-up")}, such as this.`] : []),
    ...(start.pieces.length ? [] : ["The board starts empty."]),
    ...held,
  ];
}

/** @param {Rules} rules */
export async function setupFigure(rules) {
  const label = `The set-up of ${rules.name}`;
  return el("figure", { class: "rules-setup" },
    await scenePicture(rules, rules.start, { coordinates: true, aspect: 0.85, label }),
    el("figcaption", { class: "muted small" }, facts(rules).join(" "),
      iconButton("picture", "Download a picture of the set-up",
        () => offerPosition(rules, rules.start).catch(report))));
}
