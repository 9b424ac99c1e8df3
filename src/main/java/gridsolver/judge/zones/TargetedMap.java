package gridsolver.judge.zones;

import static gridsolver.zones.Arrow.DOWN;
import static gridsolver.zones.Arrow.LEFT;
import static gridsolver.zones.Arrow.RIGHT;
import static gridsolver.zones.Arrow.UP;

import gridsolver.judge.run.TestCase;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import java.util.Locale;

/** Maps that are each designed to catch one kind of mistake. A case is named after its constant. */
enum TargetedMap {
  ONE_LOOP("A single loop through every cell: a stack or a step count that is too small."),
  LONG_TAIL("A facing pair, and one tail through all the rest: a long walk into an earlier one."),
  /** A loop along every third row, which the first walk covers. The side is a multiple of 6. */
  COMB("Every walk ends on the first one's trail: marks for walks that come round again."),
  /** Each column starts a row above the last, and one row near the bottom joins them all. */
  STAIRS("Sets that each go under an earlier one: a recursive find, with the lower root on top."),
  /** If cells are numbered w to a row, the first walk of row w ends on its own number. */
  RAMP("Walks that cross a wide map: cells numbered by a width that is too small."),
  /** The walk from (11, 1) ends on the trail of the walk from (1, 11), and both read "111". */
  SAME_DIGITS(
      "Walks that start at (1, 11) and (11, 1) meet: marks made by joining two numbers' digits."),
  /** Its length is negative as a signed 16-bit number, unlike that of the largest loop. */
  LOOP_40000("A loop of 40,000 cells: a length that is kept in 16 bits."),
  /**
   * A loop that closes in a short last row, so that little of its chain of parents is compressed by
   * then. A find that gives up often repairs its own damage; at 5 x 893, which a search found, it
   * does not after 5 or 20 steps.
   */
  LONG_CHAIN("A loop that closes on a long chain of parents: a find that stops before the root.");

  private final String purpose;

  TargetedMap(String purpose) {
    this.purpose = purpose;
  }

  TestCase<ArrowMap> testCase(int rows, int columns, int symmetry) {
    ArrowMap map = Maps.of(rows, columns, (row, column) -> arrow(row, column, rows, columns));
    String name = name().toLowerCase(Locale.ROOT).replace('_', '-');
    return MapCatalogue.testCase(name, purpose, symmetry == 0 ? map : Maps.turned(map, symmetry));
  }

  private Arrow arrow(int row, int column, int rows, int columns) {
    Arrow tour = tour(row, column, rows, columns);
    return switch (this) {
      case ONE_LOOP, LOOP_40000 -> tour;
      case LONG_TAIL -> row == 0 && column == 1 ? LEFT : tour;
      case COMB -> comb(row, column, rows);
      case STAIRS ->
          row == rows - 1 ? UP : row == rows - 2 ? RIGHT : row + column >= rows - 2 ? DOWN : LEFT;
      case RAMP -> row == 0 ? LEFT : column < row ? RIGHT : UP;
      case SAME_DIGITS ->
          row == 0 || (row == 10 && column > 0) ? LEFT : column == 11 && row < 10 ? DOWN : UP;
      case LONG_CHAIN -> row < rows - 1 || column == 0 ? tour : column == 2 ? RIGHT : LEFT;
    };
  }

  private static Arrow comb(int row, int column, int side) {
    Arrow spine = tour(row / 3, column, side / 3, side);
    boolean goesOn = column == 0 ? row > 1 : spine == DOWN;
    return switch (row % 3) {
      case 0 -> column == 0 && goesOn ? UP : DOWN;
      case 1 -> spine;
      default -> column > 0 && goesOn ? DOWN : UP;
    };
  }

  /** A loop through every cell of an even number of rows: up the first column, down in a zigzag. */
  private static Arrow tour(int row, int column, int rows, int columns) {
    if (column == 0) {
      return row == 0 ? RIGHT : UP;
    }
    if (row % 2 == 0) {
      return column == columns - 1 ? DOWN : RIGHT;
    }
    return column == 1 && row < rows - 1 ? DOWN : LEFT;
  }
}
