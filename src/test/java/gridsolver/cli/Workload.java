package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.Reformatter;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.fuzz.ReferenceCheck;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.NaiveSolver;
import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import gridsolver.lambda.TestFunction.Response;
import gridsolver.zones.ArrowMap;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** Seeded requests of every kind, good and bad, each with the check of its response. */
final class Workload {
  /** A request, and what its response must satisfy. */
  record Call(
      String puzzle, String action, String body, List<String> query, Consumer<Response> check) {}

  private static final String HARD_BOARD =
      JudgeText.of(BoardCases.generate("dense", "hard", 64, 20));

  private final Random random;

  Workload(long seed) {
    random = new Random(seed);
  }

  Call next() {
    int kind = random.nextInt(200);
    if (kind == 0) {
      return timeOut();
    }
    return switch (kind % 8) {
      case 0, 1 -> solveBoard();
      case 2, 3 -> solveMap();
      case 4 -> play();
      case 5 -> batch();
      case 6 -> generate();
      default -> badInput();
    };
  }

  private Board board() {
    return BoardCases.generate("random", "s" + random.nextLong(), 1 + random.nextInt(6), 5);
  }

  private ArrowMap map() {
    return MapCases.generate(
        "random", "s" + random.nextLong(), 2 + random.nextInt(random.nextInt(10) == 0 ? 80 : 10));
  }

  private Call solveBoard() {
    Board board = board();
    int maxMoves = random.nextInt(7);
    return new Call(
        "2048",
        "solve",
        new Reformatter(random).write(board),
        List.of("maxMoves", String.valueOf(maxMoves)),
        response -> {
          assertThat(response.json().get("optimal").asBoolean()).isTrue();
          ReferenceCheck.assertSolves(board.toArray(), maxMoves, response.json());
        });
  }

  private Call solveMap() {
    ArrowMap map = map();
    return new Call(
        "safe-zones",
        "solve",
        new Reformatter(random).write(map),
        List.of(),
        response -> ReferenceCheck.assertSolves(ReferenceCheck.rows(map), response.json()));
  }

  private Call play() {
    long[][] tiles = board().toArray();
    Move move = Move.of("UDLR".charAt(random.nextInt(4)));
    return new Call(
        "2048",
        "play",
        Arrays.deepToString(tiles),
        List.of("moves", String.valueOf(move.letter())),
        response ->
            assertThat(TestFunction.JSON.convertValue(response.json().get("grid"), long[][].class))
                .isDeepEqualTo(NaiveSolver.slide(tiles, move)));
  }

  private Call batch() {
    List<String> rows = ReferenceCheck.rows(map());
    JsonNode body =
        TestFunction.JSON.valueToTree(
            Map.of("cases", List.of(Map.of("text", "?"), Map.of("grid", rows))));
    return new Call(
        "safe-zones",
        "solve",
        body.toString(),
        List.of(),
        response -> {
          assertThat(response.json().at("/results/0/error/code").asText())
              .isEqualTo("invalid-input");
          ReferenceCheck.assertSolves(rows, response.json().at("/results/1"));
        });
  }

  private Call generate() {
    return new Call(
        "safe-zones",
        "generate",
        "",
        List.of("family", "maze", "seed", "s" + random.nextLong()),
        response ->
            ReferenceCheck.assertSolves(
                response.json().get("text").asText().lines().skip(1).toList(),
                response.json().get("solution")));
  }

  private Call badInput() {
    List<String> bodies =
        List.of(
            "",
            "2\n2 2\n4 6",
            "{\"grid\":[[2,",
            "{\"gird\":1}",
            "99999 99999",
            "3 4\nDLLL",
            "[2,2]");
    return new Call(
        random.nextBoolean() ? "2048" : "safe-zones",
        "solve",
        bodies.get(random.nextInt(bodies.size())),
        List.of(),
        response -> {
          assertThat(response.status()).isIn(400, 413);
          assertThat(response.json().get("detail").asText()).isNotBlank();
        });
  }

  /** Breaks off a search, so that the calls after it would meet whatever it left behind. */
  private static Call timeOut() {
    return new Call(
        "2048",
        "solve",
        HARD_BOARD,
        List.of("maxMoves", "20", "timeLimitMs", "2"),
        response -> {
          JsonNode reply = response.json();
          List<Move> moves =
              reply
                  .get("moves")
                  .asText()
                  .chars()
                  .mapToObj(letter -> Move.of((char) letter))
                  .toList();
          assertThat(Game2048Puzzle.INSTANCE.readGrid(HARD_BOARD).play(moves).largestTile())
              .isEqualTo(reply.get("answer").asLong())
              .isLessThanOrEqualTo(reply.get("upperBound").asLong());
        });
  }
}
