package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.Limits;
import gridsolver.api.Puzzle;
import gridsolver.api.Service;
import gridsolver.api.maps.SafeZonesPuzzle;
import gridsolver.api.problem.Problem;
import gridsolver.api.reply.ReplyCap;
import gridsolver.api.request.Action;
import gridsolver.api.request.Format;
import gridsolver.api.request.Options;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * Times requests, prints a row for each, and collects those with a wrong status or a late reply.
 */
final class TimedRequests {
  private static final long REFUSAL_MS = 1_000;
  private static final long HTTP_MS = 25_000;

  private final List<String> failures = new ArrayList<>();

  List<String> failures() {
    return failures;
  }

  /** Tries the limit itself, and one more. */
  void edge(
      String name, int limit, int refusal, TestFunction function, IntFunction<JsonNode> event) {
    http(name + " " + limit, 200, function, event.apply(limit));
    http(name + " " + (limit + 1), refusal, function, event.apply(limit + 1));
  }

  void http(String name, int expected, TestFunction function, JsonNode event) {
    byte[] bytes = event.toString().getBytes(UTF_8);
    long started = System.nanoTime();
    byte[] response = function.invokeRaw(bytes, Duration.ofMinutes(15));
    long millis = (System.nanoTime() - started) / 1_000_000;
    assertThat((long) Math.max(bytes.length, response.length))
        .as(name)
        .isLessThanOrEqualTo(ReplyCap.LAMBDA.bytes());
    report(
        name,
        expected,
        TestFunction.parse(new String(response, UTF_8)).get("statusCode").asInt(),
        millis,
        response.length);
  }

  void file(String name, int expected, String text, Options options) {
    long started = System.nanoTime();
    int status = 200;
    long size = 0;
    try {
      Puzzle<ArrowMap> puzzle = SafeZonesPuzzle.INSTANCE;
      Limits limits = Limits.of(Duration.ofMinutes(15), ReplyCap.FILE);
      size =
          Service.answer(
                  puzzle,
                  puzzle.requests().fromBody(text, Action.SOLVE, options),
                  Format.JSON,
                  limits)
              .body()
              .size();
    } catch (Problem problem) {
      status = problem.code().status();
    }
    report("file: " + name, expected, status, (System.nanoTime() - started) / 1_000_000, size);
  }

  private void report(String name, int expected, int status, long millis, long bytes) {
    String row =
        String.format(Locale.ROOT, "%-45s %d %,7d ms %,12d bytes", name, status, millis, bytes);
    System.out.println(row);
    if (status != expected || millis >= (status == 200 ? HTTP_MS : REFUSAL_MS)) {
      failures.add(row);
    }
  }
}
