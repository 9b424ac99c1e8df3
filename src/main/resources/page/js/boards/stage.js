import { solveBoard } from "../api/client.js";
import { hasModifier, markChoice, onChoice, part } from "../dom.js";
import { dimensions } from "../words.js";
import { Cells } from "./cells.js";
import { Game } from "./game.js";
import { boardQuiz } from "./quiz.js";
import { Replay } from "./replay.js";
import { boardText } from "./text.js";

/** @import { Host, Stage } from "../bench/puzzle.js" */

/** Shows a solved board in one of three views. */
export class BoardStage {
  #root;
  /** @type {Record<string, Game | Replay | Cells>} */
  #views;
  #mode = "play";

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(root, host) {
    this.#root = root;
    this.#views = {
      play: new Game(root, host.notices),
      solution: new Replay(root),
      edit: new Cells(root, host.edited),
    };
    onChoice(part(root, "modes"), (mode) => this.setMode(mode));
    const frame = part(root, "frame");
    // Keys work without a click on the board first, wherever they mean nothing else.
    document.addEventListener("keydown", (event) => {
      const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      const scrolls = event.target === frame && Math.max(frame.scrollWidth, frame.scrollHeight) > frame.offsetWidth;
      if (root.hidden || isTaken || scrolls || hasModifier(event) || event.shiftKey) return;
      if (this.#views[this.#mode].key(event.key)) event.preventDefault();
    });
    this.setMode(this.#mode);
  }

  /** @type {Stage["solve"]} */
  async solve(text, options, signal) {
    const solution = { ...(await solveBoard(text, options, signal)), maxMoves: Number(options.maxMoves) };
    for (const view of Object.values(this.#views)) view.load(solution);
    this.#views[this.#mode].render();
    return { text: boardText(solution.grid), size: dimensions(solution.grid), quiz: () => boardQuiz(solution) };
  }

  setMode(/** @type {string} */ mode) {
    this.#mode = mode;
    markChoice(part(this.#root, "modes"), mode);
    part(this.#root, "frame").dataset.mode = mode;
    for (const [name, view] of Object.entries(this.#views)) view.controls.hidden = name !== mode;
    this.#views[mode].render();
  }
}
