package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.ApiException;
import gridsolver.api.JsonLinesSolver;
import gridsolver.api.Options;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.api.RequestLimits;
import gridsolver.api.TextFiles;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.game2048.Board;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The 2048 function with a state machine, on a clock that lets a run solve about ten lines. */
final class MockStack implements AutoCloseable {
  static final String INPUT = "inbox/2048/a.jsonl";
  static final String RESULT = "results/2048/a.jsonl";
  static final String BUCKET = "s3://" + FakeS3.BUCKET + "/";

  final FakeS3 s3 = new FakeS3();
  final FakeStates states = new FakeStates();
  final List<ApiException> problems = new CopyOnWriteArrayList<>();
  final List<String> steps = new ArrayList<>();

  /** A minute passes at each reading of the clock. */
  int minutesPerRun = 25;

  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private final JobService<Board> jobs =
      new JobService<>(
          Game2048Puzzle.INSTANCE, FakeStates.environment(1), new PrintStream(log, true, UTF_8));

  /** Lines with different answers, and a bad one among them. */
  static String file(int lines, int seed) {
    return IntStream.range(0, lines)
        .mapToObj(
            id ->
                "{\"id\":%d,\"grid\":[[%d,2]]}\n"
                    .formatted(id, id == 17 ? 3 : 2 << (id + seed) % 20))
        .collect(Collectors.joining());
  }

  /** What solve --lines prints. */
  static String onePass(byte[] file) throws IOException {
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    RequestLimits limits = RequestLimits.of(Duration.ofDays(1), ReplyLimit.FILE).withThreads(2);
    new JsonLinesSolver<>(Game2048Puzzle.INSTANCE, Options.NONE, limits, Long.MAX_VALUE, results)
        .solveAll(TextFiles.reader(new ByteArrayInputStream(file)));
    return results.toString(UTF_8);
  }

  private JobService.Call call() {
    AtomicLong minutes = new AtomicLong();
    LongSupplier clock = () -> TimeUnit.MINUTES.toNanos(minutes.getAndIncrement());
    return new JobService.Call(
        "id",
        RequestLimits.of(Duration.ofMinutes(minutesPerRun), ReplyLimit.LAMBDA, clock),
        problems::add);
  }

  JsonNode deliver(String event) {
    return parse(jobs.runQueue(event, call()).body().text());
  }

  JsonNode notifyOfUpload() {
    return deliver(queueEvent(notification(INPUT)));
  }

  JsonNode upload(String file) {
    s3.put(INPUT, file);
    return notifyOfUpload();
  }

  /** A direct call on the input and the result, with more fields. */
  JsonNode callWith(Map<String, ?> fields) throws IOException {
    Map<String, Object> request = new TreeMap<>(fields);
    request.putAll(Map.of("input", BUCKET + INPUT, "output", BUCKET + RESULT));
    String event = JobEvents.text(request);
    Request<Board> read = Game2048Puzzle.INSTANCE.requests().fromEvent(event);
    return parse(jobs.runRequest(read, event, call()).body().text());
  }

  void finish() {
    finish((step, event) -> {});
  }

  void finish(FakeStates.Queue beforeEachStep) {
    states.run(
        (step, event) -> {
          steps.add(step);
          beforeEachStep.deliver(step, event);
          deliver(event);
        });
  }

  List<JsonNode> metrics() {
    return lines(log.toString(UTF_8));
  }

  /** Checks that the result is this file's, whole, and that no part is left. */
  void assertSolved(String file) throws IOException {
    assertThat(s3.text(RESULT)).isEqualTo(onePass(file.getBytes(UTF_8)));
    assertThat(s3.keys()).containsExactly(INPUT, RESULT);
  }

  @Override
  public void close() {
    states.close();
    s3.close();
  }
}
