package gridsolver.report.boards;

import gridsolver.message.Phrase;

/** The words around a drawing of boards. */
enum BoardCaption implements Phrase {
  TITLE,
  TITLE_OF_ONE,
  START,
  NO_GAIN,
  PEAK,
  PEAK_AT_ONCE,
  BEFORE,
  BY_THE_RULES,
  YOURS,
  WRONG_MOVE,
  MISSING_MOVE,
  EXTRA_MOVE,
  NOT_KEPT,
  ILLEGAL_BOARD,
  PRINTED_INSTEAD,
  MAY_NOT_RESTORE,
  REACHED_BY,
  ROTATED
}
