// Shows the page that the address names, and follows links without loading the document again.

import { ApiError } from "./api.js";
import { el, fill } from "./dom.js";
import { messageOf } from "./messages.js";
import { setTitle } from "./title.js";

/** @import {PageContext} from "./types.js" */
/** @typedef {{mount(root: HTMLElement, context: PageContext): Promise<void>}} Page */
/** @typedef {[pattern: string, load: () => Promise<Page>]} Route */

/** @type {Route[]} */
let routes = [];
/** @type {HTMLElement} */
let outlet;
/** @type {() => void} */
let onPage;
let visit = new AbortController();
let shown = "";
const here = () => location.pathname + location.search;

/**
 * @param {HTMLElement} element Where pages go.
 * @param {Route[]} table
 * @param {() => void} listener Called whenever the page changes.
 */
export function startRouter(element, table, listener) {
  [outlet, routes, onPage] = [element, table, listener];
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => here() !== shown && reload());
  addEventListener("pagehide", noteScroll);
  document.addEventListener("click", followLink);
  reload();
}

/**
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function navigate(url, { replace = false } = {}) {
  noteScroll();
  history[replace ? "replaceState" : "pushState"](null, "", url);
  reload();
  outlet.focus({ preventScroll: true });
}

/**
 * Changes the address, and leaves the page as it is.
 * @param {string} url
 */
export function replaceAddress(url) {
  history.replaceState(history.state, "", url);
  shown = here();
}

/** Mounts the page of the present address afresh. */
export async function reload() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  shown = here();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const root = el("div");
  fill(outlet, root);
  setTitle("");
  onPage();
  try {
    const { load, params } = findRoute(location.pathname);
    const page = await load();
    if (signal.aborted) return;
    await page.mount(root, { params, query: new URLSearchParams(location.search), signal });
    if (!signal.aborted && history.state?.scroll) scrollTo(0, history.state.scroll);
  } catch (error) {
    if (signal.aborted) return;
    visit.abort();
    showFailure(error);
    if (!(error instanceof ApiError)) reportError(error);
  }
}

function noteScroll() {
  history.replaceState({ ...history.state, scroll: scrollY }, "");
}

/** @param {string} pathname */
function findRoute(pathname) {
  for (const [pattern, load] of routes) {
    const source = pattern.replace(/\/:(\w+)(\??)/g, "(?:/(?<$1>[^/]+))$2");
    const match = new RegExp(`^${source}/?$`).exec(pathname);
    if (!match) continue;
    try {
      const params = Object.entries(match.groups ?? {}).map(([name, text]) => [name, text && decodeURIComponent(text)]);
      return { load, params: Object.fromEntries(params) };
    } catch {
      break;
    }
  }
  throw new ApiError("not-found", "There is no page at this address.", 404);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const modified = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (modified || event.defaultPrevented) return;
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement) || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.pathname.startsWith("/api/")) return;
  const samePage = link.pathname + link.search === here();
  if (samePage && link.hash) return;
  event.preventDefault();
  navigate(link.href, { replace: samePage });
}

/** @param {unknown} error */
function showFailure(error) {
  const missing = error instanceof ApiError && error.status === 404;
  const title = missing ? "Not found" : "This page didn't open";
  setTitle(title);
  fill(outlet, el("div", { class: "page narrow stack empty", role: "alert" },
    el("div", { class: "diamonds" }),
    el("h1", {}, title),
    el("p", { class: "muted" }, messageOf(error)),
    el("div", { class: "row" },
      !missing && el("button", { class: "button primary", onclick: () => location.reload() }, "Try again"),
      el("a", { class: "button", href: "/" }, "All games"))));
}
