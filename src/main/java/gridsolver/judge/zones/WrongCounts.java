package gridsolver.judge.zones;

import static gridsolver.zones.ArrowMap.MAX_CELLS;

import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.zones.StaleRoots.Compression;
import gridsolver.judge.zones.StaleRoots.Link;
import gridsolver.judge.zones.StaleRoots.Order;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Models of the named mistakes in counting zones. Each count takes {@link Maps#targets}. */
final class WrongCounts {
  /**
   * Without compression a union-find is quadratic, so its answer on a larger map is not computed.
   */
  private static final int MAX_CELLS_UNCOMPRESSED = 10_000;

  private WrongCounts() {}

  static List<MistakeModel<ArrowMap>> models() {
    List<MistakeModel<ArrowMap>> models = new ArrayList<>();
    models.add(model("zones.mistake.one-flag", MAX_CELLS, WrongCounts::allWalks));
    models.add(model("zones.mistake.closed-walks-only", MAX_CELLS, WrongCounts::closedWalks));
    models.add(model("zones.mistake.pairs-only", MAX_CELLS, WrongCounts::facingPairs));
    for (Link link : Link.values()) {
      for (Compression compression : Compression.values()) {
        boolean isSlow = compression == Compression.NONE;
        for (Order order : Order.values()) {
          // That one form counts the walks, exactly as one-flag does, and its advice fits.
          if (!(isSlow && link == Link.TARGET_UNDER_CELL && order == Order.ALONG_WALKS)) {
            models.add(
                model(
                    "zones.mistake.stale-roots",
                    isSlow ? MAX_CELLS_UNCOMPRESSED : MAX_CELLS,
                    targets -> StaleRoots.count(targets, link, compression, order)));
          }
        }
      }
    }
    return models;
  }

  private static MistakeModel<ArrowMap> model(
      String key, int maxCells, ToLongFunction<int[]> count) {
    return new MistakeModel<>(
        Mistake.of(key),
        map ->
            map.rows() * map.columns() > maxCells
                ? OptionalLong.empty()
                : OptionalLong.of(count.applyAsLong(Maps.targets(map))));
  }

  static long staleRoots(int[] targets) {
    return StaleRoots.count(targets, Link.TARGET_UNDER_CELL, Compression.FULL, Order.READING);
  }

  static long allWalks(int[] targets) {
    return walks(targets, false);
  }

  static long closedWalks(int[] targets) {
    return walks(targets, true);
  }

  private static long walks(int[] targets, boolean closedOnly) {
    boolean[] visited = new boolean[targets.length];
    long walks = 0;
    for (int start = 0; start < targets.length; start++) {
      if (!visited[start]) {
        int cell = start;
        for (; !visited[cell]; cell = targets[cell]) {
          visited[cell] = true;
        }
        walks += !closedOnly || cell == start ? 1 : 0;
      }
    }
    return walks;
  }

  static long facingPairs(int[] targets) {
    return IntStream.range(0, targets.length)
        .filter(cell -> cell < targets[cell] && targets[targets[cell]] == cell)
        .count();
  }
}
