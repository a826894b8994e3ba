// Unsaved work. Each tab keeps its own copy, so that tabs don't overwrite each other, and the browser keeps the latest,
// so that it outlasts the tab.

import { toast } from "./ui.js";

const VERSION = 1;
/** Writing waits for a pause, as the work may be large and change with every key. */
const PAUSE = 300;
/** The browser's storage holds a few times as many characters, and must have room for the rest. */
const MOST_LASTING = 1_500_000;

/**
 * @template Work
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function keeper(name, signal) {
  const key = `motley.${name}`;
  /** What this tab last read or wrote. @type {string | null} */
  let ours = null;
  /** @type {{make: () => Work, lasting: boolean} | null} */
  let latest = null;
  let timer = 0;
  let hasWarned = false;

  function warn() {
    if (!hasWarned) toast("This browser can't keep your work. Save or download it before you leave.", "error");
    hasWarned = true;
  }

  /** Another tab's work under this name stays. */
  function release() {
    if (localStorage.getItem(key) === ours) localStorage.removeItem(key);
  }

  function write() {
    clearTimeout(timer);
    if (!latest) return;
    const text = JSON.stringify({ version: VERSION, value: latest.make() });
    try {
      if (!latest.lasting) release();
      else if (text.length <= MOST_LASTING) localStorage.setItem(key, text);
      else warn();
    } catch {
      warn();
    }
    ours = text;
    try {
      sessionStorage.setItem(key, text);
    } catch {
      warn();
    }
  }

  // Even with nothing new, as another tab may have kept or dropped its own work under this name since.
  addEventListener("pagehide", write, { signal });
  signal.addEventListener("abort", write);

  return {
    /** @returns {Work | null} */
    read() {
      try {
        ours = sessionStorage.getItem(key) ?? localStorage.getItem(key);
        const stored = JSON.parse(ours ?? "null");
        return stored?.version === VERSION ? stored.value : null;
      } catch {
        return null;
      }
    },
    /**
     * @param {() => Work} make
     * @param {{lasting?: boolean}} [options] What is not `lasting` goes when the tab is closed.
     */
    keep(make, { lasting = true } = {}) {
      latest = { make, lasting };
      clearTimeout(timer);
      timer = setTimeout(write, PAUSE);
    },
    drop() {
      clearTimeout(timer);
      try {
        sessionStorage.removeItem(key);
        release();
      } catch {
        // Where storage is forbidden, nothing was kept.
      }
      latest = ours = null;
    },
  };
}
