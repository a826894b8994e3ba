// Reading and downloading a rules file and its pictures.

import { el } from "../../lib/dom.js";
import { download, fileName } from "../../lib/files.js";
import { decode } from "./decode.js";
import { titleOf } from "./source.js";

/** A rules file with its own pictures. @typedef {{text: string, pictures: Record<string, string>}} Source */

/** The language's limit on a file. */
const MOST_BYTES = 1 << 20;

/**
 * The pictures come as files of their own, since that is where a rules file on disk looks for them.
 * @param {Source} source
 */
export function downloadVariant({ text, pictures }) {
  download(fileName(titleOf(text) ?? "", "game"), text);
  for (const [name, picture] of Object.entries(pictures)) download(name, picture);
}

/** @param {File} file */
async function readText(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than 1 MiB, the most that a file may be.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text === null) throw new Error(`${file.name} is not a text file.`);
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text;
}

/**
 * @param {File} file
 * @returns {Promise<[name: string, svg: string]>}
 */
export async function readPicture(file) {
  const refusal = new Error(`${file.name} is not an SVG picture.`);
  if (!isPicture(file)) throw refusal;
  const text = await readText(file);
  // As an image, it can run no script and load nothing.
  await el("img", { src: pictureUrl(text) }).decode().catch(() => Promise.reject(refusal));
  return [file.name.replace(/\.svg$/i, "").replace(/[^A-Za-z0-9_-]+/g, "-") + ".svg", text];
}

/** @param {File} file */
const isPicture = (file) => /\.svg$/i.test(file.name);

/** @param {string} svg */
export const pictureUrl = (svg) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

/**
 * At most one rules file, and any pictures that came with it.
 * @param {File[]} files
 * @returns {Promise<{text: string | null, pictures: Record<string, string>}>}
 */
export async function readFiles(files) {
  const texts = files.filter((file) => !isPicture(file));
  if (texts.length > 1) throw new Error("Choose one rules file, with any SVG pictures that it names.");
  const pictures = Object.fromEntries(await Promise.all(files.filter(isPicture).map(readPicture)));
  return { text: texts.length ? await readText(texts[0]) : null, pictures };
}
