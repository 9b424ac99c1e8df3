/**
 * @typedef {{family: string, size?: string, seed: string, maxMoves?: string}} Recipe what generate is asked for
 * @typedef {{text: string, recipe?: Recipe, maxMoves?: string, view?: View}} Case A generated one has no text.
 * @typedef {{moves?: string, undone?: number, endsOn?: number[][]}} GameView Undo took back the last `undone` moves.
 * @typedef {GameView & {played?: number, cell?: number, framing?: import("../zones/viewer.js").Framing}} View
 * @typedef {Case & {id: string, revision?: string}} Step Its id lasts while it is typed, and its revision does not.
 * @typedef {Step & {head: number, tail: number}} Patch Its text lacks the head and tail that its neighbour has too.
 * @typedef {{present: Step, undos: Patch[], redos: Patch[]}} Steps
 * @typedef {"undos" | "redos"} Way
 */

const MAX_UNDOS = 1000;

export const randomId = () => Math.random().toString(36).slice(2, 10);

/**
 * How many characters two texts share at the start, and how many more at the end.
 * @type {(a: string, b: string) => {head: number, tail: number}}
 */
export function sharedEnds(a, b) {
  const max = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < max && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  while (head + tail < max && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  return { head, tail };
}

/** @type {(from: Step, to: Step) => Patch} */
function patchBetween(from, to) {
  const { head, tail } = sharedEnds(from.text, to.text);
  return { ...to, head, tail, text: to.text.slice(head, to.text.length - tail) };
}

/** @type {(from: Step, patch: Patch) => Step} */
const patched = ({ text }, { head, tail, ...step }) => ({
  ...step,
  text: text.slice(0, head) + step.text + text.slice(text.length - tail),
});

/** The steps that patches stand for, nearest first. They come one at a time, since each may be megabytes long. */
function* unpack(/** @type {Step} */ step, /** @type {Patch[]} */ patches) {
  for (const patch of patches.toReversed()) {
    step = patched(step, patch);
    yield step;
  }
}

/** @type {(neighbour: Step, steps: Iterable<Step>, keep?: (step: Step) => boolean) => Patch[]} */
function pack(neighbour, steps, keep = () => true) {
  const patches = [];
  for (const step of steps) {
    if (!keep(step)) continue;
    patches.push(patchBetween(neighbour, step));
    neighbour = step;
  }
  return patches.slice(0, MAX_UNDOS).reverse();
}

export const revisionOf = (/** @type {Step} */ step) => step.revision ?? step.id;

/** @type {(steps: Steps) => string[]} */
const revisionsOf = ({ present, undos, redos }) => [present, ...undos, ...redos].map(revisionOf);

/** @type {(a: Case, b: Case) => boolean} */
const isSame = (a, b) =>
  a.text === b.text && a.maxMoves === b.maxMoves && JSON.stringify(a.recipe) === JSON.stringify(b.recipe);

/** A case, with those before and after it. They are kept as patches, so an arrow turned on a large map costs little. */
export class History {
  /** @type {object | undefined} */
  #run;
  /** Every revision that it has held. One that is gone was undone or typed over, and a merge leaves it out. */
  #known;

  /** @param {Steps} steps */
  constructor({ present, undos, redos }) {
    this.present = present;
    this.undos = undos;
    this.redos = redos;
    this.#known = new Set(revisionsOf(this));
  }

  /**
   * @param {Case} next
   * @param {object} [run] changes in a row that give the same run, as the keys of one number do, are one step
   * @returns {boolean} whether the case differs from the one before
   */
  commit(next, run, keepsRedos = false) {
    if (isSame(next, this.present)) return false;
    const redos = keepsRedos ? unpack(this.present, this.redos) : [];
    const last = run && run === this.#run ? this.undos.pop() : undefined;
    const before = last ? patched(this.present, last) : this.present;
    const isBackAtStart = isSame(next, before);
    this.present = isBackAtStart ? before : { ...next, id: last ? this.present.id : randomId(), revision: randomId() };
    if (!isBackAtStart) this.undos = [...this.undos.slice(1 - MAX_UNDOS), patchBetween(this.present, before)];
    this.redos = pack(this.present, redos);
    this.#known.add(revisionOf(this.present));
    this.#run = isBackAtStart ? undefined : run;
    return true;
  }

  endRun() {
    this.#run = undefined;
  }

  /** @returns {boolean} whether there was a step to go to */
  move(/** @type {Way} */ way) {
    const patch = this[way].pop();
    if (!patch) return false;
    const next = patched(this.present, patch);
    this[way === "undos" ? "redos" : "undos"].push(patchBetween(next, this.present));
    this.present = next;
    this.endRun();
    return true;
  }

  *[Symbol.iterator]() {
    yield this.present;
    yield* unpack(this.present, this.undos);
    yield* unpack(this.present, this.redos);
  }

  find(/** @type {string} */ id) {
    for (const step of this) if (step.id === id) return step;
  }

  /** @returns {History} a copy in which Undo first reaches the steps that only another tab has */
  mergedWith(/** @type {Steps} */ other) {
    const { present, undos, redos } = this;
    const isKnown = (/** @type {string} */ revision) => this.#known.has(revision);
    if (revisionsOf(other).every(isKnown)) return this;
    function* steps() {
      // Two tabs may hold different revisions of one id.
      for (const step of new History(other)) if (!isKnown(revisionOf(step))) yield { ...step, id: revisionOf(step) };
      yield* unpack(present, undos);
    }
    return new History({ present, undos: pack(present, steps()), redos });
  }

  /** @returns {Steps} the present, and the other steps whose texts are no longer than this */
  upTo(/** @type {number} */ length) {
    const { present } = this;
    const thin = (/** @type {Way} */ way) =>
      pack(present, unpack(present, this[way]), ({ text }) => text.length <= length);
    return { present, undos: thin("undos"), redos: thin("redos") };
  }
}
