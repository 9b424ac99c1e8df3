package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertInvalidAt;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonInputTest {
  private static Request<Board> read(String json) {
    return Game2048Puzzle.INSTANCE.requests().fromEvent(json);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [1 2]      | 4 | '2' stands where a comma
      {"a":1]    | 7 | ']' stands where a value or another closing bracket
      {'a':1}    | 2 | a name in double quotes
      {"a"=1}    | 5 | a colon
      [None]     | 2 | 'None' stands where a value
      {"a":NaN}  | 6 | 'NaN' stands where a value
      [+1]       | 2 | '+1' stands where a value
      [1,😀]     | 4 | '😀' stands where a value
      [/**/1]    | 2 | '/' stands where a value
      [1.]       | 2 | '1.' stands where a value
      ["C:\\x"]  | 6 | a second backslash
      ["\\u12"]  | 7 | a hex digit
      ["a\\"]    | 7 | ends before
      """)
  void saysWhatBelongsWhereInItsOwnWords(String text, int column, String says) {
    assertInvalidAt(() -> read(text), 1, column, says);
    assertThat(assertInvalid(() -> read(text), says).detail())
        .doesNotContain("Feature", "Json", "Source", "ALLOW");
  }

  @Test
  void countsEachKindOfLineBreakOnceInAnyOrder() {
    String text = "[1,\r\n 2,\r3,\n\n\t4]";
    LineCounter lines = new LineCounter(text, 10);
    for (String expected : List.of("1 11:2", "2 12:2", "4 15:2", "3 13:1")) {
      ApiException placed =
          lines.locate(ApiException.invalid(""), text.indexOf(expected.charAt(0)), "");
      assertThat(placed.line() + ":" + placed.column()).isEqualTo(expected.substring(2));
    }
  }

  /** Jackson reads a long text through a buffer of 4,000 characters. */
  @Test
  void placesABadCellAtEveryOffsetInTheParsersBuffer() {
    for (int padding = 35_970; padding < 36_010; padding++) {
      String json = " ".repeat(padding) + "{\"grid\":[[2,2],[4,1000]]}";
      assertInvalidAt(read(json)::throwIfInvalid, 1, padding + 19, "'1000'");
    }
  }

  @Test
  void countsRawLineBreaksInsideStrings() {
    Request<Board> batch = read("{\"cases\":[{\"text\":\"2\n2\t2\n4\t4\"},[[3]]]}");

    assertThat(batch.cases().get(0).grid()).isEqualTo(Board.of(new long[][] {{2, 2}, {4, 4}}));
    assertInvalidAt(batch.cases().get(1)::throwIfInvalid, 3, 9, "'3'");
  }

  @Test
  void takesStringsNumbersAndNamesPastJacksonsUsualLimits() {
    String row = "R".repeat(21_000_000);
    assertThat(SafeZonesPuzzle.INSTANCE.readGrid("[\"" + row + "\"]").columns())
        .isEqualTo(row.length());

    String id = "7".repeat(2_000);
    assertThat(read("{\"cases\":[{\"id\":" + id + "}]}").cases().get(0).id().text()).isEqualTo(id);
    assertThat(read("{\"" + "n".repeat(60_000) + "\":null}").problem()).isNull();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[\n  [2, 2, 4, 8, 16],\n]",
        "[[2, 2, 4, 8, 16,],]",
        "{\"grid\": [[2, 2, 4, 8, 16],],}"
      })
  void ignoresATrailingComma(String body) {
    assertThat(Game2048Puzzle.INSTANCE.readGrid(body))
        .isEqualTo(Board.of(new long[][] {{2, 2, 4, 8, 16}}));
  }
}
