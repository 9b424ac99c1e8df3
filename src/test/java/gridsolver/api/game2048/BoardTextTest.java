package gridsolver.api.game2048;

import static gridsolver.game2048.Move.DOWN;
import static gridsolver.game2048.Move.LEFT;
import static gridsolver.game2048.Move.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.Drawing;
import gridsolver.api.Svg;
import gridsolver.game2048.Board;
import gridsolver.generate.BoardCases;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTextTest {
  private static final Board SMALL = Board.of(new long[][] {{4, 4}, {0, 8}});

  @Test
  void drawsBoardsSideBySideAndMarksTheLargestTile() {
    assertThat(BoardText.draw(SMALL, List.of(RIGHT, DOWN)))
        .isEqualTo(
            """
            Start          1. Right       2. Down
            +-------+      +-------+      +-------+
            |  4  4 | -R-> |  .  8 | -D-> |  .  . |
            |  .  8 |      |  .  8 |      |  .[16]|
            +-------+      +-------+      +-------+

            [ ] Move 2 makes the largest tile, 16.
            """);
  }

  @Test
  void marksThatTouchAreJoined() {
    assertThat(BoardText.draw(Board.of(new long[][] {{2, 2, 2, 2}}), List.of(LEFT)))
        .contains("|[4 4]. . |");
  }

  @Test
  void aLoneBoardHasNoWords() {
    assertThat(BoardText.draw(SMALL, List.of())).isEqualTo("+-----+\n| 4 4 |\n| . 8 |\n+-----+\n");
  }

  @Test
  void aLongGameWrapsAtEightyColumns() {
    String text = BoardText.draw(SMALL, Collections.nCopies(1000, DOWN));
    assertThat(text.lines()).allMatch(line -> line.length() <= 80 && !line.endsWith(" "));
    assertThat(text.split("-D->", -1)).hasSize(1001);
    assertThat(text).contains("1000. Down").endsWith("\nThe largest tile stays 8.\n");
  }

  @Test
  void theLongestGameThatFitsIsWithinTheLimit() {
    Board board = BoardCases.generate("stuck", "", Board.MAX_SIDE, 0);
    int moves = 20;
    while (BoardText.fits(board, moves + 1)) {
      moves++;
    }
    assertThat(Drawing.jsonSize(BoardText.draw(board, Collections.nCopies(moves, LEFT))))
        .isBetween(Svg.MAX_BYTES / 4L, (long) Svg.MAX_BYTES);
  }
}
