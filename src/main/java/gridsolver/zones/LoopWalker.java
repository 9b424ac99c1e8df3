package gridsolver.zones;

/**
 * Goes once round a loop, a straight run at a time, to find its length and its first cell.
 *
 * <p>Only a facing pair turns straight back. On any other loop, then, a run along a row ends at the
 * next vertical arrow, which a bit scan finds, and a run along a column ends at the next horizontal
 * one. To jump along columns without transposing the map, rows are grouped in bands:
 *
 * <pre>
 * rows 32..63    D U R D        bands, row 1    1 0 0 1     1: the column is vertical all the way
 *                D L U D                                       through the band, so a run that is
 *                . . . .                                       in it goes on to the band's edge
 * </pre>
 */
final class LoopWalker {
  private static final int BAND_SHIFT = 5;
  private static final int BAND_ROWS = 1 << BAND_SHIFT;

  private final long[] vertical;
  private final long[] forward;
  private final int columns;
  private final long[] bands;

  record Loop(int root, int length) {}

  LoopWalker(ArrowMap map) {
    vertical = map.vertical;
    forward = map.forward;
    columns = map.columns();
    int fullBands = map.rows() / BAND_ROWS;
    bands = new long[BitPlanes.planeLength((fullBands + 1) * columns)];
    for (int band = 0; band < fullBands; band++) {
      for (int column = 0; column < columns; column += Long.SIZE) {
        markBand(band, column);
      }
    }
  }

  private void markBand(int band, int column) {
    long allVertical = BitPlanes.lowMask(columns - column);
    for (int row = 0; row < BAND_ROWS && allVertical != 0; row++) {
      allVertical &= BitPlanes.window(vertical, (band * BAND_ROWS + row) * columns + column);
    }
    BitPlanes.setWindow(bands, band * columns + column, allVertical);
  }

  /** Returns the loop through a cell, which must be on one that is not a facing pair. */
  Loop walk(int from) {
    // Start where a run along a column starts, since the walk is sure to stop there again.
    int onRow = from;
    if (BitPlanes.get(vertical, from) != 0) {
      onRow = endAlongColumn(from / columns, from % columns) * columns + from % columns;
    }
    int start = endAlongRow(onRow);
    int row = start / columns;
    int cell = start;
    int root = start;
    int length = 0;
    do {
      int toRow = endAlongColumn(row, cell - row * columns);
      int turn = cell + (toRow - row) * columns;
      cell = endAlongRow(turn);
      length += Math.abs(toRow - row) + Math.abs(cell - turn);
      root = Math.min(root, Math.min(turn, cell));
      row = toRow;
    } while (cell != start);
    return new Loop(root, length);
  }

  private int endAlongRow(int cell) {
    return BitPlanes.get(forward, cell) != 0
        ? BitPlanes.nextSetBit(vertical, cell)
        : BitPlanes.previousSetBit(vertical, cell);
  }

  private int endAlongColumn(int fromRow, int column) {
    int isDown = BitPlanes.get(forward, fromRow * columns + column);
    int step = 2 * isDown - 1;
    int row = fromRow + step;
    while (BitPlanes.get(vertical, row * columns + column) != 0) {
      if (BitPlanes.get(bands, (row >>> BAND_SHIFT) * columns + column) != 0) {
        row = (row & -BAND_ROWS) + isDown * (BAND_ROWS - 1);
      }
      row += step;
    }
    return row;
  }
}
