// Errors and warnings, made ready to show.

import { el } from "./dom.js";
import { capitalised } from "./words.js";

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * A message, with what it has between backticks set as code.
 * @param {string} text
 */
export const withCode = (text) => text.split(/`([^`]*)`/).map((part, at) => (at % 2 ? el("code", {}, part) : part));

/**
 * A message that stands alone, and so begins with a capital.
 * @param {string} text
 */
export const sentence = (text) => withCode(capitalised(text));
