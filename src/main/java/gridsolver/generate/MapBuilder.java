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
  private final int[] neighbours = new int[ARROWS.length];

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

  /** The cell that this one points at. */
  int target(int cell) {
    Arrow arrow = ARROWS["UDLR".indexOf(letters[cell])];
    return cell + arrow.rowStep() * columns + arrow.columnStep();
  }

  /** A random cell that touches this one and, if asked, has no arrow yet; -1 if there is none. */
  int randomNeighbour(SeededRandom random, int cell, boolean blankOnly) {
    int count = 0;
    for (Arrow arrow : ARROWS) {
      int row = cell / columns + arrow.rowStep();
      int column = cell % columns + arrow.columnStep();
      boolean isOnMap = row >= 0 && row < rows && column >= 0 && column < columns;
      if (isOnMap && (!blankOnly || letters[row * columns + column] == 0)) {
        neighbours[count++] = row * columns + column;
      }
    }
    return count == 0 ? -1 : neighbours[random.nextInt(count)];
  }

  void pointAnywhere(SeededRandom random, int cell) {
    point(cell, randomNeighbour(random, cell, false));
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
