package gridsolver.zones;

import java.util.List;

/**
 * Counts, locates and labels a map's safe zones: one for each loop, and one for each exit, a cell
 * whose arrow leaves the map.
 *
 * <p>Each method takes time in proportion to the map's cells at most, uses no recursion, and keeps
 * nothing between calls. All are safe to call from many threads at once.
 */
public final class SafeZones {
  private SafeZones() {}

  /** Returns the fewest cells to mark so that every walker meets a marked one. */
  public static ZoneCount count(ArrowMap map) {
    ShortLoopScanner shortLoops = new ShortLoopScanner(map);
    SegmentGraph graph = RowSweep.run(map, shortLoops.roots(), SegmentGraph.forCounting());
    return shortLoops.countWith(graph.loops());
  }

  /**
   * Returns the count, and up to {@code limit} zones from index {@code offset} of the full list,
   * which is in reading order. Only those zones are measured.
   *
   * @throws IllegalArgumentException if {@code offset} or {@code limit} is negative
   */
  public static ZonePage locate(ArrowMap map, int offset, int limit) {
    if (offset < 0 || limit < 0) {
      throw new IllegalArgumentException(
          "The offset and the limit must be 0 or more, not " + offset + " and " + limit);
    }
    if (limit == 0) {
      return new ZonePage(count(map), List.of());
    }
    ZoneRoots roots = new ZoneRoots(map);
    return new ZonePage(roots.count(), ZonePageBuilder.build(map, roots, offset, limit));
  }

  /** Returns the zone that each cell's walker reaches. The result takes four bytes a cell. */
  public static ZoneLabels label(ArrowMap map) {
    return new ZoneLabels(map, new ZoneRoots(map));
  }
}
