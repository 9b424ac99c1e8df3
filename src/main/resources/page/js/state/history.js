/**
 * @typedef {{family: string, size?: string, seed: string, maxMoves?: string}} Recipe what generate is asked for
 * @typedef {{text: string, recipe?: Recipe, maxMoves?: string}} Case A generated one has a recipe, and no text.
 * @typedef {Case & {id: string}} Step
 * @typedef {Step & {head: number, tail: number}} Patch Its text lacks the head and tail that its neighbour has too.
 * @typedef {{present: Step, undos: Patch[], redos: Patch[]}} Steps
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

/** @type {(a: Case, b: Case) => boolean} */
const isSame = (a, b) =>
  a.text === b.text && a.maxMoves === b.maxMoves && JSON.stringify(a.recipe) === JSON.stringify(b.recipe);

/** A case, with those before and after it. They are kept as patches, so an arrow turned on a large map costs little. */
export class History {
  /** @type {object | undefined} */
  #run;

  /** @param {Steps} steps */
  constructor({ present, undos, redos }) {
    this.present = present;
    this.undos = undos;
    this.redos = redos;
  }

  /**
   * @param {Case} next
   * @param {object} [run] changes in a row that give the same run, as the keys of one number do, are one step
   * @returns {boolean} whether the case differs from the one before
   */
  commit(next, run) {
    if (isSame(next, this.present)) return false;
    const last = run && run === this.#run ? this.undos.pop() : undefined;
    const before = last ? patched(this.present, last) : this.present;
    const isBackAtStart = isSame(next, before);
    this.present = isBackAtStart ? before : { ...next, id: last ? this.present.id : randomId() };
    if (!isBackAtStart) this.undos = [...this.undos.slice(1 - MAX_UNDOS), patchBetween(this.present, before)];
    this.redos = [];
    this.#run = isBackAtStart ? undefined : run;
    return true;
  }

  endRun() {
    this.#run = undefined;
  }

  has(/** @type {string | undefined} */ id) {
    return [this.present, ...this.undos, ...this.redos].some((step) => step.id === id);
  }

  /** @returns {boolean} whether there is a step with this id */
  goTo(/** @type {string} */ id) {
    const holds = (/** @type {Patch[]} */ patches) => patches.some((patch) => patch.id === id);
    const [source, sink] = holds(this.undos) ? [this.undos, this.redos] : [this.redos, this.undos];
    while (holds(source)) {
      const next = patched(this.present, /** @type {Patch} */ (source.pop()));
      sink.push(patchBetween(next, this.present));
      this.present = next;
    }
    this.endRun();
    return this.present.id === id;
  }

  /** @returns {Steps} the present, and the other steps whose texts are no longer than this */
  upTo(/** @type {number} */ longest) {
    const thinned = (/** @type {Patch[]} */ patches) => {
      const kept = [];
      let [step, neighbour] = [this.present, this.present];
      for (const patch of patches.toReversed()) {
        step = patched(step, patch);
        if (step.text.length > longest) continue;
        kept.unshift(patchBetween(neighbour, step));
        neighbour = step;
      }
      return kept;
    };
    return { present: this.present, undos: thinned(this.undos), redos: thinned(this.redos) };
  }
}
