// The variant being edited: its text and pictures, what was last saved, and the copy that survives a reload.

import { get, path, post, put, remove } from "../../lib/api.js";
import { keeper } from "../../lib/kept.js";

/** @import {Variant} from "../../lib/types.js" */
/** @import {Source} from "./files.js" */
/** Work that began from version `base`. @typedef {Source & {base: number}} Unsaved */

/** A textarea knows only line feeds. @type {(source: Source) => Source} */
const asEdited = ({ text, pictures }) => ({ text: text.replace(/\r\n?/g, "\n"), pictures });

/** @type {(a: Source, b: Source) => boolean} */
const alike = (a, b) => a.text === b.text && Object.keys(a.pictures).length === Object.keys(b.pictures).length
  && Object.entries(a.pictures).every(([name, svg]) => b.pictures[name] === svg);

/** Sends `change` whenever anything here changes. */
export class Work extends EventTarget {
  #signal;
  #kept;
  #clean;
  #base;

  /**
   * @param {Variant | null} variant Null for one that has never been saved.
   * @param {Source} source What to begin with, unless unsaved work is found.
   * @param {string} name Under which unsaved work is kept.
   * @param {AbortSignal} signal
   */
  constructor(variant, source, name, signal) {
    super();
    this.variant = variant;
    this.readOnly = variant?.origin === "file";
    this.#signal = signal;
    this.#kept = /** @type {ReturnType<typeof keeper<Unsaved>>} */ (keeper(`editor.${name}`, signal));
    this.#clean = asEdited(source);
    const unsaved = this.readOnly ? null : this.#kept.read();
    this.source = asEdited(unsaved ?? source);
    this.#base = (this.isDirty && unsaved?.base) || (variant?.version ?? 0);
    if (this.isDirty) this.change({});
  }

  get isDirty() {
    return !alike(this.source, this.#clean);
  }

  /** What was last saved, or else what the editor began with. */
  get clean() {
    return this.#clean;
  }

  /** @param {Partial<Source>} part */
  change(part) {
    this.source = { ...this.source, ...part };
    if (!this.isDirty) this.#base = this.variant?.version ?? 0;
    if (this.isDirty) this.#kept.keep(() => ({ ...this.source, base: this.#base }));
    else this.#kept.drop();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Saves the next version. The server refuses if another has been saved since `base`.
   * @param {number} [base]
   */
  async save(base = this.#base) {
    if (!this.variant?.mine) return this.saveAsNew();
    this.#adopt(await put(path`/api/variants/${this.variant.id}`, { ...this.source, base_version: base }));
  }

  async saveAsNew() {
    /** @type {Variant} */
    const variant = await post("/api/variants", this.source);
    this.#kept.drop();
    this.#kept = keeper(`editor.variant.${variant.id}`, this.#signal);
    this.#adopt(variant);
  }

  async delete() {
    if (this.variant) await remove(path`/api/variants/${this.variant.id}`);
    this.#kept.drop();
  }

  /**
   * @param {number} [version] By default, the latest.
   * @returns {Promise<Variant>}
   */
  async fetch(version) {
    const address = path`/api/variants/${this.variant?.id ?? ""}`;
    const variant = await get(version ? `${address}?version=${version}` : address, { signal: this.#signal });
    return { ...variant, ...asEdited(variant) };
  }

  /** Takes up what a file now says. */
  async refresh() {
    const variant = await this.fetch();
    this.source = asEdited(variant);
    this.#adopt(variant);
  }

  /** Whatever was typed while the server answered stays, as unsaved. @param {Variant} variant */
  #adopt(variant) {
    this.variant = variant;
    this.#clean = asEdited(variant);
    this.#base = variant.version;
    this.change({});
  }
}
