package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.lambda.TestFunction;
import java.time.Duration;

/** A request that a handler can answer again and again, from event bytes to response bytes. */
final class SolveRequest {
  private final TestFunction function;
  private final byte[] event;

  SolveRequest(String puzzle, String body, String... query) {
    function = new TestFunction(puzzle);
    event = function.restEvent("solve", body, query).toString().getBytes(UTF_8);
    assertThat(new String(answer(), UTF_8)).contains("\"statusCode\":200");
  }

  byte[] answer() {
    return function.invokeRaw(event, Duration.ofSeconds(30));
  }
}
