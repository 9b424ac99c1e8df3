package gridsolver.api;

import static gridsolver.lambda.TestFunction.parse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.game2048.BoardText;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.MapSvg;
import gridsolver.api.zones.MapText;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import gridsolver.lambda.TestFunction;
import gridsolver.zones.ArrowMap;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each action replies, in each format. */
class RepliesTest {
  private static final String BOARD = "[[2,2],[0,4]]";
  private static final String MAP = "DLLL\nDRLU\nRRRU";

  private final TestFunction game = new TestFunction("2048");
  private final TestFunction zones = new TestFunction("safe-zones");

  @Test
  void solveExplainsItsMoves() {
    assertThat(game.http("solve", BOARD, "explain", "true").json())
        .isEqualTo(
            parse(
                "{'answer':8,'moves':'LU','optimal':true,'upperBound':8,'steps':[{'move':'L','grid':[[4,0],[4,0]],'merged':[[0,0]]},{'move':'U','grid':[[8,0],[0,0]],'merged':[[0,0]]}]}"));
    assertThat(game.http("solve", BOARD, "format", "text", "maxMoves", "1").body())
        .isEqualTo("4\n");
    assertThat(game.http("solve", BOARD, "format", "text", "explain", "true").body())
        .isEqualTo(
            "8\n\n"
                + BoardText.draw(
                    Game2048Puzzle.INSTANCE.readGrid(BOARD), List.of(Move.LEFT, Move.UP)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
  [[4,2,2,0,4,4]]               | L | [[0,1],[0,2]]
  [[2,2,2,0]]                   | R | [[0,3]]
  [[2,2,4,4],[8,0,0,8]]         | R | [[0,2],[0,3],[1,3]]
  [[2,4],[2,4],[2,8],[2,0]]     | U | [[0,0],[0,1],[1,0]]
  [[2,4],[2,4],[2,8],[0,0]]     | D | [[2,1],[3,0]]
  [[0,2,4]]                     | L | []
  """)
  void eachStepListsTheTilesThatItMade(String board, String move, String merged) {
    assertThat(
            game.http("play", board, "moves", move, "explain", "true").json().at("/steps/0/merged"))
        .isEqualTo(parse(merged));
  }

  @Test
  void echoAddsTheGridAsItWasRead() {
    assertThat(game.http("solve", "2; 2 2; 0 4", "echo", "true").json().get("grid"))
        .isEqualTo(parse(BOARD));
    assertThat(
            zones
                .http("solve", "{\"cases\":[[\"><\"]]}", "echo", "true")
                .json()
                .at("/results/0/grid"))
        .isEqualTo(parse("['RL']"));
  }

  @Test
  void generateGivesAGridUpToTheJudgesSizes() {
    for (TestFunction function : List.of(game, zones)) {
      JsonNode reply = function.http("generate", null, "size", "20").json();
      assertThat(reply.get("grid"))
          .hasSize(20)
          .isEqualTo(
              function
                  .http("solve", reply.get("text").asText(), "echo", "true")
                  .json()
                  .get("grid"));
    }
    assertThat(game.http("generate", null, "size", "21").json().get("grid").isNull()).isTrue();
    assertThat(zones.http("generate", null, "size", "1001").json().get("grid").isNull()).isTrue();
  }

  @Test
  void playShowsTheLastBoard() {
    assertThat(game.http("play", BOARD, "moves", "rd").json())
        .isEqualTo(parse("{'largestTile':8,'grid':[[0,0],[0,8]]}"));
    assertThat(game.http("play", BOARD, "moves", "RD", "format", "text").body())
        .isEqualTo("0 0\n0 8\n");
    assertThat(game.http("play", BOARD, "moves", "", "format", "svg").body()).startsWith("<svg");
  }

  @Test
  void zonesComeInPagesWithLabels() {
    assertThat(zones.http("solve", MAP, "limit", "1", "explain", "true").json())
        .isEqualTo(
            parse(
                "{'answer':2,'exits':0,'nextOffset':1,'zones':[{'row':0,'column':0,'loopLength':10,'cells':10}],'labels':[[0,0,0,0],[0,1,1,0],[0,0,0,0]]}"));
    assertThat(zones.http("solve", MAP, "limit", "1", "offset", "1").json())
        .isEqualTo(
            parse(
                "{'answer':2,'exits':0,'nextOffset':null,'zones':[{'row':1,'column':1,'loopLength':2,'cells':2}]}"));
    JsonNode countOnly = parse("{'answer':2,'exits':0,'nextOffset':null,'zones':[]}");
    assertThat(zones.http("solve", MAP, "limit", "0").json()).isEqualTo(countOnly);
    assertThat(zones.http("solve", MAP, "limit", "9".repeat(12), "offset", "9".repeat(12)).json())
        .isEqualTo(countOnly);
  }

  @Test
  void zonesAreDrawn() {
    ArrowMap map = SafeZonesPuzzle.INSTANCE.readGrid(MAP);
    assertThat(zones.http("solve", MAP, "format", "svg").body()).isEqualTo(MapSvg.drawZones(map));
    assertThat(zones.http("solve", MAP, "format", "text", "explain", "true").body())
        .isEqualTo("2\n\n" + MapText.drawZones(map));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2048", "safe-zones"})
  void generateGivesACaseWithSolvesReplyToIt(String puzzle) {
    TestFunction function = new TestFunction(puzzle);
    String seed = "<script>\"\n가";
    JsonNode reply = function.http("generate", null, "seed", seed, "size", "6").json();
    assertThat(reply.get("seed").asText()).isEqualTo(seed);
    assertThat(reply.get("family").asText()).isEqualTo("random");
    assertThat(reply.get("solution"))
        .isEqualTo(function.http("solve", reply.get("text").asText()).json());
    assertThat(function.http("generate", null, "seed", seed, "format", "svg").body())
        .startsWith("<svg")
        .doesNotContain("<script");
    assertThat(function.http("generate", null, "family", "nope").body())
        .contains("one of random, ");
    assertThat(function.http("generate", null, "size", "99999").status()).isEqualTo(400);
    assertThat(function.http("generate", reply.get("text").asText()).body()).contains("takes none");
  }

  @Test
  void aSlipInMakingACaseIsNotBlamedOnTheCaller() {
    assertThatThrownBy(
            () ->
                ApiService.answer(
                    new FakePuzzle(),
                    Request.of(Action.GENERATE, Options.NONE, null, null),
                    Format.JSON,
                    RequestLimits.of(Duration.ZERO, ReplyLimit.FILE)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anUnprovenAnswerComesWithBoundsAndNeverAsABareNumber() {
    Board hard = BoardCases.generate("dense", "hard", 64, 20);
    JsonNode reply =
        game.http("solve", JudgeText.of(hard), "maxMoves", "20", "timeLimitMs", "1").json();
    assertThat(reply.get("optimal").asBoolean()).isFalse();
    assertThat(reply.get("answer").asLong()).isLessThan(reply.get("upperBound").asLong());
    assertThat(
            game.http("play", JudgeText.of(hard), "moves", reply.get("moves").asText())
                .json()
                .get("largestTile"))
        .isEqualTo(reply.get("answer"));
    assertThat(
            game.http(
                    "solve",
                    JudgeText.of(hard),
                    "maxMoves",
                    "20",
                    "timeLimitMs",
                    "1",
                    "format",
                    "text")
                .status())
        .isEqualTo(422);
    assertThat(game.http("solve", BOARD).json().get("optimal").asBoolean())
        .as("the next request")
        .isTrue();
  }

  @Test
  void whatCannotBeDeliveredOrDrawnIsRejectedWithAdvice() {
    String pairs = ("RL".repeat(500) + "\n").repeat(1000);
    String full = JudgeText.of(BoardCases.generate("dense", "full", 64, 5));
    assertTooLarge(zones.http("solve", pairs, "limit", "500000"), "lower limit");
    assertTooLarge(zones.http("solve", pairs, "explain", "true"), "no explain");
    // Its body fits, but not once the quotes are escaped inside the response.
    assertTooLarge(zones.http("solve", pairs, "limit", "120000"), "S3 output");
    assertTooLarge(zones.http("solve", pairs, "format", "svg"), "200 cells a side");
    assertTooLarge(
        zones.http("solve", pairs, "format", "text", "explain", "true"), "60 cells a side");
    assertTooLarge(zones.http("generate", null, "size", "5000"), "smaller size");
    assertTooLarge(
        zones.http("generate", null, "size", "201", "format", "svg"), "200 cells a side");
    assertTooLarge(
        game.http("play", full, "moves", "LR".repeat(500), "format", "svg"), "fewer moves");
  }

  private static void assertTooLarge(TestFunction.Response response, String advice) {
    assertThat(response.status()).isEqualTo(413);
    assertThat(response.body()).contains(advice);
  }
}
