// A position or a move diagram as a file to keep. The server draws it, as it does for the published page.

import { facing } from "../../board/panels.js";
import { path, post } from "../../lib/api.js";
import { el } from "../../lib/dom.js";
import { download, fileName } from "../../lib/files.js";
import { icon } from "../../lib/icons.js";
import { openDialog } from "../../lib/ui.js";
import { dataUrl } from "../../pieces/compose.js";

/** @import {Rules, Scene} from "../../lib/types.js" */

/** A PNG has twice the pixels that the SVG opens with, unless that is more than a browser's canvas takes. */
const PNG_SCALE = 2;
const LONGEST_SIDE = 4096;

/** @type {(rules: Rules, scene: Scene, player?: number) => Promise<void>} */
export const offerPosition = (rules, scene, player = 0) =>
  offer(rules, { scene, angle: facing(rules, player) }, rules.name);

/** @type {(rules: Rules, kind: number) => Promise<void>} */
export const offerDiagram = (rules, kind) => offer(rules, { kind }, `${rules.name} ${rules.kinds[kind].name}`);

/** @type {(rules: Rules, motif: object, title: string) => Promise<void>} */
async function offer(rules, motif, title) {
  /** @type {string} */
  const text = await post(path`/api/rules/${rules.id}/image`, motif);
  const image = el("img", { class: "image-preview", src: dataUrl(text), alt: title });
  await image.decode();
  const png = await asPng(image);
  const dialog = openDialog("Download a picture", image,
    el("div", { class: "row dialog-buttons" },
      el("button", { class: "button dialog-note", onclick: () => dialog.close() }, "Close"),
      el("button", { class: "button", onclick: () => download(fileName(title, "svg"), text) }, icon("download"), "SVG"),
      png && el("button", { class: "button primary", onclick: () => download(fileName(title, "png"), png) },
        icon("download"), "PNG")));
}

/** @type {(image: HTMLImageElement) => Promise<Blob | null>} */
function asPng(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(width, height));
  const canvas = el("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
