package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.MockStack.BUCKET;
import static gridsolver.lambda.jobs.MockStack.INPUT;
import static gridsolver.lambda.jobs.MockStack.RESULT;
import static gridsolver.lambda.jobs.MockStack.file;
import static gridsolver.lambda.jobs.MockStack.onePass;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that outlast one run. */
class LongJobTest {
  private static final String LARGE_LINE =
      "{\"id\":\"" + "x".repeat(6 << 20) + "\",\"grid\":[[2]]}\n";

  @AutoClose private final MockStack stack = new MockStack();

  @Test
  void givesTheBytesAndMetadataOfOneRun() throws IOException {
    JsonNode reply = stack.upload(file(100, 0));
    assertThat(reply.at("/jobs/0")).isEqualTo(parse("{'output':'" + BUCKET + RESULT + "'}"));
    assertThat(stack.s3.keys()).doesNotContain(RESULT);

    stack.finish();

    stack.assertSolved(file(100, 0));
    assertThat(stack.steps).as("four parts, each resumed").hasSizeGreaterThan(2 + 2 * 4);
    assertThat(stack.metrics()).singleElement().matches(line -> line.get("Failed").asInt() == 1);
    assertThat(stack.problems).singleElement().asString().contains(INPUT, "1 of its 100 cases");
    Map<String, String> headers = stack.s3.headers(RESULT);
    stack.minutesPerRun = 1_000;
    assertThat(stack.notifyOfUpload().at("/jobs/0/solved").asInt()).isEqualTo(99);
    assertThat(stack.s3.headers(RESULT)).isNotSameAs(headers).isEqualTo(headers);
    assertThat(stack.states.statuses()).as("one run needs none").containsExactly("SUCCEEDED");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, ''", "UTF-8, \uFEFF", "UTF-16LE, \uFEFF", "UTF-16BE, \uFEFF"})
  void numbersLinesAsOnePassDoes(String charset, String mark) throws IOException {
    // In UTF-16 these ids hold the bytes of line breaks.
    List<String> lines =
        List.of(
            "[[2,2]]",
            "",
            " ",
            "{\"grid\":",
            "{\"id\":\"上\u0A0D\u0D00\",\"grid\":[[3]]}",
            "\uFEFF\uFEFF[[4]]");
    List<String> breaks = List.of("\n", "\r\n", "\r");
    Random random = new Random(charset.hashCode());
    StringBuilder text = new StringBuilder(mark + "[[2]]");
    for (int count = 0; count < 120; count++) {
      text.append(breaks.get(random.nextInt(3))).append(lines.get(random.nextInt(lines.size())));
    }
    byte[] file = text.toString().getBytes(Charset.forName(charset));
    stack.s3.put(INPUT, file);

    stack.notifyOfUpload();
    stack.finish();

    assertThat(stack.steps).contains("solve");
    assertThat(stack.s3.text(RESULT)).isEqualTo(onePass(file));
  }

  @Test
  void takesMoreRunsOnlyIfTheCallAsks() throws IOException {
    stack.s3.put(INPUT, "[[2,2,2,2]]\n".repeat(40));

    assertThat(stack.callWith(Map.of("maxMoves", 1)).get("failed").asInt()).isPositive();
    assertThat(stack.states.statuses()).isEmpty();

    assertThat(stack.callWith(Map.of("maxMoves", 1, "echo", true, "whole", true)).fieldNames())
        .toIterable()
        .containsExactly("output");
    stack.finish();
    assertThat(lines(stack.s3.text(RESULT)))
        .hasSize(40)
        .allMatch(result -> result.get("answer").asInt() == 4 && result.has("grid"));
  }

  @Test
  void storesNothingOfAWholeCallThatItCannotFinish() {
    stack.s3.put(INPUT, file(3, 0));
    Object event = Map.of("input", BUCKET + INPUT, "output", BUCKET + RESULT, "whole", true);

    assertThatThrownBy(() -> new TestFunction("2048").invoke(event, Duration.ZERO))
        .hasMessageStartingWith("out-of-time: ")
        .hasMessageContaining("Jobs=ENABLED");
    assertThat(stack.s3.keys()).containsExactly(INPUT);
  }

  @Test
  void joinsLargeAndSmallPiecesOverSeveralRuns() throws IOException {
    String file = LARGE_LINE + file(12, 0) + LARGE_LINE + LARGE_LINE + file(3, 0);
    stack.upload(file);

    stack.finish((step, event) -> stack.minutesPerRun = step.equals("join") ? 0 : 25);

    stack.assertSolved(file);
    assertThat(stack.steps).endsWith("join", "join");
    assertThat(stack.s3.openUploads()).isZero();
  }

  @Test
  void givesUpOnAJoinThatKeepsFailingInItsSecondRun() {
    stack.upload(LARGE_LINE + file(12, 0) + LARGE_LINE);

    stack.finish(
        (step, event) -> {
          stack.minutesPerRun = step.equals("join") ? 0 : 25;
          stack.s3.interruptions().clear();
          if (step.equals("join") && stack.s3.openUploads() > 0) {
            stack.s3.interruptions().rejectEvery("PUT", 403, "AccessDenied");
          }
          assertThat(Collections.frequency(stack.steps, "join")).isLessThan(4);
        });

    assertThat(stack.states.statuses()).containsExactly("FAILED");
    assertThat(stack.s3.keys()).containsExactly(INPUT);
    assertThat(stack.s3.openUploads()).isZero();
  }

  @Test
  void rejectsAFileThatTurnsOutToHoldNoCases() {
    stack.s3.put(INPUT, new byte[0]);
    stack.notifyOfUpload();
    String refusal = stack.s3.text(RESULT);
    byte[] blank = new byte[(int) JobSolver.MAX_LINES_BYTES + 1];
    for (int index = 0; index < blank.length; index++) {
      blank[index] = (byte) (index % 100_000 == 0 ? '\n' : ' ');
    }
    stack.s3.put(INPUT, blank);
    stack.s3.delete(RESULT);

    stack.notifyOfUpload();
    stack.finish();

    assertThat(stack.s3.text(RESULT)).contains("no cases").isEqualTo(refusal);
    assertThat(stack.s3.keys()).containsExactly(INPUT, RESULT);
  }

  @ParameterizedTest
  @CsvSource({"'[[2]]', 10737418241, too-large", "'\u001F\u008B..', 10737418240, gzip"})
  void rejectsALargeFileWithNoExecution(String start, long size, String cause) {
    stack.s3.interruptions().cutEveryDownload(start, size);

    stack.notifyOfUpload();

    assertThat(stack.s3.text(RESULT)).contains(cause);
    assertThat(stack.states.statuses()).isEmpty();
  }
}
