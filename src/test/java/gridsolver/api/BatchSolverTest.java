package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertRejected;
import static gridsolver.lambda.TestFunction.parse;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import gridsolver.zones.ArrowMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchSolverTest {
  private static final Puzzle<Board> GAME = Game2048Puzzle.INSTANCE;
  private static final Duration AMPLE = Duration.ofHours(1);

  private static Reply solve(String body, RequestLimits limits) {
    return ApiService.answer(
        GAME, GAME.requests().fromEvent(body.replace('\'', '"')), Format.TEXT, limits);
  }

  private static Reply solve(String body, Duration time) {
    return solve(body, RequestLimits.of(time, ReplyLimit.LAMBDA));
  }

  private static JsonNode results(Reply reply) {
    return parse(reply.body().text()).get("results");
  }

  @Test
  void answersInOrderWithIdsOverridesAndErrorsInPlace() {
    Reply reply =
        solve(
            "{'maxMoves':0,'cases':[{'id':'<a>','grid':[[2,2]]},{'id':7,'text':'1\\n3'},{'grid':[[2,2]],'maxMoves':1},{},{'grid':[[2]],'format':'svg'},{'grid':[[2]],'limit':1}]}",
            AMPLE);
    JsonNode results = results(reply);
    assertThat(results.get(0))
        .isEqualTo(parse("{'id':'<a>','answer':2,'moves':'','optimal':true,'upperBound':2}"));
    assertThat(results.at("/1/id").isInt()).isTrue();
    assertThat(results.at("/1/error/line").asInt()).isEqualTo(2);
    assertThat(results.at("/2/answer").asInt()).isEqualTo(4);
    assertThat(results.findValuesAsText("code")).hasSize(4).containsOnly("invalid-input");
    assertThat(reply.counts()).isEqualTo(new CaseCounts(2, 0, 4));
  }

  @Test
  void slowCasesLeaveTimeForTheOnesBehindThem() {
    FakePuzzle puzzle = new FakePuzzle();
    Duration time = Duration.ofSeconds(16);
    Reply reply =
        ApiService.answer(
            puzzle,
            puzzle.requests().fromEvent("{\"cases\":[[[64]],[[64]],[[2]],[[0]]]}"),
            Format.JSON,
            RequestLimits.of(time, ReplyLimit.LAMBDA, puzzle.nanoClock::get));
    assertThat(results(reply).findValuesAsText("optimal"))
        .containsExactly("false", "false", "true", "true");
    assertThat(reply.counts()).isEqualTo(new CaseCounts(4, 2, 0));
    assertThat(puzzle.nanoClock.get()).isLessThanOrEqualTo(time.toNanos());
  }

  @ParameterizedTest
  @CsvSource({"0, false", "1, true"})
  void startsThreadsOnlyForABatchThatTakesTime(int seconds, boolean startsThreads) {
    FakePuzzle puzzle = new FakePuzzle();
    String batch =
        "{\"timeLimitMs\":60000,\"cases\":" + Collections.nCopies(50, "[[" + seconds + "]]") + "}";
    RequestLimits limits =
        RequestLimits.of(AMPLE, ReplyLimit.LAMBDA, puzzle.nanoClock::get).withThreads(4);

    Reply reply =
        ApiService.answer(puzzle, puzzle.requests().fromEvent(batch), Format.JSON, limits);

    assertThat(reply.counts()).isEqualTo(new CaseCounts(50, 0, 0));
    assertThat(puzzle.threads.size() > 1).isEqualTo(startsThreads);
  }

  /** The clock moves 10 ms at each reading, so all but the first cases run in parallel. */
  private static RequestLimits onThreads(int threads, ReplyLimit cap) {
    AtomicLong readings = new AtomicLong();
    return RequestLimits.of(Duration.ofDays(99), cap, () -> readings.getAndIncrement() * 10_000_000)
        .withThreads(threads);
  }

  @ParameterizedTest
  @CsvSource({"2048, 2", "2048, 7", "safe-zones, 2", "safe-zones, 7"})
  void givesTheSameBytesOnAnyNumberOfThreads(String name, int threads) throws IOException {
    Puzzle<?> puzzle = name.equals("2048") ? GAME : SafeZonesPuzzle.INSTANCE;
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    CaseGenerator.writeLines(puzzle, "seed", 300, Options.NONE.with(Option.SIZE, "12"), lines);
    String batch = "{\"cases\":" + lines.toString(UTF_8).lines().toList() + "}";
    // Too small for all the maps' zones, so their lists are cut.
    ReplyLimit cap = new ReplyLimit(60_000, "", false);

    assertThat(answer(puzzle, batch, onThreads(threads, cap)))
        .isEqualTo(answer(puzzle, batch, onThreads(1, cap)))
        .doesNotContain("error");
  }

  private static <G> String answer(Puzzle<G> puzzle, String event, RequestLimits limits) {
    return ApiService.answer(puzzle, puzzle.requests().fromEvent(event), Format.JSON, limits)
        .body()
        .text();
  }

  @Test
  void slowCasesOnEveryThreadLeaveTimeForTheOnesBehindThem() throws IOException {
    ByteArrayOutputStream lines = new ByteArrayOutputStream();
    CaseGenerator.writeLines(GAME, "seed", 7, Options.NONE.with(Option.SIZE, "64"), lines);
    String cases = String.join(",", lines.toString(UTF_8).lines().toList());

    Reply reply =
        solve(
            "{'maxMoves':20,'cases':[" + cases + ",[[2,2]]]}",
            RequestLimits.of(Duration.ofSeconds(2), ReplyLimit.LAMBDA).withThreads(3));

    assertThat(reply.counts().failed()).isZero();
    assertThat(results(reply).at("/7/optimal").asBoolean()).isTrue();
  }

  @Test
  void aCaseThatIsNeverReachedSaysSo() {
    JsonNode results =
        results(solve("{'cases':[{'id':1,'grid':[[2]]},{'grid':[[3]]}]}", Duration.ZERO));
    assertThat(results.findValuesAsText("code")).containsExactly("out-of-time", "invalid-input");
    assertThat(results.at("/0/id").asInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"9000, false", "9000, true", "2000, true", "2000, false"})
  void listsFewerZonesThatNobodyAskedForToKeepEveryAnswer(int bytes, boolean isQuoted) {
    String map = "'grid':['" + "U".repeat(40) + "']";
    String cases = "{'limit':9," + map + "},{'grid':['U']}" + (",{" + map + "}").repeat(20);
    Puzzle<ArrowMap> zones = SafeZonesPuzzle.INSTANCE;
    RequestLimits limits =
        RequestLimits.of(AMPLE, new ReplyLimit(bytes + (isQuoted ? 512 : 0), "", isQuoted));
    Function<String, Reply> solve =
        body ->
            ApiService.answer(
                zones, zones.requests().fromEvent(body.replace('\'', '"')), Format.JSON, limits);

    Reply reply = solve.apply("{'cases':[" + cases + "]}");

    String sent = isQuoted ? TextNode.valueOf(reply.body().text()).toString() : reply.body().text();
    assertThat(sent.length()).isBetween(bytes / 2, bytes);
    assertThat(reply.counts()).isEqualTo(new CaseCounts(22, 0, 0));
    assertThat(results(reply).at("/0/zones")).hasSize(9);
    assertThat(results(reply).at("/1/zones")).hasSize(bytes < 9000 ? 0 : 1);
    for (JsonNode result : results(reply)) {
      int listed = result.get("zones").size();
      assertThat(result.get("nextOffset").asText())
          .isEqualTo(listed < result.get("answer").asInt() ? "" + listed : "null");
    }
    assertRejected(
        () -> solve.apply("{'limit':1000,'cases':[" + cases + "]}"), ErrorCode.TOO_LARGE, "limit");
  }

  @Test
  void errorsOfTheWholeBatchFailIt() {
    assertInvalid(() -> solve("{'cases':[],'format':'text'}", AMPLE), "only in json");
    assertInvalid(() -> solve("{'cases':[],'action':'play'}", AMPLE), "only for solve");
    assertInvalid(() -> GAME.readGrid("{\"cases\":[]}"), "one grid is needed");
    assertRejected(
        () ->
            solve(
                "{'cases':[[[2]],[[2]],[[2]]]}",
                RequestLimits.of(AMPLE, new ReplyLimit(120, "Split it.", false))),
        ErrorCode.TOO_LARGE,
        "Split it.");
  }
}
