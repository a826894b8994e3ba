// Where the form's changes queue up. Each starts from the latest text, and is made only if the result compiles.

import { get, getRules, path, post } from "../../lib/api.js";
import { messageOf } from "../../lib/messages.js";
import { report, toast } from "../../lib/ui.js";
import { capitalised } from "../../lib/words.js";
import { loadPieces } from "../../pieces/pieces.js";
import { changed, loadDesign } from "./model/changes.js";
import { Mistake, Objection } from "./model/rewrite.js";

/** @import {PieceSet} from "../../pieces/pieces.js" */
/** @import {Work} from "../editor/work.js" */
/** @import {Compiler} from "./model/changes.js" */
/** @import {Design} from "./model/design.js" */
/** @import {Step} from "./model/rewrite.js" */

/** Sends `change` when it gets busy, and when it is done. */
export class Bench extends EventTarget {
  /** Null while the text has errors. @type {Design | null} */
  design = null;
  /** @type {PieceSet | null} */
  pictures = null;
  /** Why there is no design. @type {string | null} */
  trouble = null;
  /** What the design was made from. @type {unknown} */
  #source = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {string[]} */
  #earlier = [];
  /** @type {string[]} */
  #later = [];
  /** @type {Compiler} */
  #compiler;
  #signal;

  /**
   * @param {Work} work
   * @param {AbortSignal} signal
   */
  constructor(work, signal) {
    super();
    this.work = work;
    this.#signal = signal;
    this.#compiler = {
      compile: (text) => post("/api/drafts", { ...work.source, text }, { signal }),
      describe: (id) => Promise.all([getRules(id), get(path`/api/rules/${id}/outline`, { signal })]),
    };
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  settled() {
    return this.#queue;
  }

  /** Reads the text again if it has been changed in some other way. */
  catchUp() {
    if (this.#source !== this.work.source) this.change();
  }

  /**
   * A change that can't be made is explained to the inventor.
   * @param {...Step} steps
   * @returns {Promise<boolean>} Whether it was made.
   */
  change(...steps) {
    return this.attempt(steps, (cause) => `That doesn't go with the rest of the rules: ${cause}.`);
  }

  /**
   * @param {Step[]} steps
   * @param {(cause: string) => string} excuse What to say if the compiler refuses the result.
   */
  attempt(steps, excuse) {
    return this.#enqueue(async () => {
      await this.#read();
      const { design } = this;
      if (!design || !steps.length) return false;
      try {
        const next = await changed(this.#compiler, design, steps);
        const pictures = await loadPieces(next.rules);
        if (this.#source !== this.work.source || this.#signal.aborted) return false;
        if (next.text === design.text) return true;
        [this.design, this.pictures, this.#later] = [next, pictures, []];
        this.#earlier.push(design.text);
        this.#write(next.text);
        return true;
      } catch (error) {
        if (!(error instanceof Objection)) throw error;
        const words = error instanceof Mistake ? excuse(error.message) : `${capitalised(error.message)}.`;
        toast(words.replace(/`([^`]*)`/g, "“$1”"), "error");
        return false;
      }
    });
  }

  undo() {
    return this.#enqueue(() => this.#travel(this.#earlier, this.#later));
  }

  redo() {
    return this.#enqueue(() => this.#travel(this.#later, this.#earlier));
  }

  /** @type {(from: string[], to: string[]) => Promise<boolean>} */
  async #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return false;
    to.push(this.work.source.text);
    this.#write(text);
    await this.#load();
    return true;
  }

  /** @param {string} text */
  #write(text) {
    this.work.change({ text });
    this.#source = this.work.source;
  }

  /** Whatever was typed meanwhile is one more step to undo. */
  async #read() {
    if (this.#source === this.work.source && this.design) return;
    if (this.design && this.design.text !== this.work.source.text) {
      this.#earlier.push(this.design.text);
      this.#later = [];
    }
    await this.#load();
  }

  async #load() {
    const source = (this.#source = this.work.source);
    try {
      const design = await loadDesign(this.#compiler, source.text);
      [this.design, this.pictures] = [design, await loadPieces(design.rules)];
    } catch (error) {
      this.design = null;
      this.trouble = error instanceof Mistake
        ? "The form can't show a text that has errors. They are listed below."
        : messageOf(error);
    }
  }

  /** @param {() => Promise<boolean>} task */
  #enqueue(task) {
    this.#waiting++;
    this.dispatchEvent(new Event("change"));
    const done = this.#queue.then(task).catch((error) => (report(error), false)).finally(() => {
      if (--this.#waiting === 0 && !this.#signal.aborted) this.dispatchEvent(new Event("change"));
    });
    this.#queue = done;
    return done;
  }
}
