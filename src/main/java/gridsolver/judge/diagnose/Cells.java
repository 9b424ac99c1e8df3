package gridsolver.judge.diagnose;

import gridsolver.generate.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A square of numbers, as a program printed it: they need not obey any rule. */
@SuppressWarnings("ArrayRecordComponent") // The arrays are never modified.
public record Cells(long[][] rows) {

  public int side() {
    return rows.length;
  }

  public long at(int row, int column) {
    return rows[row][column];
  }

  public long largest() {
    return Arrays.stream(rows).flatMapToLong(Arrays::stream).max().orElseThrow();
  }

  public List<Long> rowSums() {
    return Arrays.stream(rows).map(row -> Arrays.stream(row).sum()).toList();
  }

  public List<Long> columnSums() {
    return oriented(Grids.TRANSPOSE).rowSums();
  }

  /** The square in each of the eight ways to rotate or mirror it. */
  public Stream<Cells> orientations() {
    return IntStream.range(0, 8).mapToObj(this::oriented);
  }

  /** The same orientation for all eight rotations and mirror images of a square. */
  public Cells canonical() {
    return orientations()
        .min((one, other) -> Arrays.compare(one.rows, other.rows, Arrays::compare))
        .orElseThrow();
  }

  /** Whether the two are equal in some orientation. */
  public boolean matches(Cells other) {
    return orientations().anyMatch(other::equals);
  }

  private Cells oriented(int symmetry) {
    return new Cells(Grids.oriented(rows, symmetry));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cells cells && Arrays.deepEquals(rows, cells.rows);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(rows);
  }
}
