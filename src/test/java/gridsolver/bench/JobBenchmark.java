package gridsolver.bench;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.lambda.jobs.Boards;
import gridsolver.lambda.jobs.FakeS3;
import gridsolver.lambda.jobs.FunctionProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Times one job on a JSON Lines file of dense 20 x 20 boards, from the launch of a JVM with a 256
 * MB heap until the result is stored in an S3 stand-in on loopback.
 */
final class JobBenchmark {
  private static final int BOARDS = 100_000;
  private static final int CHECK_EVERY = 100;

  private JobBenchmark() {}

  static void run() throws Exception {
    Path gcLog = Files.createTempFile("gc", ".log");
    try (FakeS3 s3 = new FakeS3()) {
      String input = Boards.denseLines(BOARDS);
      s3.put("inbox/2048/boards.jsonl", input);
      ProcessBuilder function =
          FunctionProcess.builder("2048", s3.endpoint(), "-Xmx256m", "-Xlog:gc:file=" + gcLog);

      long started = System.nanoTime();
      Process process =
          FunctionProcess.start(
              function.redirectError(ProcessBuilder.Redirect.INHERIT),
              queueEvent(notification("inbox/2048/boards.jsonl")));
      assertThat(process.waitFor()).isZero();
      double seconds = (System.nanoTime() - started) / 1e9;

      String results = s3.text("results/2048/boards.jsonl");
      check(lines(results));
      System.out.printf(
          "%d boards, %.1f MB in, %.1f MB out: %.1f s, %.0f boards/s, at most %d MB of heap after a collection%n",
          BOARDS,
          input.length() / 1e6,
          results.length() / 1e6,
          seconds,
          BOARDS / seconds,
          mostHeapKept(gcLog));
    } finally {
      Files.delete(gcLog);
    }
  }

  private static void check(List<JsonNode> results) {
    assertThat(results).hasSize(BOARDS).allMatch(result -> result.path("optimal").asBoolean());
    for (int id = 0; id < BOARDS; id += CHECK_EVERY) {
      assertThat(results.get(id).get("answer").asLong())
          .isEqualTo(Solver.solve(Board.of(Boards.dense(id)), 5).answer());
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
