/** Starts the page, and wires up what the two puzzles share. */
import { setUpConnectionDialog, showConnectionDialog } from "./api/connection.js";
import { latinKey, onClick, openDialog } from "./dom.js";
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

const hasOwnUndo = (/** @type {EventTarget | null} */ target) =>
  target instanceof Element && target.matches('dialog input, [data-part="generate"] input');

/**
 * The browser's undo would know only one field's part of the case. It also passes from a field with nothing left to
 * undo to the field that was edited before, so the focus counts as well as the target.
 * @type {(event: Event, way: "undos" | "redos") => void}
 */
function undo(event, way) {
  if (hasOwnUndo(event.target)) return;
  event.preventDefault();
  if (!openDialog() && !hasOwnUndo(document.activeElement)) navigation.active.undo(way);
}

// If the first click of a double click opens or closes a dialog, the second would hit whatever is now under it.
let dialogAtFirstClick = openDialog();
function ignoreStrayClick(/** @type {MouseEvent} */ event) {
  if (event.detail <= 1) dialogAtFirstClick = openDialog();
  if (dialogAtFirstClick === openDialog()) return;
  event.preventDefault();
  event.stopPropagation();
}
addEventListener("mousedown", ignoreStrayClick, true);
addEventListener("click", ignoreStrayClick, true);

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
