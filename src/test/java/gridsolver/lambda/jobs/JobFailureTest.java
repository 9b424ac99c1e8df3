package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the owner finds in the log when an alarm has gone off. */
class JobFailureTest {
  private static final String INPUT = "inbox/2048/a";

  @AutoClose private final FakeS3 s3 = new FakeS3();
  private final TestFunction function = new TestFunction("2048");

  /** The invocation's own line, which follows those of its metrics. */
  private JsonNode logLine() {
    List<JsonNode> log = lines(function.log());
    return log.get(log.size() - 1);
  }

  @ParameterizedTest
  @CsvSource({
    "HEAD, 403, AccessDenied, s3:ListBucket, false",
    "HEAD, 301, PermanentRedirect, another region, false",
    "GET, 404, NoSuchBucket, no such bucket, false",
    "GET, 503, SlowDown, SlowDown, true",
    "PUT, 404, NoSuchBucket, no such bucket, false",
    "PUT, 403, AccessDenied, s3:PutObject, false",
    "PUT, 400, KeyTooLongError, KeyTooLongError, false",
    "PUT, 400, RequestTimeout, RequestTimeout, true",
    "PUT, 500, InternalError, InternalError, true"
  })
  void logsAnS3ErrorAsAnErrorWithItsCause(
      String method, int status, String code, String cause, boolean mayPass) {
    s3.put(INPUT, Boards.reaching(4));
    s3.interruptions().rejectEvery(method, status, code);

    assertThatThrownBy(() -> function.invoke(queueEvent(notification(INPUT))))
        .hasMessageStartingWith("internal: Could not ")
        .hasMessageContaining(cause);

    String detail = logLine().path("detail").asText();
    assertThat(logLine().path("level").asText()).isEqualTo("ERROR");
    assertThat(detail).contains(cause, "/2048/a", "Status Code: " + status);
    assertThat(detail.contains("try again")).as(detail).isEqualTo(mayPass);
    assertThat(logLine().path("stackTrace").asText()).contains("Caused by: software.amazon");
    assertThat(s3.keys()).containsExactly(INPUT);
  }

  @Test
  void logsWritesThatKeepConflicting() {
    s3.put(INPUT, Boards.reaching(4));
    s3.interruptions().rejectEvery("PUT", 409, "ConditionalRequestConflict");

    assertThatThrownBy(() -> function.invoke(queueEvent(notification(INPUT))))
        .hasMessageStartingWith("internal: ");

    assertThat(logLine().path("level").asText()).isEqualTo("ERROR");
    assertThat(logLine().path("detail").asText()).contains("changed", "results/2048/a");
    assertThat(s3.keys()).containsExactly(INPUT);
  }

  @Test
  void logsEveryFailureOfAnEvent() {
    s3.interruptions().rejectEvery("GET", 403, "AccessDenied");
    String event = queueEvent("hello", notification(INPUT), notification("inbox/2048/b"));

    assertThatThrownBy(() -> function.invoke(event)).hasMessageContaining("all 3 failures");

    assertThat(logLine().path("level").asText()).isEqualTo("ERROR");
    assertThat(logLine().path("stackTrace").asText())
        .contains("'hello', with the id id-1", INPUT, "inbox/2048/b");
  }

  @Test
  void logsWhichInputIsMissing() {
    String input = "s3://" + FakeS3.BUCKET + "/scheduled/2048/nightly.txt";

    assertThatThrownBy(() -> function.invoke(Map.of("input", input)))
        .hasMessageStartingWith("not-found: ");

    assertThat(logLine().path("detail").asText()).contains("There is no object " + input);
  }

  @Test
  void logsEachUploadThatTheDiskFailed(@TempDir Path folder) throws IOException {
    Path gone = folder.resolve("gone");
    ProcessBuilder builder =
        FunctionProcess.builder("2048", s3.endpoint(), "-Djava.io.tmpdir=" + gone);

    Process process =
        FunctionProcess.start(
            builder.redirectErrorStream(true),
            queueEvent(notification(INPUT), notification("inbox/2048/b")));

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("\"level\":\"ERROR\"", INPUT, "inbox/2048/b", "NoSuchFileException");
  }
}
