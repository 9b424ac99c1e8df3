package gridsolver.api;

import static gridsolver.api.ErrorAssertions.assertInvalid;
import static gridsolver.api.ErrorAssertions.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.api.zones.SafeZonesPuzzle;
import gridsolver.game2048.Board;
import gridsolver.zones.ArrowMap;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonGridTest {
  private static <G> G read(GridSyntax<G> reader, String text) {
    return JsonInput.parse(text.replace('\'', '"'), 0, reader::fromJson);
  }

  @ParameterizedTest
  @ValueSource(strings = {"[[2,0,1099511627776]]", "\uFEFF[[2.0,0e0,'1099511627776']]"})
  void readsARectangleOfTiles(String json) {
    assertThat(read(Game2048Puzzle.INSTANCE.requests().syntax(), json))
        .isEqualTo(Board.of(new long[][] {{2, 0, 1L << 40}}));
  }

  @ParameterizedTest
  @ValueSource(strings = {"['RL','UD']", "[['R','L'],'ud']", "['> <\\n','^ v\\r\\n']"})
  void readsRowsOfArrows(String json) {
    assertThat(read(SafeZonesPuzzle.INSTANCE.requests().syntax(), json))
        .isEqualTo(ArrowMap.of(List.of("RL", "UD")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      7                | (grid): '7' is not an array of rows
      {}               | (grid): an object is not
      []               | grid has no rows
      [2,2]            | column 2 (grid[0]): '2' is not a row
      [[2],null]       | column 6 (grid[1]): 'null' is not a row
      [[]]             | column 2 (grid[0]): this row is empty
      [[2,2],[4]]      | column 8 (grid[1]): this row's width is 1, but the first row has 2
      [[2,2],[4,2.5]]  | (grid[1][1]): '2.5' is not a tile
      [[[2]]]          | (grid[0][0]): an array is not a tile
      [[2,99999999999999999999]] | (grid[0][1]): '99999999999999999999' is not a tile
      [[true]]         | 'true' is not a tile
      """)
  void namesTheErrorInABoard(String json, String says) {
    assertInvalid(() -> read(Game2048Puzzle.INSTANCE.requests().syntax(), json), says);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      []             | grid has no rows
      ['']           | column 2 (grid[0]): this row is empty
      ['RL',3]       | column 7 (grid[1]): '3' is not a row
      ['RL','R']     | column 7 (grid[1]): this row's width is 1, but the first row has 2
      ['RL','RX']    | column 9 (grid[1][1]): 'X' is not an arrow
      [['R','LL']]   | (grid[0][1]): 'LL' is not an arrow
      [['R',' ']]    | (grid[0][1]): ' ' is not an arrow
      [['R',['L']]]  | (grid[0][1]): an array is not an arrow
      ['\\nRL']      | (grid[0]): this row holds a line break
      ['\\rRL']      | (grid[0]): this row holds a line break
      """)
  void namesTheErrorInAMap(String json, String says) {
    assertInvalid(() -> read(SafeZonesPuzzle.INSTANCE.requests().syntax(), json), says);
  }

  @Test
  void takesASideOf64AndNoMore() {
    assertThat(read(Game2048Puzzle.INSTANCE.requests().syntax(), board(64, 64)).columns())
        .isEqualTo(64);
    assertRejected(
        () -> read(Game2048Puzzle.INSTANCE.requests().syntax(), board(65, 1)),
        ErrorCode.TOO_LARGE,
        "65");
    assertRejected(
        () -> read(Game2048Puzzle.INSTANCE.requests().syntax(), board(1, 65)),
        ErrorCode.TOO_LARGE,
        "65");
  }

  @Test
  void rejectsAFirstRowWiderThanAnyMap() {
    String json = "['" + "R".repeat(25_000_001) + "']";
    assertRejected(
        () -> read(SafeZonesPuzzle.INSTANCE.requests().syntax(), json),
        ErrorCode.TOO_LARGE,
        "25,000,000");
  }

  private static String board(int rows, int columns) {
    return Collections.nCopies(rows, Collections.nCopies(columns, 2)).toString();
  }
}
