package gridsolver.generate;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gridsolver.zones.Arrow;
import gridsolver.zones.ArrowMap;

/** A map under construction, at one byte a cell. Cells are numbered in reading order. */
final class MapBuilder {
  private static final Arrow[] ARROWS = {Arrow.UP, Arrow.DOWN, Arrow.LEFT, Arrow.RIGHT};

  private final int rows;
  private final int columns;
  private final byte[] letters;

  MapBuilder(int rows, int columns) {
    this.rows = rows;
    this.columns = columns;
    letters = new byte[rows * columns];
  }

  /** Points a cell at one that touches it. */
  void point(int cell, int neighbour) {
    int step = neighbour - cell;
    char vertical = step < 0 ? 'U' : 'D';
    char horizontal = step < 0 ? 'L' : 'R';
    letters[cell] = (byte) (Math.abs(step) == columns ? vertical : horizontal);
  }

  void pair(int cell, int neighbour) {
    point(cell, neighbour);
    point(neighbour, cell);
  }

  boolean isBlank(int cell) {
    return letters[cell] == 0;
  }

  /** The cell that this one points at. */
  int target(int cell) {
    return switch (letters[cell]) {
      case 'U' -> cell - columns;
      case 'D' -> cell + columns;
      case 'L' -> cell - 1;
      default -> cell + 1;
    };
  }

  /** Writes the cells that touch this one into an array of four, and returns how many there are. */
  int neighbours(int cell, int[] found) {
    int row = cell / columns;
    int column = cell % columns;
    int count = 0;
    for (Arrow arrow : ARROWS) {
      int nextRow = row + arrow.rowStep();
      int nextColumn = column + arrow.columnStep();
      if (nextRow >= 0 && nextRow < rows && nextColumn >= 0 && nextColumn < columns) {
        found[count++] = nextRow * columns + nextColumn;
      }
    }
    return count;
  }

  void pointAnywhere(SeededRandom random, int cell, int[] scratch) {
    point(cell, scratch[random.nextInt(neighbours(cell, scratch))]);
  }

  ArrowMap toMap() {
    ArrowMap.Builder builder = ArrowMap.builder(columns);
    for (int row = 0; row < rows; row++) {
      if (!builder.tryAddRow(new String(letters, row * columns, columns, ISO_8859_1))) {
        throw new IllegalStateException("Row " + row + " has a cell with no arrow");
      }
    }
    return builder.build();
  }
}
