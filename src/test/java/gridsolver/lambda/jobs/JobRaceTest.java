package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Repeated events, overlapping runs and broken transfers. */
class JobRaceTest {
  private static final String INPUT = "inbox/2048/a";
  private static final String RESULT = "results/2048/a";
  private static final Map<String, String> DIRECT =
      Map.of(
          "input", "s3://" + FakeS3.BUCKET + "/" + INPUT,
          "output", "s3://" + FakeS3.BUCKET + "/" + RESULT);

  @AutoClose private final FakeS3 s3 = new FakeS3();
  private final TestFunction function = new TestFunction("2048");

  private JsonNode deliver() throws IOException {
    return function.invoke(queueEvent(notification(INPUT)));
  }

  private void uploadAndDeliver(long answer) throws IOException {
    s3.put(INPUT, Boards.reaching(answer));
    deliver();
  }

  private int storedAnswer() throws IOException {
    return parse(s3.text(RESULT)).get("answer").asInt();
  }

  /** Runs the action between the next run's download and its look at the input. */
  private void whileSolving(Interruptions.Action action) {
    s3.interruptions().beforeNext("GET", () -> s3.interruptions().beforeNext("HEAD", action));
  }

  @Test
  void leavesAReplacedInputToItsOwnMessage() throws IOException {
    whileSolving(() -> uploadAndDeliver(64));

    uploadAndDeliver(4);

    assertThat(storedAnswer()).isEqualTo(64);
    assertThat(s3.requests()).containsOnlyOnce("PUT " + RESULT);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void neverShowsAnOlderResultAfterANewerOne(boolean hasAResultAlready) throws IOException {
    if (hasAResultAlready) {
      uploadAndDeliver(8);
    }
    List<Integer> shown = new ArrayList<>();
    s3.interruptions()
        .beforeNext(
            "PUT",
            () -> {
              uploadAndDeliver(64);
              s3.interruptions().beforeEvery("HEAD", () -> shown.add(storedAnswer()));
            });

    uploadAndDeliver(4);

    assertThat(shown).containsOnly(64);
    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void fixesALateWriteThatTheETagLetThrough() throws IOException {
    uploadAndDeliver(64);
    s3.interruptions().beforeNext("PUT", () -> uploadAndDeliver(64));

    uploadAndDeliver(4);

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void writesOverAnOlderRunThatGotInFirst() throws IOException {
    s3.interruptions().beforeNext("PUT", () -> s3.put(RESULT, "{\"answer\":4}"));

    uploadAndDeliver(64);

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void writesAgainIfTheOldResultIsDeleted() throws IOException {
    uploadAndDeliver(4);
    s3.interruptions().beforeNext("PUT", () -> s3.delete(RESULT));

    uploadAndDeliver(64);

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void keepsTheResultOfANewerUploadThatIsSinceDeleted() throws IOException {
    whileSolving(
        () -> {
          uploadAndDeliver(64);
          s3.delete(INPUT);
        });

    uploadAndDeliver(4);

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void startsADirectJobAgainWhenItsInputIsReplaced() throws IOException {
    s3.put(INPUT, Boards.reaching(4));
    whileSolving(() -> s3.put(INPUT, Boards.reaching(64)));

    function.invoke(DIRECT);

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @Test
  void leavesASecondRoundWithoutTimeToARetry() {
    s3.put(INPUT, Boards.reaching(4));
    whileSolving(() -> s3.put(INPUT, "{\"cases\":[{\"grid\":[[2,2]]}]}"));

    assertThatThrownBy(() -> function.invoke(DIRECT, Duration.ZERO))
        .hasMessageContaining("try again");
    assertThat(s3.keys()).doesNotContain(RESULT);
  }

  @Test
  void givesUpOnAnInputThatNeverHoldsStill() {
    AtomicLong answer = new AtomicLong(4);
    s3.interruptions()
        .beforeEvery(
            "HEAD", () -> s3.put(INPUT, Boards.reaching(answer.updateAndGet(last -> 2 * last))));

    assertThatThrownBy(() -> function.invoke(DIRECT))
        .hasMessageStartingWith("internal: The input or the output changed");
  }

  @Test
  void keepsProvenResultsWhenARepeatHasLessTime() throws IOException {
    s3.put(INPUT, "{\"cases\":[{\"grid\":[[2,2]]},{\"grid\":[[4,4]]}]}");
    assertThat(function.invoke(DIRECT, Duration.ZERO).get("failed").asInt()).isEqualTo(2);
    JsonNode complete = function.invoke(DIRECT);
    String proven = s3.text(RESULT);

    JsonNode repeated = function.invoke(DIRECT, Duration.ZERO);

    assertThat(complete.get("solved").asInt()).isEqualTo(2);
    assertThat(repeated).isEqualTo(complete);
    assertThat(s3.text(RESULT)).isEqualTo(proven);
    assertThat(function.log()).as("metrics of the repeat").doesNotContain("_aws");
  }

  @Test
  void replacesAProvenResultOfAnotherInputEvenWithoutTime() throws IOException {
    s3.put(INPUT, Boards.reaching(4));
    function.invoke(DIRECT);
    s3.put(INPUT, "{\"cases\":[{\"grid\":[[2,2]]}]}");

    function.invoke(DIRECT, Duration.ZERO);

    assertThat(s3.text(RESULT)).contains("out-of-time");
  }

  @Test
  void leavesTheSameBytesAfterADuplicateMessage() {
    String event = queueEvent(notification(INPUT + ".jsonl"));
    s3.put(INPUT + ".jsonl", Boards.denseLines(20));
    function.invoke(event);
    String first = s3.text(RESULT + ".jsonl");

    function.invoke(event);
    function.invoke(event, Duration.ZERO);

    assertThat(TestFunction.lines(first))
        .hasSize(20)
        .allMatch(result -> result.get("optimal").asBoolean());
    assertThat(s3.text(RESULT + ".jsonl")).isEqualTo(first);
  }

  @Test
  void keepsTheNewestUploadsResultWhenAnOlderMessageComesLast() throws IOException {
    s3.put(INPUT, Boards.reaching(4));
    uploadAndDeliver(64);

    deliver();

    assertThat(storedAnswer()).isEqualTo(64);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GET", "PUT"})
  void succeedsOnARetryAfterS3FailsMidJob(String method) throws IOException {
    s3.interruptions().rejectEvery(method, 500, "InternalError");
    assertThatThrownBy(() -> uploadAndDeliver(16)).hasMessageStartingWith("internal: ");
    assertThat(s3.keys()).containsExactly(INPUT);
    s3.interruptions().clear();

    deliver();

    assertThat(storedAnswer()).isEqualTo(16);
  }

  @Test
  void doesNotSolveHalfADownload() {
    s3.interruptions().cutEveryDownload("1\n2", "1\n256\n".length());

    assertThatThrownBy(this::deliver)
        .hasMessageStartingWith("internal: Could not read")
        .hasMessageEndingWith("safe to try again.");
    assertThat(s3.keys()).isEmpty();
  }

  @Test
  void sendsTheWholeResultAgainAfterABrokenUpload() throws IOException {
    s3.interruptions().cutNextUpload(() -> {});

    uploadAndDeliver(64);

    assertThat(storedAnswer()).isEqualTo(64);
  }
}
