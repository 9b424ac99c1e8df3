package gridsolver.judge.zones;

import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The steps that shrink a map. Each cuts out rows or columns, or turns one arrow toward U. */
record MapReductions(ArrowMap map) {
  /** Along a longer side, bands are cut at a few places only: each try costs a run. */
  private static final int MAX_EXHAUSTIVE_SIDE = 16;

  private static final int MAX_CELLS_TO_TURN = 64;

  List<Supplier<ArrowMap>> build() {
    List<Supplier<ArrowMap>> steps = new ArrayList<>();
    int longest = Math.max(map.rows(), map.columns());
    for (int width = Integer.highestOneBit(longest); width > 0; width /= 2) {
      addCuts(steps, width);
    }
    if (map.rows() * map.columns() <= MAX_CELLS_TO_TURN) {
      addTurns(steps);
    }
    return steps;
  }

  private void addCuts(List<Supplier<ArrowMap>> steps, int width) {
    for (int row : starts(map.rows(), width)) {
      steps.add(() -> without(row, width, 0, 0));
    }
    for (int column : starts(map.columns(), width)) {
      steps.add(() -> without(0, 0, column, width));
    }
    // A spiral or a ring survives only the loss of its middle, or of its rim.
    if (width < Math.min(map.rows(), map.columns())) {
      int middleRow = (map.rows() - width) / 2;
      int middleColumn = (map.columns() - width) / 2;
      steps.add(() -> without(middleRow, width, middleColumn, width));
    }
    if (2 * width < Math.min(map.rows(), map.columns())) {
      int rows = map.rows() - 2 * width;
      int columns = map.columns() - 2 * width;
      steps.add(
          () -> Maps.of(rows, columns, (row, column) -> map.arrow(row + width, column + width)));
    }
  }

  private static int[] starts(int side, int width) {
    int last = side - width;
    if (last <= 0) {
      return new int[0];
    }
    return side <= MAX_EXHAUSTIVE_SIDE
        ? IntStream.rangeClosed(0, last).toArray()
        : IntStream.of(last, last / 2, 0).distinct().toArray();
  }

  private ArrowMap without(int top, int rows, int left, int columns) {
    return Maps.of(
        map.rows() - rows,
        map.columns() - columns,
        (row, column) ->
            map.arrow(row < top ? row : row + rows, column < left ? column : column + columns));
  }

  /** Turning arrows makes a map simpler, and often frees a row or a column to be cut. */
  private void addTurns(List<Supplier<ArrowMap>> steps) {
    for (int cell = 0; cell < map.rows() * map.columns(); cell++) {
      int row = cell / map.columns();
      int column = cell % map.columns();
      for (Arrow arrow : Maps.ARROWS.subList(0, Maps.ARROWS.indexOf(map.arrow(row, column)))) {
        if (Maps.stays(map.rows(), map.columns(), row, column, arrow)) {
          steps.add(
              () ->
                  Maps.of(
                      map.rows(),
                      map.columns(),
                      (r, c) -> r == row && c == column ? arrow : map.arrow(r, c)));
        }
      }
    }
  }
}
