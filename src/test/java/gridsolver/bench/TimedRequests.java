package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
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
  private static final long LAMBDA_BYTES = 6_291_556;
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
        .isLessThanOrEqualTo(LAMBDA_BYTES);
    report(
        name,
        expected,
        TestFunction.parse(new String(response, UTF_8)).get("statusCode").asInt(),
        millis,
        response.length);
  }

  /** Runs the jar's {@code solve} on a file. The time includes the JVM's launch. */
  void file(String name, int expected, String map, String... flags) throws Exception {
    Path input = Files.writeString(Files.createTempFile("map", ".txt"), map);
    ProcessBuilder solve = new ProcessBuilder(Benchmarks.JAVA, "-Xmx1500m", "-XX:+UseSerialGC");
    solve.command().addAll(List.of("-jar", Benchmarks.JAR, "solve", "safe-zones", "--format=json"));
    solve.command().addAll(List.of(flags));
    long started = System.nanoTime();
    Process process = solve.redirectInput(input.toFile()).start();
    long size = process.getInputStream().transferTo(OutputStream.nullOutputStream());
    String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
    int status = process.waitFor() == 0 ? 200 : errors.contains("too-large") ? 413 : 500;
    report("file: " + name, expected, status, (System.nanoTime() - started) / 1_000_000, size);
    Files.delete(input);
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
