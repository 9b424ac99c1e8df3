package gridsolver.judge.zones;

import gridsolver.generate.SeededRandom;
import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/** Builds legal maps of any shape from a rule for each cell. */
public final class Maps {
  static final List<Arrow> ARROWS = List.of(Arrow.values());

  private Maps() {}

  /** An arrow that would leave is replaced by one that stays. Only a lone cell has none. */
  static ArrowMap of(int rows, int columns, BiFunction<Integer, Integer, Arrow> wanted) {
    ArrowMap.Builder builder = ArrowMap.builder(columns);
    char[] letters = new char[columns];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Arrow arrow = wanted.apply(row, column);
        for (Arrow other : ARROWS) {
          arrow = stays(rows, columns, row, column, arrow) ? arrow : other;
        }
        letters[column] = arrow.letter();
      }
      builder.tryAddRow(new String(letters));
    }
    return builder.build();
  }

  static boolean stays(int rows, int columns, int row, int column, Arrow arrow) {
    int nextRow = row + arrow.rowStep();
    int nextColumn = column + arrow.columnStep();
    return nextRow >= 0 && nextRow < rows && nextColumn >= 0 && nextColumn < columns;
  }

  static ArrowMap random(SeededRandom random, int rows, int columns) {
    return of(
        rows,
        columns,
        (row, column) -> {
          Arrow arrow;
          do {
            arrow = random.pick(ARROWS);
          } while (!stays(rows, columns, row, column, arrow));
          return arrow;
        });
  }

  /** Facing pairs, so that no walk passes three cells. */
  static ArrowMap pairs(int rows, int columns) {
    return of(
        rows,
        columns,
        (row, column) ->
            columns == 1
                ? (row % 2 == 0 ? Arrow.DOWN : Arrow.UP)
                : (column % 2 == 0 && column + 1 < columns ? Arrow.RIGHT : Arrow.LEFT));
  }

  /** Every walk goes up, and then left. */
  static ArrowMap oneZone(int rows, int columns) {
    return of(rows, columns, (row, column) -> row == 0 ? Arrow.LEFT : Arrow.UP);
  }

  /** The map under one of the square's eight symmetries, which all keep its answer. */
  static ArrowMap turned(ArrowMap map, int symmetry) {
    boolean transposed = (symmetry & 1) != 0;
    boolean mirrorRows = (symmetry & 2) != 0;
    boolean mirrorColumns = (symmetry & 4) != 0;
    return of(
        transposed ? map.columns() : map.rows(),
        transposed ? map.rows() : map.columns(),
        (row, column) -> {
          int down = transposed ? column : row;
          int across = transposed ? row : column;
          Arrow old =
              map.arrow(
                  mirrorRows ? map.rows() - 1 - down : down,
                  mirrorColumns ? map.columns() - 1 - across : across);
          // In U, D, L, R, the low bit of the index reverses an arrow, and the high bit is its
          // axis.
          int reverse = (old.rowStep() != 0 ? mirrorRows : mirrorColumns) ? 1 : 0;
          return ARROWS.get(ARROWS.indexOf(old) ^ reverse ^ (transposed ? 2 : 0));
        });
  }

  /** The most cells that one walker visits. */
  static int longestWalk(ArrowMap map) {
    int[] targets = targets(map);
    // The length of each cell's walk. A cell on the current walk holds minus its position there.
    int[] lengths = new int[targets.length];
    int[] walk = new int[targets.length + 1];
    for (int start = 0; start < targets.length; start++) {
      int steps = 0;
      int cell = start;
      for (; lengths[cell] == 0; cell = targets[cell]) {
        walk[++steps] = cell;
        lengths[cell] = -steps;
      }
      int loopStart = lengths[cell] < 0 ? -lengths[cell] : steps + 1;
      for (int place = steps; place > 0; place--) {
        lengths[walk[place]] =
            place >= loopStart ? steps - loopStart + 1 : lengths[targets[walk[place]]] + 1;
      }
    }
    return Arrays.stream(lengths).max().orElseThrow();
  }

  /** For each cell of a legal map, numbered in reading order, the cell that it points to. */
  public static int[] targets(ArrowMap map) {
    int[] targets = new int[map.rows() * map.columns()];
    for (int cell = 0; cell < targets.length; cell++) {
      Arrow arrow = map.arrow(cell / map.columns(), cell % map.columns());
      targets[cell] = cell + arrow.rowStep() * map.columns() + arrow.columnStep();
    }
    return targets;
  }
}
