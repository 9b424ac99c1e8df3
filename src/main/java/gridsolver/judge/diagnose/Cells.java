package gridsolver.judge.diagnose;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A square of numbers, as a program printed it: they need not obey any rule. */
public final class Cells {
  private static final int SYMMETRIES = 8;
  private static final int TRANSPOSE = 4;

  private final long[][] rows;

  /** Takes the array over. */
  public Cells(long[][] rows) {
    this.rows = rows;
  }

  public int side() {
    return rows.length;
  }

  public long at(int row, int column) {
    return rows[row][column];
  }

  public long[][] toArray() {
    return Arrays.stream(rows).map(long[]::clone).toArray(long[][]::new);
  }

  public long largest() {
    return Arrays.stream(rows).flatMapToLong(Arrays::stream).max().orElseThrow();
  }

  public List<Long> rowSums() {
    return Arrays.stream(rows).map(row -> Arrays.stream(row).sum()).toList();
  }

  public Cells transposed() {
    return turned(TRANSPOSE);
  }

  /** The square in each of the eight ways to rotate or mirror it. */
  public Stream<Cells> orientations() {
    return IntStream.range(0, SYMMETRIES).mapToObj(this::turned);
  }

  /** The one orientation that stands for all eight. */
  public Cells canonical() {
    return orientations()
        .min((one, other) -> Arrays.compare(one.rows, other.rows, Arrays::compare))
        .orElseThrow();
  }

  /** Whether the two are equal in some orientation. */
  public boolean matches(Cells other) {
    return orientations().anyMatch(other::equals);
  }

  private Cells turned(int symmetry) {
    int last = side() - 1;
    long[][] turned = new long[side()][side()];
    for (int row = 0; row <= last; row++) {
      for (int column = 0; column <= last; column++) {
        int down = (symmetry & 1) == 0 ? row : last - row;
        int across = (symmetry & 2) == 0 ? column : last - column;
        turned[row][column] = (symmetry & TRANSPOSE) == 0 ? rows[down][across] : rows[across][down];
      }
    }
    return new Cells(turned);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cells cells && Arrays.deepEquals(rows, cells.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(rows);
  }

  @Override
  public String toString() {
    return Arrays.deepToString(rows);
  }
}
