/** What to say of a solution, and of a game beside it. An answer that is not proven is always a range. */
import { messages } from "../messages/language.js";

/** @import { SolvedBoard } from "../api/client.js" */
/** @typedef {SolvedBoard & {maxMoves: number}} Solution */

/** @type {(solution: Solution) => [string, string]} */
export function describeSolution({ answer, upperBound, optimal, steps, maxMoves }) {
  const text = messages.boards;
  const title = text.best(answer, upperBound);
  if (answer < upperBound) return [title, text.unproven(answer, upperBound, steps.length)];
  if (answer === 0) return [title, text.noTiles];
  if (!steps.length) return [title, text.unbeatable(answer, maxMoves)];
  return [title, optimal ? text.shortest(steps.length) : text.maybeShorter(steps.length)];
}

/**
 * Whether a game has made a tile that none can pass. One that the board began with is no win.
 * @type {(solution: Solution, largest: number) => boolean}
 */
export const hasMatched = ({ grid, upperBound }, largest) => largest >= upperBound && !grid.flat().includes(largest);

/**
 * The best stays a secret until the player has matched it or has no move left.
 * @type {(solution: Solution, largest: number, played: number) => [string, string, boolean]}
 */
export function describeGame(solution, largest, played) {
  const { answer, upperBound, optimal, steps, maxMoves } = solution;
  const text = messages.boards;
  const left = maxMoves - played;
  if (largest >= upperBound) {
    if (!hasMatched(solution, largest)) return [text.nothingToGain, describeSolution(solution)[1], false];
    const shortest = optimal && played === steps.length ? text.noneShorter : "";
    const aside = largest === answer && played > steps.length ? text.canBeDoneIn(steps.length) : shortest;
    return [text.matchedBest, `${text.madeIn(largest, played)} ${aside}`.trim(), true];
  }
  const result = `${text.made(largest)} ${text.bestKnown(Math.max(answer, largest), upperBound)}`;
  if (largest > answer) return [text.beatSolver, result, true];
  if (left === 0 && largest === answer) return [text.matchedSolver, result, true];
  if (left === 0) return [text.outOfMoves, `${result} ${text.tryAgain}`, false];
  return [...(played > 0 ? text.underWay(left, largest) : text.challenge(left)), false];
}
