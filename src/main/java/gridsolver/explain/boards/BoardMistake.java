package gridsolver.explain.boards;

import gridsolver.message.Phrase;

/** The known mistakes of 2048. */
public enum BoardMistake implements Phrase {
  MERGING_TWICE,
  WRONG_END,
  GAPS,
  NOT_RESTORED,
  NO_SEARCH,
  TOO_FEW,
  TOO_MANY,
  OTHER_PROBLEM,
  NEVER_REPEATING,
  NEVER_MOVING,
  FINAL_BOARDS,
  MERGED_ONLY,
  LAST_MERGES,
  LARGEST_ROW,
  FIXED_PAIRS,
  WRONG_END_TWICE,
  ONE_MERGE,
  SEEN_AT_ANY_DEPTH,
  BOXED_TILES,
  IDENTICAL_TILES
}
