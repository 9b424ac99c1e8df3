package gridsolver.zones;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Computes the loop lengths and sizes of one page of zones.
 *
 * <p>A zone consists of its loop or exit and the tail cells that lead there. The map's total of
 * tail cells is known, which saves two kinds of search. Once the zones so far hold every tail cell,
 * the other zones have none. And when the page holds every zone, one zone is deferred and gets the
 * tail cells that are left over: the first that turns out to be large, or else the last.
 */
final class ZonePageBuilder {
  /**
   * A zone is large if it has more than 1/64 of the cells. The search up to that size is wasted.
   */
  private static final int LARGE_ZONE_DIVISOR = 64;

  private static final int NONE = -1;

  private final ArrowMap map;
  private final ZoneRoots roots;
  private final Zone[] page;
  private @Nullable ZoneSizeCounter sizeCounter;
  private int remainingTailCells;
  private int deferredIndex = NONE;
  private int deferredRoot;

  private ZonePageBuilder(ArrowMap map, ZoneRoots roots, int size) {
    this.map = map;
    this.roots = roots;
    page = new Zone[size];
    remainingTailCells = roots.tailCells();
  }

  /** Returns up to {@code limit} zones from index {@code offset}. */
  static List<Zone> build(ArrowMap map, ZoneRoots roots, int offset, int limit) {
    int size = Math.min(limit, roots.count().zones() - offset);
    return size > 0 ? new ZonePageBuilder(map, roots, size).fillFrom(offset) : List.of();
  }

  private List<Zone> fillFrom(int offset) {
    int from = BitPlanes.select(roots.plane(), offset);
    for (int index = 0; index < page.length; index++) {
      from = measureNext(index, from) + 1;
    }
    if (deferredIndex != NONE) {
      int loopLength = roots.loopLength(deferredRoot);
      page[deferredIndex] = zone(deferredRoot, loopLength, remainingTailCells);
    }
    return Arrays.asList(page);
  }

  /** Measures the first zone whose root is at or after the cell {@code from}; returns that root. */
  private int measureNext(int index, int from) {
    int root = BitPlanes.nextSetBit(roots.plane(), from);
    int loopLength = roots.loopLength(root);
    int tailCells = 0;
    if (remainingTailCells > 0) {
      int limit = searchLimit(index);
      int cells = limit > 0 ? sizeCounter().size(root, limit) : 1;
      if (cells > limit) {
        deferredIndex = index;
        deferredRoot = root;
        return root;
      }
      tailCells = cells - Math.max(loopLength, 1);
    }
    remainingTailCells -= tailCells;
    page[index] = zone(root, loopLength, tailCells);
    return root;
  }

  /** Returns the size above which the zone at this index is deferred. */
  private int searchLimit(int index) {
    if (page.length < roots.count().zones() || deferredIndex != NONE) {
      return map.cells();
    }
    return index == page.length - 1 ? 0 : map.cells() / LARGE_ZONE_DIVISOR;
  }

  private ZoneSizeCounter sizeCounter() {
    if (sizeCounter == null) {
      sizeCounter = new ZoneSizeCounter(map, roots.plane());
    }
    return sizeCounter;
  }

  private Zone zone(int root, int loopLength, int tailCells) {
    int cells = Math.max(loopLength, 1) + tailCells;
    return new Zone(root / map.columns(), root % map.columns(), loopLength, cells);
  }
}
