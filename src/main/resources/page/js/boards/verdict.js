/** The words for a solution, and for a game beside it. An answer that is not proven is always a range. */
import { counted } from "../words.js";

/** @import { SolvedBoard } from "../api/client.js" */
/** @typedef {SolvedBoard & {maxMoves: number}} Solution */

/** @type {(solution: Solution) => [string, string]} */
export function describeSolution({ answer, upperBound, optimal, steps, maxMoves }) {
  const moves = counted(steps.length, "move");
  if (answer < upperBound) {
    const found = steps.length ? `${answer} takes ${moves}` : `${answer} is on the board`;
    return [`The best is ${answer} to ${upperBound}`, `Time ran out. ${found}, and nothing passes ${upperBound}.`];
  }
  const title = `The best is ${answer}`;
  if (answer === 0) return [title, "The board has no tiles."];
  if (!steps.length)
    return [title, `No game of ${counted(maxMoves, "move")} beats the ${answer} that is there from the start.`];
  if (!optimal) return [title, `It takes ${moves} here. Time ran out before a shorter way was ruled out.`];
  return [title, `It takes ${moves}, and no way is shorter.`];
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
  const left = maxMoves - played;
  if (largest >= upperBound) {
    if (!hasMatched(solution, largest)) return ["Nothing to gain here", describeSolution(solution)[1], false];
    const shortest = optimal && played === steps.length ? " No way is shorter." : "";
    const aside = largest === answer && played > steps.length ? ` It can be done in ${steps.length}.` : shortest;
    return ["You matched the best", `You made ${largest} in ${counted(played, "move")}.${aside}`, true];
  }
  const range = `The best is ${Math.max(answer, largest)} to ${upperBound}: the solver ran out of time.`;
  if (largest > answer) return ["You beat the solver", `You made ${largest}. ${range}`, true];
  if (left === 0 && largest === answer) return ["You matched the solver", `You made ${largest}. ${range}`, true];
  const best = answer < upperBound ? range : `The best is ${answer}.`;
  if (left === 0) return ["Out of moves", `You made ${largest}. ${best} Undo, and try another way.`, false];
  if (played > 0) return [`${counted(left, "move")} left`, `Your largest tile is ${largest}.`, false];
  return [
    "How high can you go?",
    `Make the largest tile you can in ${counted(left, "move")}. No new tiles appear.`,
    false,
  ];
}
