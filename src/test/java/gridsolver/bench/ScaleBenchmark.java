package gridsolver.bench;

import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import gridsolver.zones.SampleMaps;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;

/**
 * How the safe-zones solver scales: what ten times the cells cost, and then maps of 25 million
 * cells, counted and located in a 400 MB heap and labelled in one of 1,500 MB.
 */
public final class ScaleBenchmark {
  private static final List<String> GROWTH_FAMILIES =
      List.of("random", "row-snake", "column-snake", "pairs", "rings", "maze");
  private static final int ROUNDS = 15;

  private record Shape(String family, int height, int width) {}

  private static final List<Shape> LARGEST =
      List.of(
          new Shape("random", 5000, 5000),
          new Shape("maze", 5000, 5000),
          new Shape("column-snake", 5000, 5000),
          new Shape("oblongs", 5000, 5000),
          new Shape("comb", 5000, 5000),
          new Shape("random", 1, 25_000_000),
          new Shape("exits", 1, 25_000_000),
          new Shape("exits", 25_000_000, 1),
          new Shape("random", 8_333_333, 3),
          new Shape("row-snake", 12_500_000, 2),
          new Shape("oblongs", 2, 12_500_000));

  private ScaleBenchmark() {}

  static void run() throws IOException, InterruptedException {
    GROWTH_FAMILIES.forEach(ScaleBenchmark::growth);
    fork("-Xmx400m", "locate");
    fork("-Xmx1500m", "label");
  }

  /** Where the JVMs that {@link #run} forks start. */
  public static void main(String[] run) {
    LARGEST.forEach(run[0].equals("label") ? ScaleBenchmark::label : ScaleBenchmark::locate);
  }

  private static void fork(String heap, String run) throws IOException, InterruptedException {
    String classPath = System.getProperty("java.class.path");
    String main = ScaleBenchmark.class.getName();
    System.out.printf(Locale.ROOT, "With %s:%n", heap);
    ProcessBuilder jvm =
        new ProcessBuilder(Benchmarks.JAVA, heap, "-XX:+UseSerialGC", "-cp", classPath, main, run);
    if (jvm.inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("The run failed with " + heap);
    }
  }

  private static void growth(String family) {
    ArrowMap small = build(new Shape(family, 1000, 1000));
    ArrowMap large = build(new Shape(family, 3162, 3162));
    System.out.printf(
        Locale.ROOT,
        "%-12s  count %4.1fx  locate %4.1fx%n",
        family,
        ratio(() -> SafeZones.count(small), () -> SafeZones.count(large)),
        ratio(() -> SafeZones.locate(small, 0, 1000), () -> SafeZones.locate(large, 0, 1000)));
  }

  /** The median over rounds that take turns, after as many rounds again to warm up. */
  private static double ratio(Supplier<?> small, Supplier<?> large) {
    double[] ratios = new double[ROUNDS];
    for (int round = 0; round < 2 * ROUNDS; round++) {
      double smallTotal = 0;
      for (int repeat = 0; repeat < 10; repeat++) {
        smallTotal += millis(small);
      }
      ratios[round % ROUNDS] = millis(large) / (smallTotal / 10);
    }
    Arrays.sort(ratios);
    return ratios[ROUNDS / 2];
  }

  private static void locate(Shape shape) {
    ArrowMap map = build(shape);
    int zones = SafeZones.count(map).zones();
    System.out.printf(
        Locale.ROOT,
        "%-12s %8d x %-8d %8d zones  count %4.0f ms  first page %4.0f ms  last page %4.0f ms%n",
        shape.family(),
        shape.height(),
        shape.width(),
        zones,
        millis(() -> SafeZones.count(map)),
        millis(() -> SafeZones.locate(map, 0, 1000)),
        millis(() -> SafeZones.locate(map, Math.max(zones - 1000, 0), 1000)));
  }

  private static void label(Shape shape) {
    ArrowMap map = build(shape);
    double millis = millis(() -> SafeZones.label(map));
    System.out.printf(
        Locale.ROOT,
        "%-12s %8d x %-8d label %4.0f ms%n",
        shape.family(),
        shape.height(),
        shape.width(),
        millis);
  }

  private static ArrowMap build(Shape shape) {
    SampleMaps.Rule rule =
        SampleMaps.rule(shape.family(), shape.height(), shape.width(), new Random(1));
    ArrowMap.Builder builder = ArrowMap.builder(shape.width());
    for (int row = 0; row < shape.height(); row++) {
      if (!builder.tryAddRow(SampleMaps.drawRow(row, shape.width(), rule))) {
        throw new IllegalStateException("Row " + row + " of " + shape + " was rejected");
      }
    }
    return builder.build();
  }

  private static double millis(Supplier<?> work) {
    long start = System.nanoTime();
    Objects.requireNonNull(work.get());
    return (System.nanoTime() - start) / 1e6;
  }
}
