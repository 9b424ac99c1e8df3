package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.ReplyLimit;
import gridsolver.api.RequestLimits;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.lambda.TestFunction;
import gridsolver.template.Template;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The time and size of one run, in a function with no state machine. */
class JobLimitsTest {
  @AutoClose private final FakeS3 s3 = new FakeS3();
  private final TestFunction function = new TestFunction("2048");

  @Test
  void keepsWhatWasSolvedAndMarksTheRestWhileThereIsStillTimeToUpload() {
    s3.put("inbox/2048/a.jsonl", "{\"id\":7,\"grid\":[[2,2]]}\n".repeat(200));
    // A minute passes at each reading, until 95 of the function's 100 have gone.
    AtomicLong readings = new AtomicLong();
    LongSupplier clock = () -> MINUTES.toNanos(Math.min(readings.getAndIncrement(), 95));

    new JobService<>(
            Game2048Puzzle.INSTANCE,
            Map.of(),
            new PrintStream(OutputStream.nullOutputStream(), true, UTF_8))
        .runQueue(
            queueEvent(notification("inbox/2048/a.jsonl")),
            new JobService.Call(
                "id",
                RequestLimits.of(Duration.ofMinutes(100), ReplyLimit.LAMBDA, clock),
                problem -> {}));

    List<JsonNode> results = lines(s3.text("results/2048/a.jsonl"));
    assertThat(results).hasSize(200).allMatch(result -> result.get("id").asInt() == 7);
    assertThat(results.get(0).get("optimal").asBoolean()).isTrue();
    assertThat(results.get(199).at("/error/code").asText()).isEqualTo("out-of-time");
    assertThat(results.get(199).at("/error/detail").asText()).contains("\"whole\": true");
  }

  @ParameterizedTest
  @CsvSource({"a.txt, 67108865", "a.jsonl, 268435457"})
  void rejectsALargeObjectWithoutReadingIt(String name, long size) throws IOException {
    s3.interruptions().cutEveryDownload("[[2]]", size);

    function.invoke(queueEvent(notification("inbox/2048/" + name)));

    JsonNode problem = parse(s3.text("results/2048/" + name));
    assertThat(problem.get("code").asText()).isEqualTo("too-large");
    assertThat(problem.get("detail").asText())
        .contains(size + " bytes")
        .containsIgnoringCase("split");
  }

  @Test
  void fitsTheLargestJobInTheTemplatesDisk() {
    long disk = Template.load().at("/Globals/Function/EphemeralStorage/Size").asLong() << 20;

    assertThat(
            Math.max(JobSolver.MAX_LINES_BYTES, StepHandler.MAX_READ_BYTES)
                + JobSolver.MAX_RESULTS_BYTES
                + ReplyLimit.FILE.bytes())
        .isLessThan(disk);
  }
}
