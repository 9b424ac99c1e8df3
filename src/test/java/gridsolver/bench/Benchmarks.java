package gridsolver.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.Main;

/** Runs the benchmarks named in {@code mvn verify -Dbench="NAME..."}, or for {@code all} each. */
public final class Benchmarks {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
  static final String JAR = System.getProperty("gridsolver.jar");

  private static final List<String> ALL =
      List.of(
          "2048", "depth", "zones", "scale", "request", "cold", "command", "limits", "load", "job");

  private Benchmarks() {}

  public static void main(String[] names) throws Exception {
    for (String name : List.of(names).contains("all") ? ALL : List.of(names)) {
      switch (name) {
        case "2048" -> runJmh(Game2048Benchmark.class);
        case "depth" -> DepthBenchmark.run();
        case "zones" -> runJmh(SafeZonesBenchmark.class);
        case "scale" -> ScaleBenchmark.run();
        case "request" -> runJmh(InvocationBenchmark.class);
        case "cold" -> ColdStartBenchmark.run();
        case "command" -> CommandBenchmark.run();
        case "limits" -> LimitsBenchmark.run();
        case "load" -> LoadBenchmark.run();
        case "job" -> JobBenchmark.run();
        default -> throw new IllegalArgumentException(name + " is not all, nor one of " + ALL);
      }
    }
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static void runJmh(Class<?> benchmark) throws Exception {
    Main.main(new String[] {benchmark.getName(), "-prof", "gc", "-foe", "true"});
  }
}
