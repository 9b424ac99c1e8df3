package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.TestFunction.parse;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Requests with an input or an output. */
class DirectJobTest {
  private static final String BUCKET = "s3://" + FakeS3.BUCKET + "/";

  @AutoClose private final FakeS3 s3 = new FakeS3();
  private final TestFunction function = new TestFunction("2048");

  private static Map<String, Object> job(String input, Object... namesAndValues) {
    Map<String, Object> job =
        new HashMap<>(Map.of("input", BUCKET + input, "output", BUCKET + "out"));
    for (int index = 0; index < namesAndValues.length; index += 2) {
      job.put((String) namesAndValues[index], namesAndValues[index + 1]);
    }
    return job;
  }

  @ParameterizedTest
  @CsvSource({"json, application/json", "text, text/plain; charset=utf-8", "svg, image/svg+xml"})
  void storesTheBytesAndTypeThatHttpSends(String format, String type) throws IOException {
    s3.put("in", Boards.reaching(16));
    JsonNode overHttp =
        function.invoke(
            Map.of(
                "httpMethod",
                "POST",
                "resource",
                "/2048/solve",
                "queryStringParameters",
                Map.of("format", format),
                "body",
                Boards.reaching(16)));

    JsonNode summary = function.invoke(job("in", "format", format));

    assertThat(s3.text("out")).contains("16").isEqualTo(overHttp.get("body").asText());
    assertThat(s3.headers("out")).containsEntry("content-type", type);
    assertThat(summary)
        .isEqualTo(
            parse("{\"output\":\"" + BUCKET + "out\",\"solved\":1,\"failed\":0,\"unproven\":0}"));
  }

  @Test
  void givesEachBadLineItsErrorInItsPlace() throws IOException {
    s3.put(
        "in.JSONL",
        "{\"id\":1,\"grid\":[[2,2]]}\n\n{\"grid\":\n{\"id\":4,\"grid\":[[4,4]],\"maxMoves\":0}"
            .getBytes(UTF_16));

    JsonNode summary = function.invoke(job("in.JSONL", "maxMoves", 1));

    List<JsonNode> results = lines(s3.text("out"));
    assertThat(results)
        .extracting(result -> result.path("answer").asInt())
        .containsExactly(4, 0, 4);
    assertThat(results.get(1).at("/error/line").asInt()).isEqualTo(3);
    assertThat(summary.get("failed").asInt()).isOne();
    assertThat(s3.headers("out"))
        .containsEntry("content-type", "application/x-ndjson")
        .containsEntry("x-amz-meta-solved", "2")
        .containsEntry("x-amz-meta-failed", "1");
    assertThat(function.log()).contains("\"WARN\"", "in.JSONL has an error in 1 of its 3 cases");
  }

  @Test
  void returnsTheReplyWhenThereIsNoOutput() throws IOException {
    s3.put("in", Boards.reaching(8));
    s3.put("in.jsonl", "[[2,2]]\n[[4,4]]\n");

    assertThat(function.invoke(Map.of("input", BUCKET + "in")).get("answer").asInt()).isEqualTo(8);
    assertThat(lines(function.invoke(Map.of("input", BUCKET + "in.jsonl")).textValue()))
        .extracting(result -> result.get("answer").asInt())
        .containsExactly(4, 8);
  }

  @Test
  void throwsRefusalsWhenThereIsNoOutput() {
    s3.put("in", "2\n3 3\n0 0\n");

    assertThatThrownBy(() -> function.invoke(Map.of("input", BUCKET + "in")))
        .hasMessageStartingWith("invalid-input: Line 2");
    assertThat(parse(function.log()).get("detail").asText())
        .startsWith(BUCKET + "in was rejected at line 2");
    assertThatThrownBy(() -> function.invoke(Map.of("input", "in")))
        .hasMessageStartingWith("invalid-input: input is 'in'");
  }

  @Test
  void playsAnInput() throws IOException {
    s3.put("in", Boards.reaching(8));

    function.invoke(job("in", "action", "play", "moves", "R", "format", "text"));

    assertThat(s3.text("out")).isEqualTo("0 8\n0 0\n");
  }

  @Test
  void generatesAnewOnlyWithoutASeed() throws IOException {
    List<String> stored = new ArrayList<>();
    for (String seed : List.of("null", "null", "\"today\"", "\"today\"")) {
      function.invoke(
          "{\"action\":\"generate\",\"seed\":" + seed + ",\"output\":\"" + BUCKET + "out\"}");
      stored.add(s3.text("out"));
    }

    assertThat(stored.get(0)).isNotEqualTo(stored.get(1));
    assertThat(stored.get(2)).contains("\"seed\":\"today\"").isEqualTo(stored.get(3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          in       | [[2,6]]                                | '6' is not a tile
          in       | ``                                     | holds no grid
          in       | {"grid":[[2]],"maxMove":1}             | maxMove
          in       | {"grid":[[2]],"seed":1}                | does not take seed
          in       | {"cases":[],"format":"text"}           | only in json
          in.jsonl | ``                                     | no cases
          """)
  void storesARejectedInputAsItsProblemAndWarnsOfIt(String input, String text, String cause) {
    s3.put(input, text);

    JsonNode summary = function.invoke(job(input));

    assertThat(summary.get("failed").asInt()).isOne();
    assertThat(parse(s3.text("out")).get("detail").asText()).contains(cause);
    assertThat(s3.headers("out")).containsEntry("content-type", "application/problem+json");
    List<JsonNode> log = lines(function.log());
    assertThat(log.get(0).get("Failed").asInt()).isOne();
    assertThat(log.get(1).get("level").asText()).isEqualTo("WARN");
    assertThat(log.get(1).get("outcome").asText()).isEqualTo("invalid-input");
    assertThat(log.get(1).get("detail").asText())
        .contains(BUCKET + input + " was rejected", BUCKET + "out")
        .doesNotContain(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'input':'@grid','maxMove':10                | maxMove
          'input':'@grid','maxMoves':99               | maxMoves
          'input':'@grid','seed':1                    | does not take seed
          'input':'@grid','whole':'yes'               | whole
          'input':'@grid','action':'win'              | action
          'input':'@grid','action':'play'             | play needs moves
          'input':'@grid','action':'generate'         | takes none
          'input':'@grid','grid':[[2]]                | both input and grid
          'input':'@cases','format':'text'            | only in json
          'input':'@cases','action':'play','moves':'' | only for solve
          'input':'@a.jsonl','format':'text'          | only in json
          'input':'https://example.com/a'             | s3://BUCKET/KEY
          'imput':'@grid'                             | imput
          'maxMoves':1                                | holds no grid
          'grid':[[3]]                                | not a tile
          'grid':[[2]],'whole':true                   | both input and output
          'action':'generate','family':'none'         | family
          """)
  void throwsAnErrorOfTheEventAndKeepsTheLastResult(String fields, String cause) {
    s3.put("grid", "[[2,2]]");
    s3.put("a.jsonl", "[[2,2]]");
    s3.put("cases", "{\"cases\":[[[2,2]]]}");
    s3.put("out", "kept");

    assertThatThrownBy(
            () -> function.invoke(("{'output':'@out'," + fields + "}").replace("@", BUCKET)))
        .hasMessageStartingWith("invalid-input: ")
        .hasMessageContaining(cause);
    assertThat(s3.text("out")).isEqualTo("kept");
  }

  @Test
  void letsTheObjectAndThenACaseOverrideTheEvent() {
    s3.put("in", "{\"maxMoves\":1,\"cases\":[[[2,2,4,8]],{\"grid\":[[2,2,4,8]],\"maxMoves\":3}]}");

    function.invoke(job("in", "maxMoves", 0, "echo", true, "whole", true));

    assertThat(parse(s3.text("out")).findValuesAsText("moves")).containsExactly("", "LLL");
    s3.put("in", "{\"maxMoves\":1,\"grid\":[[2,2]]}");
    function.invoke(job("in", "maxMoves", 0, "echo", true));
    assertThat(s3.text("out")).contains("\"answer\":4", "\"grid\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "s3://bucket",
        "s3://bucket/",
        "s3://bucket/folder/",
        "s3://A_B/key",
        "/tmp/out"
      })
  void throwsWhenTheOutputNamesNoObject(String output) {
    assertThatThrownBy(() -> function.invoke(job("in", "output", output)))
        .hasMessageStartingWith("invalid-input: output is");
    assertThat(s3.requests()).isEmpty();
  }

  @Test
  void neverReplacesItsInput() {
    s3.put("out", "kept");

    assertThatThrownBy(() -> function.invoke(job("out"))).hasMessageContaining("replace the input");
    assertThatThrownBy(() -> function.invoke(job("out", "maxMoves", 99)))
        .hasMessageContaining("maxMoves");
    assertThat(s3.text("out")).isEqualTo("kept");
  }

  @Test
  void throwsForAMissingInputAndKeepsTheLastResult() {
    s3.put("out", "kept");

    for (Object event : List.of(job("gone"), Map.of("input", BUCKET + "gone"))) {
      assertThatThrownBy(() -> function.invoke(event))
          .hasMessageStartingWith("not-found: There is no object " + BUCKET + "gone");
    }
    assertThat(s3.text("out")).isEqualTo("kept");
  }

  @Test
  void reportsMetricsWithOnlyThePuzzleAsADimension() throws IOException {
    s3.put("in.jsonl", "[[2,2]]\n[[4,4]]\n[[3]]\n");

    function.invoke(job("in.jsonl"));

    JsonNode line = TestFunction.lines(function.log()).get(0);
    JsonNode directive = line.at("/_aws/CloudWatchMetrics/0");
    assertThat(line.at("/_aws/Timestamp").isLong()).isTrue();
    assertThat(directive.get("Dimensions")).isEqualTo(parse("[[\"Puzzle\"]]"));
    assertThat(line.get("Puzzle").textValue()).isEqualTo("2048");
    assertThat(directive.findValuesAsText("Name")).containsExactly("Solved", "Failed", "Unproven");
    assertThat(directive.findValuesAsText("Name").stream().map(name -> line.get(name).intValue()))
        .containsExactly(2, 1, 0);
    assertThat(TestFunction.lines(function.log()).get(1).get("requestId"))
        .isEqualTo(line.get("requestId"));
  }
}
