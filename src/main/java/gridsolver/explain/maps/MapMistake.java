package gridsolver.explain.maps;

import gridsolver.message.Phrase;

/** The known mistakes of safe zones. */
public enum MapMistake implements Phrase {
  STALE_ROOTS,
  ONE_FLAG,
  PAIRS_ONLY,
  CLOSED_WALKS_ONLY,
  SIDES_SWAPPED,
  ARROWS_SWAPPED,
  DEEP_RECURSION,
  SLOW_ON_LONG_PATHS
}
