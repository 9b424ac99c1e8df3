package gridsolver.zones;

import java.util.Objects;

/** The zone that each cell's walker reaches. Immutable. */
public final class ZoneLabels {
  private final int rows;
  private final int columns;

  /** Each cell's zone, counted from 1 so that 0 can mean "not labelled yet". */
  private final int[] numbers;

  ZoneLabels(ArrowMap map, ZoneRoots roots) {
    rows = map.rows();
    columns = map.columns();
    numbers = new int[map.cells()];
    int root = -1;
    for (int number = 1; number <= roots.count().zones(); number++) {
      root = BitPlanes.nextSetBit(roots.plane(), root + 1);
      numbers[root] = number;
    }
    for (int cell = 0; cell < numbers.length; cell++) {
      labelPathFrom(map, cell);
    }
  }

  /**
   * Returns the index of a cell's zone in the map's full list of zones.
   *
   * @throws IndexOutOfBoundsException if the cell is not on the map
   */
  public int at(int row, int column) {
    int cell = Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    return numbers[cell] - 1;
  }

  /**
   * Every path meets a labelled cell, its root at the latest, so each cell is walked at most twice.
   */
  private void labelPathFrom(ArrowMap map, int start) {
    int end = start;
    while (numbers[end] == 0) {
      end += map.step(end);
    }
    for (int cell = start; cell != end; cell += map.step(cell)) {
      numbers[cell] = numbers[end];
    }
  }
}
