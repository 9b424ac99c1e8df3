package gridsolver.bench;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import java.util.Arrays;
import java.util.Collections;

/**
 * Tries each limit at its edge and just past it, and the costly mixes, under the function's heap.
 * It fails on a wrong status, a rejection that takes a second, or a reply that Lambda would not
 * deliver.
 */
final class LimitsBenchmark {
  private static final TestFunction GAME = new TestFunction("2048");
  private static final TestFunction ZONES = new TestFunction("safe-zones");

  private final TimedRequests timed = new TimedRequests();

  private LimitsBenchmark() {}

  static void run() throws Exception {
    LimitsBenchmark benchmark = new LimitsBenchmark();
    benchmark.options();
    benchmark.sizes();
    benchmark.mixes();
    benchmark.files();
    assertThat(benchmark.timed.failures()).isEmpty();
  }

  private void options() {
    String board = "[[2,2]]";
    timed.edge(
        "maxMoves",
        20,
        400,
        GAME,
        value -> GAME.restEvent("solve", board, "maxMoves", String.valueOf(value)));
    timed.edge(
        "timeLimitMs",
        900_000,
        400,
        GAME,
        value -> GAME.restEvent("solve", board, "timeLimitMs", String.valueOf(value)));
    timed.edge(
        "moves",
        1_000,
        400,
        GAME,
        value -> GAME.restEvent("play", board, "moves", "L".repeat(value)));
    timed.edge(
        "seed length",
        200,
        400,
        GAME,
        value -> GAME.restEvent("generate", null, "seed", "s".repeat(value)));
    timed.edge(
        "tile exponent", 40, 400, GAME, value -> GAME.restEvent("solve", "1 " + (1L << value)));
  }

  private void sizes() {
    timed.edge(
        "board side",
        64,
        413,
        GAME,
        side -> GAME.restEvent("solve", ("2 ".repeat(side) + "\n").repeat(side)));
    timed.edge(
        "cases",
        10_000,
        413,
        GAME,
        count -> GAME.restEvent("solve", batch(count, "{\"grid\":[[2,2],[4,4]]}")));
    timed.edge(
        "map side as SVG",
        200,
        413,
        ZONES,
        side -> ZONES.restEvent("solve", exits(side, side), "format", "svg"));
    timed.edge(
        "map side as a text drawing",
        60,
        413,
        ZONES,
        side -> ZONES.restEvent("solve", exits(side, side), "format", "text", "explain", "true"));
    timed.http(
        "largest square map in an event", 200, ZONES, ZONES.restEvent("solve", randomMap(2_500)));
    timed.http(
        "largest one-column map in an event",
        200,
        ZONES,
        ZONES.restEvent("solve", exits(2_000_000, 1)));
    timed.http(
        "100,000 zones listed",
        200,
        ZONES,
        ZONES.restEvent("solve", exits(1, 100_000), "limit", "100000"));
    timed.http(
        "110,000 zones listed",
        413,
        ZONES,
        ZONES.restEvent("solve", exits(1, 110_000), "limit", "110000"));
    timed.http(
        "6,000,000 zones listed",
        413,
        ZONES,
        ZONES.restEvent("solve", exits(1, 6_000_000), "limit", "6000000"));
    timed.http(
        "generate a maze of side 2,490",
        200,
        ZONES,
        ZONES.restEvent("generate", null, "family", "maze", "size", "2490"));
    timed.http(
        "generate a maze of side 2,508",
        413,
        ZONES,
        ZONES.restEvent("generate", null, "family", "maze", "size", "2508"));
    timed.http(
        "generate a maze of side 5,000",
        413,
        ZONES,
        ZONES.restEvent("generate", null, "family", "maze", "size", "5000"));
    timed.http(
        "2,000,000 lines that hold no map",
        400,
        ZONES,
        ZONES.restEvent("solve", "?\n".repeat(2_000_000)));
    timed.http(
        "a board's row of 3,000,000 cells",
        413,
        GAME,
        GAME.restEvent("solve", "2 ".repeat(3_000_000) + "\n2 2"));
  }

  private void mixes() {
    String small = "{\"grid\":" + board("random", 4) + "}";
    String judged = "{\"grid\":" + board("small-tiles", 16) + "}";
    timed.http(
        "10,000 boards of side 4, explained",
        200,
        GAME,
        GAME.restEvent("solve", batch(10_000, small), "explain", "true"));
    timed.http(
        "10,000 boards of side 16, explained",
        413,
        GAME,
        GAME.restEvent("solve", batch(10_000, judged), "explain", "true"));
    timed.http(
        "300 boards of side 64 at 20 moves",
        200,
        GAME,
        GAME.restEvent(
            "solve", batch(300, "{\"grid\":" + board("dense", 64) + "}"), "maxMoves", "20"));
    timed.http(
        "1,000 moves on side 64, explained",
        413,
        GAME,
        GAME.restEvent("play", board("dense", 64), "moves", "LU".repeat(500), "explain", "true"));
    timed.http(
        "1,000 x 1,000 map with labels",
        200,
        ZONES,
        ZONES.restEvent("solve", randomMap(1_000), "explain", "true", "limit", "0"));
    timed.http(
        "1,700 x 1,700 map with labels",
        413,
        ZONES,
        ZONES.restEvent("solve", randomMap(1_700), "explain", "true"));
    timed.http(
        "2,500 x 2,500 map with labels",
        413,
        ZONES,
        ZONES.restEvent("solve", randomMap(2_500), "explain", "true"));
  }

  /** The largest maps fit no event, so they come from a file or an S3 object. */
  private void files() throws Exception {
    timed.file("5,000 x 5,000 map with labels", 200, randomMap(5_000), "--explain");
    timed.file("25,000,000 x 1 map, last page", 200, exits(25_000_000, 1), "--offset=24999000");
    timed.file("25,000,000 exits with labels", 200, exits(1, 25_000_000), "--explain");
    timed.file("25,000,000 exits, all listed", 413, exits(1, 25_000_000), "--limit=25000000");
    timed.file("25,000,001 cells", 413, exits(1, 25_000_001));
    timed.file("5,001 x 5,000 cells, no header", 413, ("R".repeat(5_000) + "\n").repeat(5_001));
  }

  private static String batch(int count, String oneCase) {
    return "{\"cases\":[" + String.join(",", Collections.nCopies(count, oneCase)) + "]}";
  }

  private static String board(String family, int side) {
    return Arrays.deepToString(BoardCases.generate(family, "limits", side, 5).toArray())
        .replace(" ", "");
  }

  private static String randomMap(int side) {
    return JudgeText.of(MapCases.generate("random", "limits", side));
  }

  /** A map whose arrows all point across its shorter side. */
  private static String exits(int rows, int columns) {
    return rows
        + " "
        + columns
        + "\n"
        + ((rows > columns ? "L" : "U").repeat(columns) + "\n").repeat(rows);
  }
}
