/** What a puzzle gives the page, and what it gets in return. */

/** @import { Options } from "../api/client.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Case, Way } from "../state/history.js" */

/**
 * @typedef {object} Puzzle
 * @property {"2048" | "safe-zones"} name as in the API's routes
 * @property {string[]} families
 * @property {(family: string, maxMoves?: string) => Sizes} sizes
 * @property {Case} example what the page opens on. It has maxMoves if the puzzle has
 * @property {(maxMoves?: string) => string} problemNumber
 * @property {(root: HTMLElement, store: Store) => Stage} createStage
 */

/**
 * @typedef {object} Sizes those that the API can make and the page can show
 * @property {number} min above `max` if there are none
 * @property {number} max
 * @property {number} fallback
 */

/**
 * @typedef {object} Stage
 * @property {(text: string, options: Options, signal: AbortSignal) => Promise<Solved>} solve keeps the answer too
 * @property {() => void} render shows the store's state
 * @property {() => {canUndo(way: Way): boolean, undo(way: Way): void} | undefined} [activeGame]
 */

/**
 * @typedef {object} Solved
 * @property {string} text the case as the API read it, written out cleanly
 * @property {[rows: number, columns: number]} size
 * @property {() => Quiz} quiz
 * @property {() => string} [unprintable] says why the quiz would be of little use
 */

/**
 * @typedef {object} Quiz
 * @property {string} task
 * @property {string[]} rules
 * @property {Node} image
 * @property {string[]} blanks what the solver is to fill in
 * @property {string} answer
 * @property {string} explanation
 * @property {Node} working
 */

export {};
