/** A case as the fragment of a link. It names a puzzle and a case, and has no place for an address or a key. */
import { randomId } from "./state/history.js";

/** @import { Case } from "./state/history.js" */

// Holds any board of the judge's, and survives being pasted into a chat or a mail.
const MAX_FRAGMENT_LENGTH = 4000;

/**
 * Null if the case does not fit in a link.
 * @type {(puzzle: string, shown: Case) => string | null}
 */
export function fragmentOf(puzzle, { text, recipe, maxMoves }) {
  if (!recipe && text.length > MAX_FRAGMENT_LENGTH) return null;
  // Some families depend on maxMoves, which the user may have changed since.
  const madeFor = recipe?.maxMoves === maxMoves ? undefined : recipe?.maxMoves;
  const fields = new URLSearchParams({ puzzle });
  for (const [name, value] of Object.entries({ ...(recipe ?? { text }), maxMoves, madeFor })) {
    if (value !== undefined) fields.set(name, value);
  }
  const fragment = `#${fields}`;
  return fragment.length > MAX_FRAGMENT_LENGTH ? null : fragment;
}

/** @type {(fragment: string) => {puzzle?: string, linked?: Case}} */
export function parseFragment(fragment) {
  /** @type {Partial<Record<string, string>>} */
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { puzzle, text, family, size, seed = randomId(), maxMoves, madeFor } = fields;
  if (family) return { puzzle, linked: { text: "", recipe: { family, size, seed, maxMoves: madeFor }, maxMoves } };
  return { puzzle, linked: text ? { text: text.replace(/\r\n?/g, "\n"), maxMoves } : undefined };
}
