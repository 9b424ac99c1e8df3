package gridsolver.bench;

import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.lambda.TestFunction;
import gridsolver.lambda.jobs.Boards;
import gridsolver.lambda.jobs.FakeS3;
import gridsolver.lambda.jobs.FakeStates;
import gridsolver.lambda.jobs.FunctionProcess;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Times an upload of dense 20 x 20 boards that one run finishes, and one of ten times the size, 1
 * GiB, that goes through a long job's steps. The function has a JVM of its own with a 256 MB heap,
 * and takes one step at a time. S3 and Step Functions are mocks on loopback.
 */
public final class JobBenchmark {
  private static final String INPUT = "inbox/2048/boards.jsonl";
  private static final int BOARDS_IN_A_GIBIBYTE = 800_000;
  private static final int CHECKS = 1_000;

  private record Figures(double splitAndJoinShare, int heapMb) {}

  private JobBenchmark() {}

  static void run() throws Exception {
    Figures small = measure(BOARDS_IN_A_GIBIBYTE / 10);
    Figures large = measure(BOARDS_IN_A_GIBIBYTE);
    assertThat(large.splitAndJoinShare()).as("splitting and joining").isPositive().isLessThan(0.1);
    assertThat(large.heapMb()).as("heap at ten times the size").isLessThan(2 * small.heapMb());
  }

  /** The function's JVM. Its last line has the seconds that it spent in each kind of step. */
  public static void main(String[] none) {
    TestFunction function = new TestFunction("2048");
    Map<String, Double> seconds = new LinkedHashMap<>();
    FakeStates.Queue timed =
        (step, event) -> {
          long started = System.nanoTime();
          function.invoke(event);
          seconds.merge(step, (System.nanoTime() - started) / 1e9, Double::sum);
        };
    try (FakeStates states = new FakeStates()) {
      timed.deliver("upload", queueEvent(notification(INPUT)));
      states.run(timed);
    }
    System.out.println(TestFunction.tree(seconds));
  }

  private static Figures measure(int boards) throws Exception {
    Path gcLog = Files.createTempFile("gc", ".log");
    try (FakeS3 s3 = new FakeS3()) {
      long bytes = upload(boards, s3);
      ProcessBuilder function =
          FunctionProcess.loopback(
              new ProcessBuilder(
                  Benchmarks.JAVA,
                  "-Xmx256m",
                  "-XX:+UseSerialGC",
                  "-Xlog:gc:file=" + gcLog,
                  "-cp",
                  System.getProperty("java.class.path"),
                  JobBenchmark.class.getName()),
              s3.endpoint());
      function.environment().putAll(FakeStates.environment(2));

      Process process = function.redirectError(ProcessBuilder.Redirect.INHERIT).start();
      JsonNode steps = parse(new String(process.getInputStream().readAllBytes(), UTF_8));
      assertThat(process.waitFor()).isZero();

      check(s3.text("results/2048/boards.jsonl").lines().toList(), boards);
      assertThat(s3.keys()).hasSize(2);
      double total = steps.valueStream().mapToDouble(JsonNode::asDouble).sum();
      double splitAndJoin = steps.path("split").asDouble() + steps.path("join").asDouble();
      Figures figures = new Figures(splitAndJoin / total, mostHeapKept(gcLog));
      System.out.printf(
          "%d boards, %d MiB: %.1f s %s, %.1f%% to split and join, at most %d MB of heap after a collection%n",
          boards, bytes >> 20, total, steps, 100 * figures.splitAndJoinShare(), figures.heapMb());
      return figures;
    } finally {
      Files.delete(gcLog);
    }
  }

  private static long upload(int boards, FakeS3 s3) throws IOException {
    Path path = Files.createTempFile("boards", ".jsonl");
    try (FileChannel file = FileChannel.open(path, READ, WRITE, DELETE_ON_CLOSE)) {
      for (int id = 0; id < boards; id++) {
        file.write(UTF_8.encode(Boards.denseLine(id)));
      }
      s3.put(INPUT, file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()));
      return file.size();
    }
  }

  private static void check(List<String> results, int boards) {
    assertThat(results.size()).isEqualTo(boards);
    for (int id = 0; id < boards; id++) {
      JsonNode result = parse(results.get(id));
      assertThat(result.get("id").asInt()).isEqualTo(id);
      assertThat(result.path("optimal").asBoolean()).isTrue();
      if (id % (boards / CHECKS) == 0) {
        assertThat(result.get("answer").asLong())
            .isEqualTo(Solver.solve(Board.of(Boards.dense(id)), 5).answer());
      }
    }
  }

  private static int mostHeapKept(Path gcLog) throws IOException {
    return Pattern.compile("->(\\d+)M")
        .matcher(Files.readString(gcLog))
        .results()
        .mapToInt(match -> Integer.parseInt(match.group(1)))
        .max()
        .orElse(0);
  }
}
