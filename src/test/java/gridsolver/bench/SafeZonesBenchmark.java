package gridsolver.bench;

import gridsolver.generate.JudgeText;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.SampleMaps;
import gridsolver.zones.ZoneCount;
import gridsolver.zones.ZonePage;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The solver beside plain union-find, at the judge's largest size. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class SafeZonesBenchmark {
  private static final int SIDE = 1000;

  @Param({"random", "row-snake", "column-snake", "pairs", "rings", "maze"})
  public String family;

  private char[][] letters;
  private ArrowMap map;
  private SolveRequest request;

  @Setup
  public void drawMap() {
    List<String> rows = SampleMaps.make(family, SIDE, SIDE, 1);
    letters = rows.stream().map(String::toCharArray).toArray(char[][]::new);
    map = ArrowMap.of(rows);
    request = new SolveRequest("safe-zones", JudgeText.of(map), "limit", "0");
    if (count().zones() != unionFind()) {
      throw new IllegalStateException("The solver and union-find disagree on " + family);
    }
  }

  @Benchmark
  public byte[] readAndCount() {
    return request.answer();
  }

  @Benchmark
  public ZoneCount count() {
    return SafeZones.count(map);
  }

  @Benchmark
  public ZonePage locate() {
    return SafeZones.locate(map, 0, 1000);
  }

  /** The usual accepted solution, with path halving. It only counts. */
  @Benchmark
  public int unionFind() {
    int[] parents = new int[SIDE * SIDE];
    for (int cell = 0; cell < parents.length; cell++) {
      parents[cell] = cell;
    }
    int groups = parents.length;
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        char arrow = letters[row][column];
        int toRow = row + (arrow == 'D' ? 1 : arrow == 'U' ? -1 : 0);
        int toColumn = column + (arrow == 'R' ? 1 : arrow == 'L' ? -1 : 0);
        if (toRow >= 0 && toRow < SIDE && toColumn >= 0 && toColumn < SIDE) {
          int from = root(parents, row * SIDE + column);
          int to = root(parents, toRow * SIDE + toColumn);
          if (from != to) {
            parents[Math.max(from, to)] = Math.min(from, to);
            groups--;
          }
        }
      }
    }
    return groups;
  }

  private static int root(int[] parents, int cell) {
    int root = cell;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }
}
