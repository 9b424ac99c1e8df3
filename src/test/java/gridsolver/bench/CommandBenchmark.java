package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Times {@code solve} from its launch to its exit, on one board and on JSON Lines: the jar, in turn
 * with the release archive if {@code -Pdist} has built it.
 */
final class CommandBenchmark {
  private static final Path GC_LOG = Path.of("target/bench/gc.log");
  private static final Pattern HEAP_AFTER = Pattern.compile("->(\\d+)M");
  private static final List<String> JAR =
      List.of(Benchmarks.JAVA, "-Xlog:gc:file=" + GC_LOG + "::filecount=0", "-jar", Benchmarks.JAR);
  private static final Path DOWNLOAD =
      Path.of(Benchmarks.JAR).resolveSibling("dist/bin/gridsolver");

  private CommandBenchmark() {}

  static void run() throws Exception {
    Path cases = Files.createTempFile("gridsolver", ".jsonl");
    Path sample = Files.writeString(Files.createTempFile("gridsolver", ".txt"), "2\n2 2\n0 4\n");
    try {
      race("One board", 11, 1, sample);
      for (int count : new int[] {40_000, 400_000}) {
        String generate = "generate 2048 --family dense --size 20 --seed bench --count " + count;
        Process generator =
            command(JAR, generate.split(" ", -1)).redirectOutput(cases.toFile()).start();
        assertThat(generator.waitFor()).isZero();
        race(count + " boards", count > 40_000 ? 1 : 3, count, cases);
      }
    } finally {
      Files.delete(cases);
      Files.delete(sample);
    }
  }

  private static void race(String name, int runs, int results, Path file) throws Exception {
    double[] jar = new double[runs];
    double[] download = new double[runs];
    for (int run = 0; run < runs; run++) {
      jar[run] = time(JAR, results, file);
      download[run] =
          Files.exists(DOWNLOAD) ? time(List.of(DOWNLOAD.toString()), results, file) : Double.NaN;
    }
    int heap =
        HEAP_AFTER
            .matcher(Files.readString(GC_LOG))
            .results()
            .mapToInt(after -> Integer.parseInt(after.group(1)))
            .max()
            .orElse(0);
    System.out.printf(
        Locale.ROOT,
        "%-14s download %6.0f ms, jar %6.0f ms and at most %d MB after a collection%n",
        name,
        Benchmarks.median(download),
        Benchmarks.median(jar),
        heap);
  }

  private static double time(List<String> launcher, int results, Path file) throws Exception {
    long started = System.nanoTime();
    Process solver = command(launcher, "solve", "2048", file.toString()).start();
    try (BufferedReader output = solver.inputReader(UTF_8)) {
      assertThat(output.lines().filter(line -> !line.contains("error")).count()).isEqualTo(results);
    }
    assertThat(solver.waitFor()).isZero();
    return (System.nanoTime() - started) / 1e6;
  }

  private static ProcessBuilder command(List<String> launcher, String... arguments) {
    List<String> words = new ArrayList<>(launcher);
    words.addAll(List.of(arguments));
    return new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
  }
}
