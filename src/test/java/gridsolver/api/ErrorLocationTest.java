package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.lambda.TestFunction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rejection's rule, line, column and cell. In the tables, a slash is a line break. */
class ErrorLocationTest {
  private static final RequestReader<?> BOARDS = Game2048Puzzle.INSTANCE.requests();
  private static final RequestReader<?> MAPS = SafeZonesPuzzle.INSTANCE.requests();

  private static JsonNode json(ApiException problem) {
    return TestFunction.parse(problem.toJson(ReplyLimit.FILE).text());
  }

  private static String fields(ApiException problem) {
    JsonNode json = json(problem);
    return "%s %s:%s %s"
        .formatted(
            json.path("rule").asText(), json.path("line"), json.path("column"), json.path("cell"))
        .strip();
  }

  private static ApiException problem(RequestReader<?> reader, String body) {
    String text = body.replace('/', '\n');
    return ErrorAssertions.problemOf(
        () -> reader.fromBody(text, Action.SOLVE, Options.NONE).throwIfInvalid());
  }

  private static String refusal(RequestReader<?> reader, String body) {
    return fields(problem(reader, body));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      title/2//2 2/6 4               | bad-cell 5:1 [1,0]
      2 2 2 4 6                      | bad-cell 1:9 [1,1]
      [[2,2],[4,6],]                 | bad-cell 1:11 [1,1]
      [[2,2,2],/[4,6,4],/[8,8,8]]    | bad-cell 2:4 [1,1]
      {"grid":/ [[2],["x"]]}         | bad-cell 2:8 [1,0]
      {/"text":"2\\n2 2\\n4 6"}      | bad-cell 3:3 [1,1]
      3/2,2,2/2,,2/2,2,2             | blank-cell 3:4 [1,1]
      2/2 2/2 2 2                    | row-width 3:5
      [[2,2],/ [2]]                  | row-width 2:2
      2/2 2                          | missing-rows 1:1
      2/2 2/some words/2 2           | not-a-row 3:1
      2/2 2/2 2/2 2                  | extra-rows 4:1
      2 2/2 2/2 2                    | no-header 3:1
      {"grid":[[3                    | bad-json 1:12
      {"grid":/[[2,,]]}              | bad-json 2:5
      """)
  void pointsAtTheErrorInABoard(String body, String expected) {
    assertThat(refusal(BOARDS, body)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      2 3/R L L/R L X                     | bad-cell 3:5 [1,2]
      3 2/RL/RL/R?                        | bad-cell 4:2 [2,1]
      3 2/RL/RL/R/L                       | row-width 4:1
      2 2/RL/R<                           | mixed-arrows 3:2 [1,1]
      2 3/R,L,L/R,,L                      | blank-cell 3:4 [1,1]
      ['RL', 'RX']                        | bad-cell 1:10 [1,1]
      {"grid":["RL",/ "R X"]}             | bad-cell 2:5 [1,1]
      ["\\u2192\\t\\u2b05\\ufe0fX"]       | bad-cell 1:23 [0,2]
      ["➡️⬅️😀"]                          | bad-cell 1:5 [0,2]
      [["R","L"],/["R", 7]]               | bad-cell 2:7 [1,1]
      [["R","L"],/["R",/ "<"]]            | mixed-arrows 3:2 [1,1]
      ["RL",/["R"]]                       | row-width 2:1
      2 5/RRRRL/RRR;L                     | bad-cell 3:4 [1,3]
      2 5/RRRRL/R,RR L                    | row-width 3:1
      2 6/RRRRRL/R,RR L                   | bad-cell 3:2 [1,1]
      2 5/RRRRL/  RRRR;                   | bad-cell 3:7 [1,4]
      2 4/R R R L/R R ; L                 | bad-cell 3:5 [1,2]
      2 4/R R R L/R R L                   | row-width 3:1
      2 9/RRR RRR RRL/RRR RRR RL          | row-width 3:1
      2 5/'RRRRL',/'RR;RL',               | bad-cell 3:4 [1,2]
      2 5/'RRRRL',/'RRRL',                | row-width 3:1
      RR;RL/RRRRL/RRRRL                   | bad-cell 1:3 [0,2]
      ["RRRRL",/"RR;RL"]                  | bad-cell 2:4 [1,2]
      """)
  void pointsAtTheErrorInAMap(String body, String expected) {
    assertThat(refusal(MAPS, body)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      board | 2/2 2/2 2 2 2         | {"width":4,"expectedWidth":2}
      board | 2 2 2/4 4/8 8 8       | {"width":2,"expectedWidth":3}
      board | 3/2 2 2               | {"rows":1,"expectedRows":3}
      board | 2/2 2/some words/2 2  | {"rows":1,"expectedRows":2}
      board | 2/2 2/2 2/2 2         | {"expectedRows":2}
      board | 2 2 2 4               | {"expectedRows":2,"words":3}
      board | 2 2/2 2/2 2           | {"width":2,"rows":3}
      board | 2/2 2/2 6             | ``
      board | [[2,2],[4]]           | {"width":1,"expectedWidth":2}
      map   | 2 3/RLL/RL            | {"width":2,"expectedWidth":3}
      map   | ["RL","RLL"]          | {"width":3,"expectedWidth":2}
      map   | 1 4/RR;L              | {"width":3,"expectedWidth":4}
      map   | RLRL                  | {"width":4,"rows":1}
      """)
  void givesTheNumbersOfAWrongShapeAsFields(String puzzle, String body, String expected) {
    ApiException problem = problem(puzzle.equals("map") ? MAPS : BOARDS, body);
    assertThat(json(problem).path("counts").toString()).isEqualTo(expected);
  }

  @Test
  void pointsAtAnySeparatorInPlaceOfAnyArrow() {
    String row = "R".repeat(40);
    for (char typo : ";,|')".toCharArray()) {
      for (int column = 1; column < row.length(); column++) {
        String typed = row.substring(0, column) + typo + row.substring(column + 1);
        assertThat(refusal(MAPS, "2 40/" + row + "/" + typed))
            .as(typed)
            .isEqualTo("bad-cell 3:%d [1,%d]", column + 1, column);
      }
    }
    assertThat(refusal(MAPS, "2 4/RRRR/RR[R")).as("a bracket left open").isEqualTo("3:3");
  }

  @Test
  void keepsItsCountPastLongRowsAndEarlierCases() {
    String row = '"' + "R".repeat(5000);
    assertThat(refusal(MAPS, "[" + row + "L\",/" + row + "X\"]"))
        .isEqualTo("bad-cell 2:5002 [1,5000]");
    String batch = "{\"cases\":[[[2,\n2]],{\"id\":\"😀\",\"grid\":[[3]]},\n[[4,5]]]}";
    List<? extends Request<?>> cases = BOARDS.fromBody(batch, Action.SOLVE, Options.NONE).cases();
    assertThat(fields(cases.get(1).problem())).isEqualTo("bad-cell 2:24 [0,0]");
    assertThat(fields(cases.get(2).problem())).isEqualTo("bad-cell 3:5 [0,1]");
  }

  @Test
  void givesAJsonLineItsNumberInTheFile() {
    assertThat(fields(BOARDS.fromLine("{\"grid\":[[2,3]]}", 7).problem()))
        .isEqualTo("bad-cell 7:13 [0,1]");
  }
}
