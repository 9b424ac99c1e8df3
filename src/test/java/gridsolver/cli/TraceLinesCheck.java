package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows each language's advice on getting a trace. .ci/languages runs it, with the compilers. */
class TraceLinesCheck {
  @TempDir Path folder;

  /** Each program, the line before which to paste, and an edit that leaves a direction out. */
  static Stream<Arguments> programs() {
    return Stream.of(
        arguments("turning/search.c", "// PASTE", "way < 4 => way < 3"),
        arguments("turning/search.js", "// PASTE", "way < 4 => way < 2"),
        arguments("turning/search.rs", "// PASTE", "(0..4) => (0..3)"),
        arguments("tiles.cpp", "if (depth == 5) return;", "d < 4 => d < 3"),
        arguments("tiles.py", "if depth == 5:", "\"UDLR\" => \"UDL\""),
        arguments("tiles.java", "for (int direction = 0; depth", "direction < 4 => direction < 3"));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void theLineToPasteGivesATraceAndLeavesARightProgramRight(String name, String top, String bug)
      throws IOException {
    String paste = top + " => " + lineToPaste(check(12100, name, bug)) + "\n    " + top;

    assertThat(check(12100, name, paste, bug).at("/trace/kind").asText()).isEqualTo("missing-move");
    assertThat(check(12100, name, paste).get("verdict").asText()).isEqualTo("AC");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void theLineForTenMovesGivesATraceToo(String name, String top, String bug) throws IOException {
    String paste = top + " => " + lineToPaste(check(12094, name, bug)) + "\n    " + top;

    assertThat(check(12094, name, paste, bug).at("/trace/kind").asText()).isEqualTo("missing-move");
  }

  @Test
  void aBoardIndexedFromOneGetsATraceWithOneMoreForItsSide() throws IOException {
    String[] fromOne = {
      "[20][20] => [21][21]",
      "r < 0 || c < 0 || r >= n || c >= n => r < 1 || c < 1 || r > n || c > n",
      "n - 1 - i : i, c = d == 3 ? n - 1 - j : j => n - i : i + 1, c = d == 3 ? n - j : j + 1",
      "int r = 0; r < n => int r = 1; r <= n",
      "int c = 0; c < n => int c = 1; c <= n",
      "d < 4 => d < 3"
    };
    String line = lineToPaste(check(12100, "tiles.cpp", fromOne));
    String paste = "if (depth == 5) => " + line.replaceFirst("\\bn\\b", "n+1") + " if (depth == 5)";
    String[] pasted = Stream.concat(Stream.of(fromOne), Stream.of(paste)).toArray(String[]::new);

    assertThat(check(12100, "tiles.cpp", pasted).at("/trace/move").asText()).isEqualTo("R");
  }

  private static String lineToPaste(JsonNode report) {
    JsonNode hints = report.get("leads");
    return hints.get(hints.size() - 1).asText().lines().skip(1).findFirst().orElseThrow().strip();
  }

  private JsonNode check(int problem, String name, String... edits) throws IOException {
    Path file = Solutions.save(folder.resolve(name), name, edits);
    return TestFunction.parse(
        Typed.run("", "check " + problem + " --cases 20 --shrink-ms 0 --format json", file).out());
  }
}
