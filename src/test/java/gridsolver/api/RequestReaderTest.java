package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertInvalidAt;
import static gridsolver.api.ErrorAssertions.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.Request.CaseId;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.game2048.Board;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RequestReaderTest {
  private static final RequestReader<Board> BOARDS = Game2048Puzzle.INSTANCE.requests();
  private static final Board BOARD = Board.of(new long[][] {{2, 2}, {0, 4}});

  private static Request<Board> body(String text) {
    Request<Board> request = BOARDS.fromBody(text.replace('\'', '"'), Action.SOLVE, Options.NONE);
    request.throwIfInvalid();
    return request;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'grid':[[2,2],[0,4]]}",
        "\uFEFF \n{ 'grid'\n: [[2,2],[0,4]], 'text': null, 'limit': null, 'action': 'solve'}",
        "{'text':'2\\n2 2\\n0 4'}",
        " [[2,2],[0,4]] ",
        "[2,2]\n[0,4]",
        "[[2,2],[0,4],]",
        "{2,2}\n{0,4}",
        "{'2','2'}\n{'0','4'}",
        "2 2 2 0 4"
      })
  void tellsJsonFromTextByTheBodyAlone(String text) {
    assertThat(body(text).requireGrid()).isEqualTo(BOARD);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ``                                 | holds no grid
      { }                                | holds no grid
      {                                  | cut short
      [2,2,2,0,4]                        | (grid[0]): '2' is not a row
      {'grid':[[2]],'gird':[]}         | 'gird' is not a name
      {'grid':[[3]],'maxMoves':99}       | '3' is not a tile
      {'grid':[[2]],'text':'1 2'}        | both grid and text
      {'text':['1','2']}                 | text is an array
      {'grid':[[2]],'maxMoves':{}}       | maxMoves is an object
      {'maxMoves':1,'maxMoves':2}        | both '1' and '2'
      {'action':'play'}                  | action has two different values
      {'action':'win'}                   | solve, play or generate
      {'grid':[[2]],'id':1}              | id belongs to a case
      {'input':'s3://a/b'}               | input is only for a direct invocation
      {'output':'s3://a/b'}              | output is only for a direct invocation
      {'cases':7}                        | cases is '7'
      {grid:[[2]]}                       | a name in double quotes
      {'grid':[[2]                       | ends before its last
      """)
  void namesTheFirstError(String text, String says) {
    assertInvalid(() -> body(text).requireGrid(), says);
  }

  @Test
  void placesErrorsInTheJson() {
    assertInvalidAt(() -> body("{'grid':\n  [[2,,]]}"), 2, 7, "not valid JSON");
    assertInvalidAt(() -> body("{'grid':[[2]]}\n {}"), 2, 2, ".jsonl");
    assertInvalid(() -> body("{'grid':" + "[".repeat(5000)), "nested too deeply");
    for (String text :
        List.of(
            "{'grid':NaN}",
            "{'grid':/**/1}",
            "{'grid':[[2]}",
            "{'grid':+1}",
            "{'grid':[[2],",
            "{'grid':[[02]]}",
            "{'grid':[[3,,]]}")) {
      assertInvalid(() -> body(text), "not valid JSON");
    }
  }

  @Test
  void keepsACasesErrorAndItsIdAndReadsOn() {
    List<Request<Board>> cases =
        body("{'cases':[{'grid':[[3,[4]],[5]],'id':1.50},null,{'cases':[],'id':'b'},[[3]],[[2,2],[0,4]]],'maxMoves':2}")
            .cases();
    assertThat(cases)
        .extracting(Request::id)
        .containsExactly(new CaseId("1.50", false), null, new CaseId("b", true), null, null);
    assertInvalid(cases.get(0)::throwIfInvalid, "grid[0][0]");
    assertInvalid(cases.get(1)::throwIfInvalid, "'null' stands where");
    assertInvalid(cases.get(2)::throwIfInvalid, "cases of its own");
    assertThat(cases.get(4).grid()).isEqualTo(BOARD);
  }

  @Test
  void takesTenThousandCasesAndNoMore() {
    assertThat(body("{'cases':" + Collections.nCopies(10_000, "[[2]]") + "}").cases())
        .hasSize(10_000);
    assertRejected(
        () -> body("{'cases':" + Collections.nCopies(10_001, "[[2]]") + "}"),
        ErrorCode.TOO_LARGE,
        "10,000");
  }

  @Test
  void readsAnEventsActionAndObjectsEvenAfterAnError() {
    Request<Board> request =
        BOARDS.fromEvent("{\"size\":0,\"action\":\"play\",\"input\":\"in\",\"output\":\"out\"}");
    assertThat(List.of(request.action(), request.input(), request.output()))
        .containsExactly(Action.PLAY, "in", "out");
    assertInvalid(request::throwIfInvalid, "size");
    assertThat(BOARDS.fromEvent("{}").action()).isEqualTo(Action.SOLVE);
    assertInvalid(() -> BOARDS.fromEvent(" "), "empty");
  }

  @Test
  void offersOnlyTheOptionsOfTheAction() {
    assertThat(BOARDS.fromEvent("{\"max_moves\":3}").problem())
        .hasMessageContaining("maxMoves")
        .hasMessageNotContaining("seed");
    assertThat(BOARDS.fromEvent("{\"sed\":[3],\"action\":\"generate\"}").problem())
        .hasMessageContaining("seed")
        .hasMessageNotContaining("echo");
  }

  @Test
  void numbersAJsonLineByItsPlaceInTheFile() {
    assertInvalidAt(
        BOARDS.fromLine("{\"grid\":?}", 7)::throwIfInvalid, 7, 9, "one whole JSON object");
    assertInvalidAt(BOARDS.fromLine("{} {}", 7)::throwIfInvalid, 7, 4, "more follows");
    assertThat(BOARDS.fromLine("{\"id\":1,\"text\":\"2 2 2 0 4\"}", 7).grid()).isEqualTo(BOARD);
  }

  @Test
  void letsARequestOverrideItsDefaults() {
    Options defaults =
        Options.NONE.with(Game2048Puzzle.MAX_MOVES, "9").with(Option.EXPLAIN, "true");
    Options merged = body("{'maxMoves':1}").withDefaults(defaults).options();
    assertThat(merged.get(Game2048Puzzle.MAX_MOVES)).isEqualTo(1);
    assertThat(merged.get(Option.EXPLAIN)).isTrue();
  }
}
