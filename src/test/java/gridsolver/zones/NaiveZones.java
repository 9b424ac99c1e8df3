package gridsolver.zones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The reference implementation: textbook union-find over the letters, sharing no code with the
 * solver.
 */
public final class NaiveZones {
  private final List<String> rows;
  private final int width;
  private final int[] parents;

  /** The cells whose arrow joined nothing new: every exit, and one cell of every loop. */
  private final List<Integer> closingCells = new ArrayList<>();

  private NaiveZones(List<String> rows) {
    this.rows = rows;
    width = rows.get(0).length();
    parents = new int[rows.size() * width];
    Arrays.setAll(parents, cell -> cell);
    for (int cell = 0; cell < parents.length; cell++) {
      int from = find(cell);
      int to = find(next(cell));
      if (from == to) {
        closingCells.add(cell);
      }
      parents[from] = to;
    }
  }

  /** Returns every zone, in reading order. */
  public static List<Zone> zones(List<String> rows) {
    return new NaiveZones(rows).listZones();
  }

  /** Returns each cell's index in {@link #zones}. */
  public static int[][] labels(List<String> rows) {
    NaiveZones reference = new NaiveZones(rows);
    List<Zone> zones = reference.listZones();
    int[] indexOfRoot = new int[reference.parents.length];
    for (int index = 0; index < zones.size(); index++) {
      Zone zone = zones.get(index);
      indexOfRoot[reference.find(zone.row() * reference.width + zone.column())] = index;
    }
    int[][] labels = new int[rows.size()][reference.width];
    for (int cell = 0; cell < reference.parents.length; cell++) {
      labels[cell / reference.width][cell % reference.width] = indexOfRoot[reference.find(cell)];
    }
    return labels;
  }

  private List<Zone> listZones() {
    int[] sizes = new int[parents.length];
    for (int cell = 0; cell < parents.length; cell++) {
      sizes[find(cell)]++;
    }
    List<Zone> zones = new ArrayList<>();
    for (int closingCell : closingCells) {
      int first = closingCell;
      int length = next(closingCell) == closingCell ? 0 : 1;
      for (int cell = next(closingCell); cell != closingCell; cell = next(cell)) {
        first = Math.min(first, cell);
        length++;
      }
      zones.add(new Zone(first / width, first % width, length, sizes[find(closingCell)]));
    }
    zones.sort((one, other) -> (one.row() - other.row()) * width + one.column() - other.column());
    return zones;
  }

  /** Returns the cell that an arrow points to; an exit points to itself. */
  private int next(int cell) {
    int row = cell / width;
    int column = cell % width;
    return switch (rows.get(row).charAt(column)) {
      case 'U' -> row == 0 ? cell : cell - width;
      case 'D' -> row == rows.size() - 1 ? cell : cell + width;
      case 'L' -> column == 0 ? cell : cell - 1;
      case 'R' -> column == width - 1 ? cell : cell + 1;
      default -> throw new IllegalArgumentException("No arrow at " + row + ", " + column);
    };
  }

  private int find(int cell) {
    int root = cell;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}
