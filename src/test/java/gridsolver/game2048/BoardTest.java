package gridsolver.game2048;

import static gridsolver.game2048.TestBoards.board;
import static gridsolver.game2048.TestBoards.moves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
  @ParameterizedTest
  @CsvSource({
    "4 2 2 0 / 2 2 4 0 / 2 4 4 0 / 2 4 0 0, U, 4 4 2 0 / 4 8 8 0 / 2 0 0 0 / 0 0 0 0",
    "2 2 2, L, 4 2 0",
    "2 2 2, R, 0 2 4",
    "2 2 4 8, L, 4 4 8 0",
    "2 2 2 2, R, 0 0 4 4",
    "2 0 0 2, L, 4 0 0 0",
    "2 4 2, L, 2 4 2",
    "1 / 0 / 1, D, 0 / 0 / 2",
    "2 2 / 0 4, RD, 0 0 / 0 8",
    "2 2 / 0 4, '', 2 2 / 0 4",
  })
  void playsByTheRules(String before, String letters, String after) {
    assertThat(board(before).play(moves(letters))).isEqualTo(board(after));
  }

  @ParameterizedTest
  @CsvSource({"1, 6", "6, 1", "2, 3", "3, 2"})
  void playsEveryTinyBoardAsTheReferenceDoes(int rows, int columns) {
    for (long[][] tiles : TestBoards.every(rows, columns, 0, 1, 2, 4)) {
      for (Move move : Move.values()) {
        assertThat(Board.of(tiles).play(move)).isEqualTo(Board.of(NaiveSolver.slide(tiles, move)));
      }
    }
  }

  @Test
  void mergesMayPassTheLargestTileThatItTakes() {
    long[][] tiles = new long[Board.MAX_SIDE][Board.MAX_SIDE];
    Arrays.stream(tiles).forEach(row -> Arrays.fill(row, Board.MAX_TILE));

    assertThat(Board.of(tiles).play(moves("UUUUUULLLLLL")).largestTile()).isEqualTo(1L << 52);
  }

  @Test
  void describesItself() {
    Board board = board("0 1 2 / 64 8 16");

    assertThat(board.rows()).isEqualTo(2);
    assertThat(board.columns()).isEqualTo(3);
    assertThat(board.tile(1, 2)).isEqualTo(16);
    assertThat(board.largestTile()).isEqualTo(64);
    assertThat(board).hasToString("0 1 2\n64 8 16\n");
    assertThat(board("0 0").largestTile()).isZero();
  }

  @Test
  void sharesNoArrayWithItsCaller() {
    long[][] tiles = {{2, 4}};
    Board board = Board.of(tiles);
    tiles[0][0] = 8;
    board.toArray()[0][1] = 8;

    assertThat(board.toArray()).isDeepEqualTo(new long[][] {{2, 4}});
  }

  @Test
  void equalityTakesShapeAndTiles() {
    assertThat(board("2 4"))
        .isEqualTo(board("2 4"))
        .hasSameHashCodeAs(board("2 4"))
        .isNotEqualTo(board("4 2"))
        .doesNotHaveSameHashCodeAs(board("4 2"))
        .isNotEqualTo(board("2 / 4"))
        .isNotEqualTo("2 4\n");
  }

  @Test
  void rejectsCellsOffTheBoard() {
    assertThatIndexOutOfBoundsException().isThrownBy(() -> board("2 4 / 8 16").tile(0, 2));
    assertThatIndexOutOfBoundsException().isThrownBy(() -> board("2 4 / 8 16").tile(1, -1));
  }

  @ParameterizedTest
  @ValueSource(longs = {3, -2, Long.MIN_VALUE, 1L << 41, (1L << 40) - 1})
  void rejectsValuesThatAreNotTiles(long value) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(new long[][] {{2, value}}))
        .withMessage(value + " at row 0, column 1 is not 0 or a power of two from 1 to 2^40");
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 'rows, not 0'",
    "65, 1, 'rows, not 65'",
    "1, 0, 'columns, not 0'",
    "1, 65, 'columns, not 65'"
  })
  void rejectsSidesOutOfRange(int rows, int columns, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.of(new long[rows][columns]))
        .withMessage("a board has 1 to 64 " + message);
  }

  @Test
  void rejectsRaggedRows() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> board("2 2 / 2 2 2"))
        .withMessage("row 1 has 3 cells, but row 0 has 2");
  }
}
