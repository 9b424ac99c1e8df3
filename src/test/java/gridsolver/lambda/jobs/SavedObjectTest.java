package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uploads as people's tools save them. */
class SavedObjectTest {
  @AutoClose private final FakeS3 s3 = new FakeS3();

  private List<JsonNode> results(String name, byte[] bytes) {
    s3.put("inbox/2048/" + name, bytes);
    new TestFunction("2048").invoke(queueEvent(notification("inbox/2048/" + name)));
    return lines(s3.text("results/2048/" + name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.txt", "a.jsonl", "a.jsonl.gz"})
  void refusesGzipAsGzip(String name) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(Boards.denseLines(20).getBytes(UTF_8));
    }

    assertThat(results(name, bytes.toByteArray()))
        .singleElement()
        .matches(problem -> problem.path("detail").asText().contains("gzip"));
  }

  @Test
  void readsNdjsonAsJsonLines() {
    assertThat(results("a.ndjson", "[[2,2]]\n[[4,4]]\n".getBytes(UTF_8)))
        .extracting(result -> result.path("answer").asInt())
        .containsExactly(4, 8);
  }

  @Test
  void rejectsAnIdInLatin1AndSolvesTheOtherLines() {
    String cases = "{\"id\":\"José\",\"grid\":[[2,2]]}\n{\"id\":\"Ann\",\"grid\":[[4,4]]}\n";

    List<JsonNode> results = results("a.jsonl", cases.getBytes(ISO_8859_1));

    assertThat(results.get(0).at("/error/detail").asText()).contains("UTF-8");
    assertThat(results.get(0).has("id")).isFalse();
    assertThat(results.get(1).path("answer").asInt()).isEqualTo(8);
  }
}
