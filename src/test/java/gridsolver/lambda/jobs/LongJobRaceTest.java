package gridsolver.lambda.jobs;

import static gridsolver.lambda.jobs.MockStack.INPUT;
import static gridsolver.lambda.jobs.MockStack.RESULT;
import static gridsolver.lambda.jobs.MockStack.file;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Repeated events, killed runs, overwritten inputs and failures, at each point of a long job. */
class LongJobRaceTest {
  private static final String OLDER = file(30, 0);
  private static final String NEWER = file(30, 1);

  @AutoClose private final MockStack stack = new MockStack();

  @Test
  void sharesAnExecutionBetweenRepeatsOfAnEvent() throws IOException {
    stack.upload(OLDER);

    stack.finish((step, event) -> stack.notifyOfUpload());
    JsonNode repeated = stack.notifyOfUpload();

    stack.assertSolved(OLDER);
    assertThat(repeated.at("/jobs/0/solved").asInt()).isEqualTo(29);
    assertThat(stack.states.statuses()).containsExactly("SUCCEEDED");
  }

  @Test
  void solvesTheSameFileAgainIfItsResultIsDeleted() throws IOException {
    stack.upload(OLDER);
    stack.finish();
    stack.s3.delete(RESULT);

    stack.upload(OLDER);
    stack.finish();

    stack.assertSolved(OLDER);
  }

  @Test
  void countsOnePieceWhenARepeatedStepStopsAtAnotherLine() throws IOException {
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (step.equals("solve")) {
            stack.s3.interruptions().beforeNext("PUT", () -> deliverWith(11, event));
          }
        });

    stack.assertSolved(OLDER);
  }

  private void deliverWith(int minutes, String event) {
    int usual = stack.minutesPerRun;
    stack.minutesPerRun = minutes;
    stack.deliver(event);
    stack.minutesPerRun = usual;
    stack.states.loseAnswers();
  }

  @Test
  void leavesNothingAfterStepsThatComeAgainTooLate() throws IOException {
    List<String> events = new ArrayList<>();
    stack.upload(OLDER);
    stack.finish((step, event) -> events.add(event));

    events.forEach(stack::deliver);

    stack.assertSolved(OLDER);
    assertThat(stack.states.statuses()).containsExactly("SUCCEEDED");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 11, 13, 14, 15, 16, 17, 18, 19, 20})
  void outlivesAKillInEveryStep(int requests) throws IOException {
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          stack.s3.interruptions().rejectAfter(requests);
          stack.deliver(event);
          stack.states.loseAnswers();
          stack.s3.interruptions().clear();
        });

    stack.assertSolved(OLDER);
    assertThat(stack.states.statuses()).containsExactly("SUCCEEDED");
  }

  @ParameterizedTest
  @CsvSource({
    "split, true",
    "solve, true",
    "join, true",
    "split, false",
    "solve, false",
    "join, false"
  })
  void endsWithTheNewestInputsResult(String when, boolean isUpload) throws IOException {
    stack.s3.put(INPUT, OLDER);
    JsonNode first = isUpload ? stack.notifyOfUpload() : stack.callWith(Map.of("whole", true));
    assertThat(first.findValue("solved")).isNull();

    stack.finish(
        (step, event) -> {
          assertThat(stack.s3.keys()).doesNotContain(RESULT);
          if (step.equals(when) && !stack.s3.text(INPUT).equals(NEWER)) {
            stack.s3.put(INPUT, NEWER);
            if (isUpload) {
              stack.notifyOfUpload();
            }
          }
        });

    stack.assertSolved(NEWER);
    assertThat(stack.states.statuses()).containsExactly("SUCCEEDED", "SUCCEEDED");
  }

  @Test
  void solvesAnInputThatWasReplacedAndPutBack() throws IOException {
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (stack.steps.size() == 2) {
            stack.upload("[[2]]");
          } else if (stack.steps.size() == 3) {
            stack.upload(OLDER);
          }
        });

    stack.assertSolved(OLDER);
  }

  @Test
  void fixesALateJoinThatTheETagLetThrough() throws IOException {
    stack.upload("[[2]]");
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (step.equals("join")) {
            // The first POST begins the multipart upload, and the second completes it.
            Interruptions s3 = stack.s3.interruptions();
            s3.beforeNext("POST", () -> s3.beforeNext("POST", () -> stack.upload("[[2]]")));
          }
        });

    stack.assertSolved("[[2]]");
  }

  @Test
  void startsANewUploadAfterAConflictOnCompletingOne() throws IOException {
    List<Integer> openUploads = new ArrayList<>();
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (step.equals("join")) {
            openUploads.add(stack.s3.openUploads());
            Interruptions s3 = stack.s3.interruptions();
            if (openUploads.size() == 1) {
              s3.beforeNext("POST", () -> s3.rejectNext("POST", 409, "ConditionalRequestConflict"));
            }
          }
        });

    assertThat(openUploads).as("uploads left for each try of the join").containsExactly(0, 0);
    stack.assertSolved(OLDER);
  }

  @Test
  void clearsAwayAJobWhoseUploadIsDeleted() {
    stack.upload(OLDER);

    stack.finish((step, event) -> stack.s3.delete(step.equals("solve") ? INPUT : "none"));

    assertThat(stack.s3.keys()).isEmpty();
    assertThat(stack.states.statuses()).containsExactly("SUCCEEDED");
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "join"})
  void failsWithItsCauseInTheLogAndLeavesNoParts(String when) throws IOException {
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (step.equals(when)) {
            stack.s3.interruptions().rejectEvery("PUT", 403, "AccessDenied");
          }
        });

    assertThat(stack.states.statuses()).containsExactly("FAILED");
    assertThat(stack.problems)
        .hasSize(3)
        .allSatisfy(
            problem ->
                assertThat(problem.getMessage()).contains("internal: ", INPUT, "AccessDenied"));
    assertThat(stack.s3.keys()).containsExactly(INPUT);
    assertThat(stack.s3.openUploads()).isZero();

    stack.s3.interruptions().clear();
    stack.notifyOfUpload();
    stack.finish();
    stack.assertSolved(OLDER);
  }

  @Test
  void storesNoResultWithAPieceMissing() {
    stack.upload(OLDER);

    stack.finish(
        (step, event) -> {
          if (step.equals("join")) {
            stack.s3.delete(Collections.max(stack.s3.keys()));
          }
        });

    assertThat(stack.states.statuses()).containsExactly("FAILED");
    assertThat(stack.s3.keys()).containsExactly(INPUT);
  }
}
