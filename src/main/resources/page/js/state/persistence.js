import { load, save } from "../storage.js";
import { History, revisionOf } from "./history.js";

/** @import { StorageArea } from "../storage.js" */
/** @import { Steps } from "./history.js" */
/** @typedef {{family: string, size: string, seed: string, timeLimitMs?: string}} Settings */
/** @typedef {Steps & {settings: Settings}} Work */
/** @typedef {"someSteps" | "present" | "onClosing"} Loss what a reload would lose, or else that closing the tab would */

// Far more than anyone types, and a hundredth of what a browser stores.
const LONG_TEXT = 50_000;
const SAVE_DELAY_MS = 1000;

/** Saves a puzzle's work twice: in sessionStorage for this tab, and in localStorage for new tabs. */
export class Persistence {
  /** @type {Loss | undefined} */
  loss;
  #key;
  #onLoss;
  #timer = 0;
  /** The revision that this tab had when it opened, or last wrote the shared copy. */
  #shared;
  /** Whether a save is too slow to follow each key. */
  #isSlow;

  /**
   * @param {string} puzzle
   * @param {Work} fresh
   * @param {() => void} onLoss called when `loss` changes
   */
  constructor(puzzle, fresh, onLoss) {
    this.#key = `work.${puzzle}`;
    this.#onLoss = onLoss;
    const work = load("sessionStorage", this.#key, load("localStorage", this.#key, fresh));
    migrateView(puzzle, work);
    save("sessionStorage", this.#key, work);
    this.history = new History(work);
    this.settings = work.settings;
    this.#shared = revisionOf(work.present);
    this.#isSlow = isLong(work);
    // A phone may end a hidden tab with no further event.
    for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, () => this.#timer && this.#write());
  }

  save(canWait = false) {
    clearTimeout(this.#timer);
    if (!canWait && !this.#isSlow && !isLong(this.history)) return this.#write();
    this.#timer = window.setTimeout(() => this.#write(), SAVE_DELAY_MS);
  }

  #write() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { history } = this;
    /** @type {Steps} */
    const theirs = load("localStorage", this.#key, history);
    // New tabs open on the case that was changed last, so a setting or a move here does not displace another tab's.
    const isLatest = revisionOf(history.present) !== this.#shared || revisionOf(theirs.present) === this.#shared;
    const shared = isLatest ? history.mergedWith(theirs) : new History(theirs);
    const [inTab, inBrowser] = [this.#writeTo("sessionStorage", history), this.#writeTo("localStorage", shared)];
    if (inBrowser !== "present") this.#shared = revisionOf(history.present);
    this.#isSlow = isLong(shared);
    const loss = inTab ?? (inBrowser && "onClosing");
    if (loss === this.loss) return;
    this.loss = loss;
    this.#onLoss();
  }

  /** @type {(area: StorageArea, history: History) => Loss | undefined} */
  #writeTo(area, history) {
    const fits = (/** @type {Steps} */ steps) => save(area, this.#key, { ...steps, settings: this.settings });
    if (fits(history)) return undefined;
    // Long texts go first. A write that fails leaves the last one whole.
    return fits(history.upTo(LONG_TEXT)) || fits(history.upTo(-1)) ? "someSteps" : "present";
  }
}

/** @type {(steps: Steps) => boolean} */
const isLong = ({ present, undos, redos }) =>
  [present, ...undos, ...redos].reduce((sum, { text }) => sum + text.length, 0) > LONG_TEXT;

/**
 * Format 1 saved one view for each puzzle, apart from the work, and a game as its boards. The view could be that of an
 * earlier case, so the game keeps its last board to be checked against the case.
 * @type {(puzzle: string, work: Work) => void}
 */
function migrateView(puzzle, { present }) {
  /** @type {{step?: string, view?: {steps?: import("../api/client.js").Step[]}}} */
  const { step, view: { steps, ...view } = {} } = load("sessionStorage", `view.${puzzle}`, {});
  if (step !== present.id) return;
  present.view ??= { ...view, moves: steps?.map(({ move }) => move).join(""), endsOn: steps?.at(-1)?.grid };
}
