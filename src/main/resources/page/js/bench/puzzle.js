/** What a puzzle gives the page, and what it gets in return. */

/** @import { Options } from "../api/client.js" */
/** @import { Notices } from "./notices.js" */

/**
 * @typedef {object} Puzzle
 * @property {string} name as in the API's routes
 * @property {string} title
 * @property {string[]} families
 * @property {string} example the text that the page opens on
 * @property {(maxMoves?: string) => string} problemNumber
 * @property {(root: HTMLElement, host: Host) => Stage} createStage
 */

/**
 * @typedef {object} Host
 * @property {Notices} notices
 * @property {(text: string) => void} edited takes the case after the user has changed its cells
 */

/**
 * @typedef {object} Stage
 * @property {(text: string, options: Options, signal: AbortSignal) => Promise<Solved>} solve also shows the case
 * @property {(mode: string) => void} setMode
 */

/**
 * @typedef {object} Solved
 * @property {string} text the case as the API read it, written out cleanly
 * @property {string} size
 * @property {() => Quiz} quiz
 */

/**
 * @typedef {object} Quiz
 * @property {string} task
 * @property {string[]} rules
 * @property {Node} picture
 * @property {string[]} blanks what the solver is to fill in
 * @property {string} answer
 * @property {string} explanation
 * @property {Node} working
 */

export {};
