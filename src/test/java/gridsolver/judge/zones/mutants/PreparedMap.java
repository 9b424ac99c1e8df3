package gridsolver.judge.zones.mutants;

import gridsolver.judge.zones.Maps;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;

/** A case, read once for hundreds of wrong programs. Cells are numbered in reading order. */
public final class PreparedMap {
  final int rows;
  final int columns;
  final int cells;
  final int[] next;
  final long answer;

  public PreparedMap(ArrowMap map) {
    rows = map.rows();
    columns = map.columns();
    cells = rows * columns;
    next = Maps.targets(map);
    answer = SafeZones.count(map).zones();
  }

  int row(int cell) {
    return cell / columns;
  }

  int column(int cell) {
    return cell % columns;
  }

  char arrow(int cell) {
    int step = next[cell] - cell;
    return step == columns ? 'D' : step == -columns ? 'U' : step == 1 ? 'R' : 'L';
  }

  /** Whether a cell is on the edge that an arrow points to. */
  boolean isOnEdge(int cell, char edge) {
    return switch (edge) {
      case 'U' -> row(cell) == 0;
      case 'D' -> row(cell) == rows - 1;
      case 'L' -> column(cell) == 0;
      default -> column(cell) == columns - 1;
    };
  }

  /** How many arrows point at each cell. */
  int[] arrivals() {
    int[] arrivals = new int[cells];
    for (int target : next) {
      arrivals[target]++;
    }
    return arrivals;
  }
}
