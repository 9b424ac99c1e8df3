package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.lambda.TestFunction;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonLinesSolverTest {
  private static final Duration AMPLE = Duration.ofMinutes(1);
  private static final long UNCAPPED = Long.MAX_VALUE;

  private CaseCounts tally;

  private List<JsonNode> solve(long maxResultBytes, String file, Duration time) throws IOException {
    ByteArrayOutputStream results = new ByteArrayOutputStream();
    Options defaults = Options.NONE.with(Game2048Puzzle.MAX_MOVES, "1");
    RequestLimits limits = RequestLimits.of(time, ReplyLimit.FILE).withThreads(2);
    tally =
        new JsonLinesSolver<>(Game2048Puzzle.INSTANCE, defaults, limits, maxResultBytes, results)
            .solveAll(new StringReader(file.replace('\'', '"')));
    return TestFunction.lines(results.toString(UTF_8));
  }

  private static String outcome(JsonNode result) {
    return result.has("error")
        ? result.at("/error/code").asText() + " on " + result.get("inputLine")
        : result.get("answer").asText();
  }

  @Test
  void givesOneResultALineWithErrorsInTheirPlace() throws IOException {
    assertThat(solve(UNCAPPED, "[[2,2,4]]\n\n{'grid':\r\n{'grid':[[2,2,4]],'maxMoves':2}\n", AMPLE))
        .extracting(JsonLinesSolverTest::outcome)
        .containsExactly("4", "invalid-input on 3", "8");
    assertThat(tally).isEqualTo(new CaseCounts(2, 0, 1));
  }

  @Test
  void marksLinesThatTimeDidNotReach() throws IOException {
    List<JsonNode> results = solve(UNCAPPED, "{'id':'c','grid':[[2]]}\n[[3]]", Duration.ZERO);
    assertThat(results)
        .extracting(JsonLinesSolverTest::outcome)
        .containsExactly("out-of-time on 1", "invalid-input on 2");
    assertThat(results.get(0).get("id").asText()).isEqualTo("c");
    assertThat(results.get(0).at("/error/detail").asText()).contains("\"whole\": true");
  }

  @Test
  void rejectsAFileWithoutCases() {
    assertInvalid(() -> solve(UNCAPPED, " \n", AMPLE), "holds no cases");
  }

  @Test
  void endsResultsThatGrowTooLargeWithThePlaceToGoOnFrom() throws IOException {
    assertThat(solve(100, "[[2]]\n[[4]]\n\n[[8]]\n[[16]]\n", AMPLE))
        .extracting(JsonLinesSolverTest::outcome)
        .containsExactly("2", "4", "too-large on 4");
    assertThat(tally).isEqualTo(new CaseCounts(2, 0, 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20_000})
  void rejectsALongLineInItsPlace(int excess) throws IOException {
    String padding = " ".repeat((int) JsonLinesSolver.MAX_LINE_LENGTH - 7 + excess);
    assertThat(solve(UNCAPPED, "[[2,2]]\r\n[[4,4]]" + padding + "\r\n[[8,8]]", AMPLE))
        .extracting(JsonLinesSolverTest::outcome)
        .containsExactly("4", "too-large on 2", "16");
    // The start of this line is blank, and it must not be skipped as such.
    assertThat(solve(UNCAPPED, " ".repeat(7) + padding + "[[4,4]]", AMPLE))
        .extracting(JsonLinesSolverTest::outcome)
        .containsExactly("too-large on 1");
  }
}
