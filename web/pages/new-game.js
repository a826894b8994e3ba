import { get, getRules, getServer, path, post } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { onLive } from "../lib/live.js";
import { messageOf } from "../lib/messages.js";
import { nameField } from "../lib/name-field.js";
import { navigate, reload } from "../lib/router.js";
import { setTitle } from "../lib/title.js";
import { capitalised } from "../lib/words.js";
import { clockChooser } from "./new-game/clock.js";
import { seatChooser } from "./new-game/seats.js";
import { setupChooser } from "./new-game/setup.js";

/** @import {PageContext, Rules, Variant} from "../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {PageContext} context
 */
export async function mount(root, { params, query, signal }) {
  const askedRules = query.get("rules");
  if (!params.variant && !askedRules) return navigate("/", { replace: true });
  /** @type {Variant | null} */
  const named = params.variant ? await get(path`/api/variants/${params.variant}`, { signal }) : null;
  onLive("variant", ({ id }) => id === named?.id && reload(), signal);
  const rulesId = askedRules ?? named?.rules;
  if (!rulesId) return showBroken(root, /** @type {Variant} */ (named));

  const variant = named?.rules === rulesId ? named : null;
  const [rules, { levels }] = await Promise.all([getRules(rulesId), getServer()]);
  const setup = await setupChooser(rules, query.get("start"), signal);
  if (signal.aborted) return;

  const name = nameField();
  const askName = () => (name.element.hidden = !seats.hasFriend());
  const seats = seatChooser(rules, levels, () => askName());
  askName();
  const clock = clockChooser();
  const problem = el("p", { class: "notice error", role: "alert", hidden: true });
  const submit = el("button", { class: "button primary large" }, "Start the game");

  /** @param {SubmitEvent} event */
  async function start(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await name.save();
      const game = await post("/api/games", {
        ...(variant ? { variant: variant.id } : { rules: rules.id }),
        seats: seats.value(),
        clock: clock.value(),
        ...setup.value(),
      });
      if (!signal.aborted) navigate(path`/games/${game.id}`);
    } catch (error) {
      problem.textContent = messageOf(error);
      problem.hidden = submit.disabled = false;
    }
  }

  setTitle(rules.name);
  root.className = "page new-game";
  fill(root,
    el("header", { class: "stack" },
      el("h1", {}, rules.name), credit(rules), el("p", { class: "new-game-description" }, rules.description)),
    el("form", { class: "card stack", "aria-label": "New game", onsubmit: start },
      seats.element, clock.element, setup.element, name.element, problem, submit),
    el("div", { class: "stack new-game-about" }, setup.picture, links(rules, variant)));
}

/** @param {Rules} rules */
function credit({ inventor, year, other_names: names }) {
  const parts = [[inventor, year].filter(Boolean).join(", "), names.length > 0 && `also called ${names.join(", ")}`];
  return el("p", { class: "muted small" }, capitalised(parts.filter(Boolean).join(" · ")));
}

/**
 * @param {Rules} rules
 * @param {Variant | null} variant
 */
function links(rules, variant) {
  const tail = variant ? path`/${variant.id}` : path`?rules=${rules.id}`;
  return el("div", { class: "row" },
    el("a", { class: "button", href: `/rules${tail}` }, icon("book"), "Rules"),
    el("a", { class: "button", href: `/analysis${tail}` }, icon("chart"), "Analyse"),
    variant && (variant.mine
      ? el("a", { class: "button", href: path`/design/${variant.id}` }, icon("edit"), "Edit")
      : el("a", { class: "button", href: path`/design?from=${variant.id}` },
        icon("edit"), "Make a variant of this")));
}

/**
 * @param {HTMLElement} root
 * @param {Variant} variant
 */
function showBroken(root, variant) {
  const fault = variant.diagnostics.find(({ severity }) => severity === "error");
  setTitle(variant.name);
  root.className = "page narrow stack empty";
  fill(root,
    el("h1", {}, variant.name),
    el("p", { class: "muted" }, "These rules have errors, so they can't be played yet."),
    fault && el("p", { class: "notice error" }, `${fault.file ? `${fault.file}, line` : "Line"} ${fault.line}: `,
      fault.message),
    el("a", { class: "button primary", href: path`/edit/${variant.id}` }, "Open in the editor"));
}
