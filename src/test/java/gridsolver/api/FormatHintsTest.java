package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.lambda.TestFunction;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input as programs and shells hand it over: the clean answer, or the real cause. */
class FormatHintsTest {
  private final TestFunction game = new TestFunction("2048");
  private final TestFunction zones = new TestFunction("safe-zones");

  static List<Arguments> refusals() {
    return List.of(
        arguments("2048", "array([[4, 4],\n       [2, 8]])", "NumPy"),
        arguments("2048", "tensor([[4, 4], [2, 8]])", "code"),
        arguments("2048", "grid = [\n  [4, 4],\n  [2, 8],\n]", "code"),
        arguments("2048", "int a[2][2] = {{4, 4}, {2, 8}};", "code"),
        arguments("2048", "int[][] a = new int[][] {{4, 4}, {2, 8}};", "code"),
        arguments("safe-zones", "rows = ['RL', 'UU']", "code"),
        arguments("2048", ",0,1\r\n0,4,4\r\n1,2,8\r\n", "pandas"),
        arguments("2048", "   0  1  2\n0  4  4  0\n1  2  8  0\n2  0  0  0", "pandas"),
        arguments("safe-zones", "   0  1\n0  R  L\n1  U  U", "pandas"),
        arguments("2048", "// 2\n// 4 4\n// 2 8", "comment"),
        arguments("2048", "> 2\n> 4 4\n> 2 8\n", "quotation"),
        arguments("safe-zones", "# 2 2\n# RL\n# UU", "comment"),
        arguments("safe-zones", "> 2 2\n> RL\n> UU", "quotation"),
        arguments("safe-zones", "2 2\\nRL\\nUU", "backslash"),
        arguments("2048", "grid=%5B%5B4%2C4%5D%5D", "URL-encoded"),
        arguments("2048", "%7B%22grid%22%3A%5B%5B4%5D%5D%7D=", "URL-encoded"),
        arguments("2048", "text=2+4+4+2+8", "URL-encoded"),
        arguments("2048", "\"{\\\"text\\\": \\\"1\\\\n2\\\"}\"", "twice"),
        arguments("safe-zones", "\"[\\\"RL\\\", \\\"UU\\\"]\"", "twice"),
        arguments("2048", "'{grid:[[4,4]],maxMoves:1}'", "quotes"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void namesWhatTheBodyIs(String puzzle, String body, String says) {
    TestFunction.Response response = new TestFunction(puzzle).http("solve", body);
    assertThat(response.status()).isEqualTo(400);
    assertThat(response.json().get("detail").asText()).contains(says);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2\n4 4\n2 6", "0 2\n4 4 4", "Input:\n2\n4 4", "# a board\n2\n4 4"})
  void guessesNothingAboutAPlainSlip(String body) {
    assertThat(game.http("solve", body).body())
        .contains("invalid-input")
        .doesNotContain("looks like", "comment", "encoded", "backslash");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2 2\n➡️⬅️\n⬆️⬆️",
        "2 2 ➡⬅ ⬆️↑",
        "[\"➡️⬅️\",\"⬆️⬆️\"]",
        "[[\"➡️\",\"⬅️\"],[\"⬆️\",\"⬆\"]]"
      })
  void readsEmojiArrows(String body) {
    assertThat(zones.http("solve", body).json()).isEqualTo(zones.http("solve", "RL\nUU").json());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "['RL', 'RL', 'UU', 'UU']",
        "('RL','RL','UU','UU',)",
        "{\"RL\", \"RL\", \"UU\", \"UU\"};",
        "['RL', 'RL',\n 'UU', 'UU']",
        "4 2\n['RL', 'RL', 'UU', 'UU']",
        "['4 2', 'RL', 'RL', 'UU', 'UU']"
      })
  void readsAListOfStringsAsRows(String body) {
    assertThat(zones.http("solve", body, "echo", "true").json().get("grid").toString())
        .isEqualTo("[\"RL\",\"RL\",\"UU\",\"UU\"]");
  }

  private TestFunction.Response send(byte[] body) {
    return game.http(
        game.restEvent("solve", Base64.getEncoder().encodeToString(body))
            .put("isBase64Encoded", true));
  }

  @Test
  void refusesGzipAsGzip() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write("[[2]]\n".getBytes(UTF_8));
    }
    assertThat(send(packed.toByteArray()).body()).contains("invalid-input", "gzip");
    assertInvalid(
        () ->
            new JsonLinesSolver<>(
                    Game2048Puzzle.INSTANCE,
                    Options.NONE,
                    RequestLimits.of(Duration.ofHours(1), ReplyLimit.FILE),
                    100,
                    OutputStream.nullOutputStream())
                .solveAll(new StringReader(packed.toString(UTF_8))),
        "gzip");
  }

  @Test
  void rejectsBytesThatAreNotUtf8OnlyWhereTheyWouldBeEchoed() {
    JsonNode results =
        send("{\"cases\":[{\"id\":\"é\",\"grid\":[[2]]},{\"id\":\"e\",\"text\":\"Entrée\\n1\\n4\"}]}"
                .getBytes(ISO_8859_1))
            .json()
            .get("results");
    assertThat(results.get(0).has("id")).isFalse();
    assertThat(results.at("/0/error/detail").asText()).contains("not UTF-8");
    assertThat(results.at("/1/answer").asInt()).isEqualTo(4);
    assertThat(game.http("generate", null, "seed", "\uFFFD").body()).contains("not UTF-8");
    assertThat(game.http("generate", "{\"seed\":\"\uFFFD\"}").body()).contains("not UTF-8");
    assertThat(game.http("generate", "{\"seed\":\"\\ufffd\"}").json().get("seed").asText())
        .as("meant, as an escape")
        .isEqualTo("\uFFFD");
  }
}
