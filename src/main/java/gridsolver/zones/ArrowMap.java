package gridsolver.zones;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rectangle of arrows, held in two bits a cell. Immutable. */
public final class ArrowMap {
  /** The most cells that a map may have. */
  public static final int MAX_CELLS = 25_000_000;

  private static final Arrow[] BY_CODE = {Arrow.LEFT, Arrow.RIGHT, Arrow.UP, Arrow.DOWN};

  private final int rows;
  private final int columns;

  /** The bit plane of U and D; see {@link BitPlanes}. Past the last cell, both planes read as L. */
  final long[] vertical;

  /** The bit plane of D and R, the arrows that point forward in reading order. */
  final long[] forward;

  private ArrowMap(int rows, int columns, long[] vertical, long[] forward) {
    this.rows = rows;
    this.columns = columns;
    this.vertical = vertical;
    this.forward = forward;
  }

  /**
   * Returns the map with these rows of upper-case U, D, L and R.
   *
   * @throws IllegalArgumentException if a row holds anything else, if the rows differ in length, or
   *     unless there are 1 to {@link #MAX_CELLS} cells
   */
  public static ArrowMap of(List<String> rows) {
    if (rows.isEmpty()) {
      throw new IllegalArgumentException("A map needs at least one row");
    }
    Builder builder = builder(rows.get(0).length());
    for (String row : rows) {
      if (!builder.tryAddRow(row)) {
        throw new IllegalArgumentException(builder.describeError(row));
      }
    }
    return builder.build();
  }

  /**
   * Starts a map whose rows come one at a time.
   *
   * @throws IllegalArgumentException unless {@code columns} is 1 to {@link #MAX_CELLS}
   */
  public static Builder builder(int columns) {
    if (columns < 1 || columns > MAX_CELLS) {
      throw new IllegalArgumentException(
          "A map has 1 to " + MAX_CELLS + " columns, not " + columns);
    }
    return new Builder(columns);
  }

  /** Returns the number of rows. */
  public int rows() {
    return rows;
  }

  /** Returns the number of columns. */
  public int columns() {
    return columns;
  }

  /**
   * Returns a cell's arrow. Rows and columns count from 0.
   *
   * @throws IndexOutOfBoundsException if the cell is not on the map
   */
  public Arrow arrow(int row, int column) {
    return arrowAt(Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns));
  }

  /**
   * Returns a row as upper-case letters.
   *
   * @throws IndexOutOfBoundsException if the row is not on the map
   */
  public String row(int row) {
    int start = Objects.checkIndex(row, rows) * columns;
    byte[] letters = new byte[columns];
    for (int column = 0; column < columns; column++) {
      letters[column] = (byte) arrowAt(start + column).letter();
    }
    return new String(letters, StandardCharsets.ISO_8859_1);
  }

  int cells() {
    return rows * columns;
  }

  /**
   * Returns the offset from a cell's index to that of the cell it points to. Meaningless for an
   * exit.
   */
  int step(int cell) {
    int stride = 1 + (columns - 1) * BitPlanes.get(vertical, cell);
    return stride * (2 * BitPlanes.get(forward, cell) - 1);
  }

  /** Returns which of the 64 cells from {@code start} hold the arrow. */
  long window(int start, Arrow arrow) {
    long verticals = BitPlanes.window(vertical, start);
    long forwards = BitPlanes.window(forward, start);
    // Callers name a constant arrow, so these tests fold away when they are compiled.
    return (arrow == Arrow.UP || arrow == Arrow.DOWN ? verticals : ~verticals)
        & (arrow == Arrow.DOWN || arrow == Arrow.RIGHT ? forwards : ~forwards);
  }

  private Arrow arrowAt(int cell) {
    return BY_CODE[2 * BitPlanes.get(vertical, cell) + BitPlanes.get(forward, cell)];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArrowMap map
        && rows == map.rows
        && columns == map.columns
        && Arrays.equals(vertical, map.vertical)
        && Arrays.equals(forward, map.forward);
  }

  @Override
  public int hashCode() {
    return Objects.hash(rows, columns, Arrays.hashCode(vertical), Arrays.hashCode(forward));
  }

  /** Returns the map's size, and not its arrows, which may be millions. */
  @Override
  public String toString() {
    return "ArrowMap[" + rows + " x " + columns + "]";
  }

  /** Collects a map row by row, and grows as the rows come. For one thread at a time. */
  public static final class Builder {
    private final int columns;
    private final RowPacker packer;
    private int rows;
    private long[] vertical = new long[0];
    private long[] forward = new long[0];

    private Builder(int columns) {
      this.columns = columns;
      this.packer = new RowPacker(columns);
    }

    /**
     * Adds a row below the others. Returns false, and adds nothing, unless it is exactly as many of
     * upper-case U, D, L and R as the map has columns.
     *
     * @throws IllegalArgumentException if the row would take the map past {@link #MAX_CELLS}
     */
    public boolean tryAddRow(String row) {
      if (row.length() != columns) {
        return false;
      }
      int start = rows * columns;
      int length = BitPlanes.planeLength(start + columns);
      if (length > vertical.length) {
        vertical = Arrays.copyOf(vertical, length + vertical.length);
        forward = Arrays.copyOf(forward, vertical.length);
      }
      boolean valid = packer.pack(row, vertical, forward, start);
      if (valid && start + columns <= MAX_CELLS) {
        rows++;
        return true;
      }
      clear(vertical, start, length);
      clear(forward, start, length);
      if (valid) {
        throw new IllegalArgumentException(
            "A map has at most " + MAX_CELLS + " cells, not " + (rows + 1) + " x " + columns);
      }
      return false;
    }

    /**
     * Returns the map of the rows so far.
     *
     * @throws IllegalStateException if there are none
     */
    public ArrowMap build() {
      if (rows == 0) {
        throw new IllegalStateException("A map needs at least one row");
      }
      int length = BitPlanes.planeLength(rows * columns);
      return new ArrowMap(
          rows, columns, Arrays.copyOf(vertical, length), Arrays.copyOf(forward, length));
    }

    private static void clear(long[] plane, int fromCell, int toWord) {
      plane[fromCell >>> 6] &= BitPlanes.lowMask(fromCell % Long.SIZE);
      Arrays.fill(plane, (fromCell >>> 6) + 1, toWord, 0);
    }

    private String describeError(String rejected) {
      if (rejected.length() != columns) {
        return "Row " + rows + " has " + rejected.length() + " cells, but row 0 has " + columns;
      }
      int column = 0;
      while ("UDLR".indexOf(rejected.charAt(column)) >= 0) {
        column++;
      }
      String found = Character.toString(rejected.codePointAt(column));
      return "Row " + rows + ", column " + column + " holds '" + found + "', not U, D, L or R";
    }
  }
}
