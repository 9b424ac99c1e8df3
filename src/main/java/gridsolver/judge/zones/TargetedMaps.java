package gridsolver.judge.zones;

import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.TestCase;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;

/** Maps that are each drawn against one sort of mistake. */
final class TargetedMaps {
  private static final int SIDE = SeededMaps.MAX_SIDE;

  private TargetedMaps() {}

  static TestCase<ArrowMap> oneLoop() {
    return SeededMaps.of(
        "one-loop",
        "A single loop through every cell: a stack or a step count that is too small.",
        Maps.of(SIDE, SIDE, (row, column) -> tour(row, column, SIDE, SIDE)));
  }

  static TestCase<ArrowMap> longTail() {
    return SeededMaps.of(
        "long-tail",
        "A facing pair, and one tail through all the rest: a long walk into an earlier one.",
        Maps.of(
            SIDE,
            SIDE,
            (row, column) -> row == 0 && column == 1 ? Arrow.LEFT : tour(row, column, SIDE, SIDE)));
  }

  /** A loop along every third row, which the first walk covers. The side is a multiple of 6. */
  static TestCase<ArrowMap> comb(int side) {
    return SeededMaps.of(
        "comb",
        "Every walk ends on the first one's trail: marks for walks that come round again.",
        Maps.of(
            side,
            side,
            (row, column) -> {
              Arrow spine = tour(row / 3, column, side / 3, side);
              boolean goesOn = column == 0 ? row > 1 : spine == Arrow.DOWN;
              return switch (row % 3) {
                case 0 -> column == 0 && goesOn ? Arrow.UP : Arrow.DOWN;
                case 1 -> spine;
                default -> column > 0 && goesOn ? Arrow.DOWN : Arrow.UP;
              };
            }));
  }

  /** Each column starts a row above the last, and one row near the bottom joins them all. */
  static TestCase<ArrowMap> stairs() {
    int joining = SIDE - 2;
    return SeededMaps.of(
        "stairs",
        "Sets that each go under an earlier one: a recursive find, with the lower root on top.",
        Maps.of(
            SIDE,
            SIDE,
            (row, column) -> {
              if (row >= joining) {
                return row == joining ? Arrow.RIGHT : Arrow.UP;
              }
              return row + column >= joining ? Arrow.DOWN : Arrow.LEFT;
            }));
  }

  /** It has more zones than 16 bits can number. */
  static TestCase<ArrowMap> crowded(SeededRandom random) {
    ArrowMap pairs = Maps.pairs(400, 400);
    ArrowMap rest = Maps.random(random, 400, 400);
    return SeededMaps.of(
        "crowded",
        "Facing pairs above random arrows: zones or walks numbered in a small type.",
        Maps.of(400, 400, (row, column) -> (row < 333 ? pairs : rest).arrow(row, column)));
  }

  /** Row w's first walk ends on a mark that is its own, if cells are numbered w to a row. */
  static TestCase<ArrowMap> ramp() {
    return SeededMaps.of(
        "ramp",
        "Walks that cross a wide map: cells numbered by a width that is too small.",
        Maps.of(
            260,
            260,
            (row, column) -> row == 0 ? Arrow.LEFT : column < row ? Arrow.RIGHT : Arrow.UP));
  }

  /** The walk from (11, 1) ends on the trail of the walk from (1, 11), and both read "111". */
  static TestCase<ArrowMap> sameDigits() {
    return SeededMaps.of(
        "same-digits",
        "Walks that start at (1, 11) and (11, 1) meet: marks made by joining two numbers' digits.",
        Maps.of(
            12,
            12,
            (row, column) -> {
              if (row == 0 || (row == 10 && column > 0)) {
                return Arrow.LEFT;
              }
              return column == 11 && row < 10 ? Arrow.DOWN : Arrow.UP;
            }));
  }

  /** Its length is negative as a signed 16-bit number, which that of the largest loop is not. */
  static TestCase<ArrowMap> shortOverflow() {
    return SeededMaps.of(
        "loop-40000",
        "A loop of 40,000 cells: a length that is kept in 16 bits.",
        Maps.of(200, 200, (row, column) -> tour(row, column, 200, 200)));
  }

  /**
   * A loop that closes in a short last row, so that little of its chain of parents is compressed by
   * then. A find that gives up often repairs its own damage; at this width, which a search found,
   * it does not after 5 or 20 steps.
   */
  static TestCase<ArrowMap> longChain() {
    int rows = 5;
    int columns = 893;
    return SeededMaps.of(
        "long-chain",
        "A loop that closes on a long chain of parents: a find that stops before the root.",
        Maps.of(
            rows,
            columns,
            (row, column) -> {
              if (row < rows - 1 || column == 0) {
                return tour(row, column, rows, columns);
              }
              return column == 2 ? Arrow.RIGHT : Arrow.LEFT;
            }));
  }

  /** A loop through every cell of an even number of rows: up the first column, down in a zigzag. */
  private static Arrow tour(int row, int column, int rows, int columns) {
    if (column == 0) {
      return row == 0 ? Arrow.RIGHT : Arrow.UP;
    }
    if (row % 2 == 0) {
      return column == columns - 1 ? Arrow.DOWN : Arrow.RIGHT;
    }
    return column == 1 && row < rows - 1 ? Arrow.DOWN : Arrow.LEFT;
  }
}
