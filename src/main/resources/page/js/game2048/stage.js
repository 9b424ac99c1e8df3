import { solveBoard } from "../api/client.js";
import { DIRECTIONS, letterOfKey } from "../directions.js";
import { hasModifier, openDialog, part, setChoice } from "../dom.js";
import { markStale, showUnsolved } from "../editor/notices.js";
import { CellEditor } from "./cell-editor.js";
import { Game } from "./game.js";
import { boardQuiz, illegible, isLegible } from "./quiz.js";
import { Replay } from "./replay.js";
import { boardText } from "./text.js";

/** @import { Stage } from "../editor/puzzle.js" */
/** @import { Store } from "../state/store.js" */

const SCROLL_PX = 96;

/** Shows a board in one of three views. Play and Solution need its answer, and Edit only its cells. */
export class BoardStage {
  mode = "play";
  #root;
  #store;
  #game;
  #replay;
  #cells;

  /**
   * @param {HTMLElement} root
   * @param {Store} store
   */
  constructor(root, store) {
    this.#root = root;
    this.#store = store;
    this.#game = new Game(root, store);
    this.#replay = new Replay(root, store);
    this.#cells = new CellEditor(root, store);
    // Keys work without a click on the board first, wherever they mean nothing else.
    document.addEventListener("keydown", (event) => {
      const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea");
      if (root.hidden || !store.solved || isTaken || openDialog() || hasModifier(event) || this.mode === "edit") return;
      const way = DIRECTIONS[letterOfKey(event.key) ?? ""];
      if (event.shiftKey && way) part(root, "frame").scrollBy(way.right * SCROLL_PX, way.down * SCROLL_PX);
      else if (this.#player().key(event.key)) event.preventDefault();
    });
  }

  get game() {
    return this.mode === "play" && (this.#store.solved || this.#store.busy) ? this.#game : undefined;
  }

  /** @type {Stage["solve"]} */
  async solve(text, options, signal) {
    const solution = { ...(await solveBoard(text, options, signal)), maxMoves: Number(options.maxMoves) };
    const { grid } = solution;
    await this.#game.load(solution, signal);
    this.#replay.load(solution);
    return {
      text: boardText(grid),
      size: [grid.length, grid[0].length],
      quiz: () => boardQuiz(solution),
      unprintable: isLegible(solution) ? undefined : illegible,
    };
  }

  render() {
    const { solved } = this.#store;
    const isEditing = this.mode === "edit";
    const cells = isEditing ? this.#cells.cells() : undefined;
    const isPresent = Boolean(solved || cells);
    setChoice(part(this.#root, "modes"), this.mode);
    for (const mode of ["play", "solution", "edit"]) part(this.#root, mode).hidden = mode !== this.mode;
    markStale(this.#root, !isPresent);
    const { dataset } = part(this.#root, "frame");
    if (!solved) this.#game.stopWaiting();
    if (cells) this.#cells.render(cells);
    // An earlier board stands faded, and need not be drawn for each key.
    else if (solved || (!isEditing && dataset.mode !== this.mode)) this.#player().render();
    dataset.mode = this.mode;
    if (!isPresent) showUnsolved(this.#root, this.#store);
  }

  #player() {
    return this.mode === "play" ? this.#game : this.#replay;
  }
}
