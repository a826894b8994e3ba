// Files, to and from the user's disk.

import { el } from "./dom.js";

/**
 * @param {string} accept
 * @returns {Promise<File[]>}
 */
export function chooseFiles(accept) {
  return new Promise((resolve) => {
    const input = el("input", {
      type: "file", accept, multiple: true,
      onchange: () => resolve([...input.files ?? []]), oncancel: () => resolve([]),
    });
    input.click();
  });
}

/**
 * @param {HTMLElement} target
 * @param {(files: File[]) => void} listener
 */
export function onFilesDropped(target, listener) {
  target.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  target.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    listener([...event.dataTransfer.files]);
  });
}

/**
 * A name that every file system takes.
 * @param {string} title
 * @param {string} extension
 */
export function fileName(title, extension) {
  const stem = (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["variant"]).join("-");
  return `${[...stem].slice(0, 60).join("")}.${extension}`;
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
