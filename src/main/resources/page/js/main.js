/** Starts the page, and wires up what the two puzzles share. */
import { setUpConnectionDialog, showConnectionDialog } from "./api/connection.js";
import { latinKey, onClick } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { GAME_2048 } from "./game2048/puzzle.js";
import { setUpLanguage } from "./messages/language.js";
import { Navigation } from "./navigation.js";
import { setUpSharing } from "./sharing.js";
import { SAFE_ZONES } from "./zones/puzzle.js";

/** @type {Editor[]} */
const editors = [GAME_2048, SAFE_ZONES].map(
  (puzzle) =>
    new Editor(puzzle, (isAnotherCase) => {
      if (puzzle === navigation.active.puzzle) navigation.record(isAnotherCase);
    }),
);
const navigation = new Navigation(editors);

/**
 * A field's own undo would know only its part of the case.
 * @type {(event: Event, way: "undos" | "redos") => void}
 */
function undo(event, way) {
  if (event.target instanceof Element && event.target.closest('dialog, [data-part="generate"] input')) return;
  event.preventDefault();
  navigation.active.undo(way);
}

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (latinKey(event) === "Z") undo(event, event.shiftKey ? "redos" : "undos");
  if (latinKey(event) === "Y" && event.ctrlKey) undo(event, "redos");
});
addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history")) undo(event, event.inputType === "historyUndo" ? "undos" : "redos");
});
onClick(document, "show-connection", showConnectionDialog);
setUpConnectionDialog(() => {
  for (const editor of editors) editor.reconnect();
});
setUpSharing(() => navigation.active);
setUpLanguage(() => {
  for (const editor of editors) editor.render();
  navigation.render();
});
navigation.start();
