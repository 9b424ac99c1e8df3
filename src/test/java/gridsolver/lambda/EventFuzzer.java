package gridsolver.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.Request;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.fuzz.Outcomes;
import gridsolver.lambda.jobs.JobReaders;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Jazzer's target for whole events, of any kind or none. A job's event is only read: running it
 * would have the SDK call on whatever bucket the fuzzer made up.
 */
public final class EventFuzzer {
  private EventFuzzer() {}

  public static void fuzzerTestOneInput(byte[] event) {
    try {
      if (readsAsJob(event)) {
        return;
      }
    } catch (ApiException problem) {
      Outcomes.assertExplains(problem.detail());
      return;
    }
    invoke(Outcomes.GAME, event);
    invoke(Outcomes.ZONES, event);
  }

  private static boolean readsAsJob(byte[] json) {
    Event event = EventReader.read(json);
    if (event instanceof Event.Records records) {
      JobReaders.readQueue(records.json());
      return true;
    }
    if (event instanceof Event.Direct direct) {
      Request<?> request = Game2048Puzzle.INSTANCE.requests().fromEvent(direct.request());
      List<String> addresses =
          Stream.of(request.input(), request.output()).filter(Objects::nonNull).toList();
      addresses.forEach(JobReaders::readAddress);
      return !addresses.isEmpty();
    }
    return false;
  }

  private static void invoke(TestFunction function, byte[] event) {
    try {
      JsonNode reply =
          TestFunction.parse(new String(function.invokeRaw(event, Duration.ofMillis(200)), UTF_8));
      boolean isHead =
          EventReader.read(event) instanceof HttpEvent call && call.method().equals("HEAD");
      if (isHead) {
        assertThat(reply.get("statusCode").asInt()).isLessThan(500);
        assertThat(reply.get("body").asText()).isEmpty();
      } else if (reply.path("statusCode").asInt() >= 400) {
        Outcomes.assertExplained(TestFunction.parse(reply.get("body").asText()), function.log());
      }
    } catch (InvocationFailedException failure) {
      assertThat(failure.code()).as(function.log()).isNotEqualTo(ErrorCode.INTERNAL);
      Outcomes.assertExplains(failure.getMessage());
    }
    assertThat(function.log()).contains("\"requestId\"");
  }
}
