package gridsolver.zones;

import gridsolver.zones.LoopWalker.Loop;

/** The cells that a map's zones stand on, and the loops that pass through them. */
final class Homes {
  private final ArrowMap map;
  private final long[] plane;
  private final ZoneCount count;
  private final LoopWalker walker;
  private int tailCells;

  Homes(ArrowMap map) {
    this.map = map;
    ShortZones shortZones = new ShortZones(map);
    plane = shortZones.homes();
    int[] loopCells = Sweep.run(map, plane, StrandGraph.forLocating()).loopCells();
    count = shortZones.countWith(loopCells.length);
    tailCells = map.cells() - shortZones.cellsOnLoopsAndExits();
    walker = new LoopWalker(map);
    for (int cell : loopCells) {
      addLoopThrough(cell);
    }
  }

  private void addLoopThrough(int cell) {
    Loop loop = walker.walk(cell);
    Bits.set(plane, loop.home());
    tailCells -= loop.length();
  }

  ZoneCount count() {
    return count;
  }

  /** Returns the plane with a bit set at each home. */
  long[] plane() {
    return plane;
  }

  /** Returns how many of the map's cells are neither on a loop nor an exit. */
  int tailCells() {
    return tailCells;
  }

  /** Returns the length of the loop through a home, or 0 for an exit. */
  int loopLength(int home) {
    int row = home / map.columns();
    int column = home % map.columns();
    Arrow arrow = map.arrow(row, column);
    int toRow = row + arrow.rowStep();
    int toColumn = column + arrow.columnStep();
    if (toRow < 0 || toRow == map.rows() || toColumn < 0 || toColumn == map.columns()) {
      return 0;
    }
    int step = map.step(home);
    if (map.step(home + step) == -step) {
      return 2;
    }
    return walker.walk(home).length();
  }
}
