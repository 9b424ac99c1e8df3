package gridsolver.zones;

import gridsolver.zones.LoopWalker.Loop;

/**
 * Finds the <em>root</em> of every zone: its exit, or the first cell of its loop in reading order.
 */
final class ZoneRoots {
  private final ArrowMap map;
  private final long[] plane;
  private final ZoneCount count;
  private final LoopWalker walker;
  private int tailCells;

  ZoneRoots(ArrowMap map) {
    this.map = map;
    ShortLoopScanner shortLoops = new ShortLoopScanner(map);
    plane = shortLoops.roots();
    int[] loopCells = RowSweep.run(map, plane, SegmentGraph.forLocating()).loopCells();
    count = shortLoops.countWith(loopCells.length);
    tailCells = map.cells() - shortLoops.cellsOnLoopsAndExits();
    walker = new LoopWalker(map);
    for (int cell : loopCells) {
      addLoopThrough(cell);
    }
  }

  private void addLoopThrough(int cell) {
    Loop loop = walker.walk(cell);
    BitPlanes.set(plane, loop.root());
    tailCells -= loop.length();
  }

  ZoneCount count() {
    return count;
  }

  /** Returns the plane with a bit set at each root. */
  long[] plane() {
    return plane;
  }

  /** Returns the number of <em>tail</em> cells: those that are neither on a loop nor an exit. */
  int tailCells() {
    return tailCells;
  }

  /** Returns the length of the loop through a root, or 0 for an exit. */
  int loopLength(int root) {
    int row = root / map.columns();
    int column = root % map.columns();
    Arrow arrow = map.arrow(row, column);
    int toRow = row + arrow.rowStep();
    int toColumn = column + arrow.columnStep();
    if (toRow < 0 || toRow == map.rows() || toColumn < 0 || toColumn == map.columns()) {
      return 0;
    }
    int step = map.step(root);
    if (map.step(root + step) == -step) {
      return 2;
    }
    return walker.walk(root).length();
  }
}
