/** A puzzle's work in storage. Each tab keeps its own, and a new tab starts from what any tab saved last. */
import { load, save } from "../storage.js";

/** @import { StorageArea } from "../storage.js" */
/** @import { History, Steps } from "./history.js" */
/** @typedef {{family: string, size: string, seed: string, timeLimitMs?: string}} Settings */
/** @typedef {Steps & {settings: Settings}} Work */
/** @typedef {"someSteps" | "present" | "onClosing"} Loss what a reload would lose, or else that closing the tab would */

// Far more than anyone types, and a hundredth of what a browser stores.
const MAX_KEPT_LENGTH = 50_000;

/**
 * Makes what it finds this tab's own. It leaves the shared copy alone, which may be another tab's newer work.
 * @type {(puzzle: string, fresh: Work) => Work}
 */
export function loadWork(puzzle, fresh) {
  const name = `work.${puzzle}`;
  const work = load("sessionStorage", name, load("localStorage", name, fresh));
  save("sessionStorage", name, work);
  return work;
}

/** @type {(puzzle: string, history: History, settings: Settings) => Loss | undefined} */
export function saveWork(puzzle, history, settings) {
  /** @type {(area: StorageArea) => Loss | undefined} */
  const saveIn = (area) => {
    const fits = (/** @type {Steps} */ steps) => save(area, `work.${puzzle}`, { ...steps, settings });
    if (fits(history)) return undefined;
    // Long texts go first. A write that fails leaves the last one whole.
    return fits(history.upTo(MAX_KEPT_LENGTH)) || fits(history.upTo(-1)) ? "someSteps" : "present";
  };
  const [inTab, inBrowser] = [saveIn("sessionStorage"), saveIn("localStorage")];
  return inTab ?? (inBrowser === "present" ? "onClosing" : undefined);
}
