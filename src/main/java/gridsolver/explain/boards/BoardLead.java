package gridsolver.explain.boards;

import gridsolver.message.Phrase;

/** What a failure at 2048 was seen to depend on. */
public enum BoardLead implements Phrase {
  BOARDS_ON_OUTPUT,
  BELOW_THE_START,
  ABOVE_THE_SUM,
  NO_TILE,
  LARGE_SIDES,
  LARGE_TILES,
  SMALL_TILES,
  OFFER_TRACE,
  PASTE,
  PASTE_WITH_SIDE,
  PRINT_BOARDS,
  NO_TRACE,
  NO_DEPTH,
  NOT_THE_INPUT,
  UNREADABLE,
  NO_NEXT_LEVEL,
  SAME_BOARDS,
  NOT_YET_MOVED,
  RUN_FAILED,
  TOO_MUCH_PRINTED,
  NOT_ONE_MOVE,
  NOTHING_PROVED
}
