package gridsolver.api.game2048;

import static gridsolver.game2048.Move.DOWN;
import static gridsolver.game2048.Move.LEFT;
import static gridsolver.game2048.Move.RIGHT;
import static gridsolver.game2048.Move.UP;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.Drawing;
import gridsolver.api.Svg;
import gridsolver.game2048.Board;
import gridsolver.generate.BoardCases;
import java.awt.Point;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class BoardSvgTest {
  private static final Board SMALL = Board.of(new long[][] {{2, 2}, {0, 4}});

  @Test
  void drawsEachBoardAndRingsTheLargestTileWhereItIsMade() {
    Drawing drawing = new Drawing(BoardSvg.draw(SMALL, List.of(RIGHT, DOWN, LEFT, UP)));
    assertThat(drawing.shapes())
        .containsExactly("t1", "t1", "t2", "t2", "t2", "t3", "ring", "t3", "t3");
    assertThat(drawing.positionsOf("ring")).containsExactly(drawing.positionsOf("t3").get(0));
    assertThat(drawing.texts())
        .containsSubsequence("Start", "Move 1", "Right", "Down", "Left", "Move 4", "Up");
    assertThat(drawing.description())
        .isEqualTo("A board of 2 x 2 cells. Moves: RDLU. Move 2 makes the largest tile, 8.");
  }

  @Test
  void aGameThatMakesNothingLargerHasNoRing() {
    Drawing drawing = new Drawing(BoardSvg.draw(SMALL, List.of(LEFT)));
    assertThat(drawing.shapes()).doesNotContain("ring");
    assertThat(drawing.texts()).contains("The largest tile stays 4.");
  }

  @Test
  void aLoneBoardShowsOnlyItsTilesInTheirPlaces() {
    Board oblong = Board.of(new long[][] {{2, 0, 0}, {0, 0, 8}});
    Drawing drawing = new Drawing(BoardSvg.draw(oblong, List.of()));
    Point expected = drawing.positionsOf("t1").get(0);
    expected.translate(2 * BoardSvg.PITCH, BoardSvg.PITCH);
    assertThat(drawing.positionsOf("t3")).containsExactly(expected);
    assertThat(drawing.texts()).containsExactly("2", "8");
  }

  @Test
  void anEmptyBoardIsDrawn() {
    assertThat(new Drawing(BoardSvg.draw(Board.of(new long[1][1]), List.of(UP))).shapes())
        .isEmpty();
  }

  @Test
  void aLongGameWraps() {
    Drawing drawing = new Drawing(BoardSvg.draw(SMALL, Collections.nCopies(120, DOWN)));
    assertThat(drawing.width()).isLessThan(1200);
    assertThat(drawing.positionsOf("t2")).hasSize(121).doesNotHaveDuplicates();
  }

  @Test
  void hugeTilesAreWrittenAsPowers() {
    long[][] tiles = new long[Board.MAX_SIDE][Board.MAX_SIDE];
    Arrays.stream(tiles).forEach(row -> Arrays.fill(row, Board.MAX_TILE));
    String svg =
        BoardSvg.draw(
            Board.of(tiles), List.of(UP, UP, UP, UP, UP, UP, LEFT, LEFT, LEFT, LEFT, LEFT, LEFT));
    assertThat(svg).contains(">52</tspan>", "the largest tile, 4503599627370496.");
  }

  @Test
  void everyTileMeetsTheContrastThatWcagAsksOfText() {
    long[][] tiles = new long[1][41];
    Arrays.setAll(tiles[0], level -> 1L << level);
    List<Element> labels = new Drawing(BoardSvg.draw(Board.of(tiles), List.of())).all("text");
    assertThat(labels).hasSize(41);
    for (Element label : labels) {
      double ink = luminance(label) + 0.05;
      double tile = luminance((Element) label.getPreviousSibling()) + 0.05;
      assertThat(Math.max(ink / tile, tile / ink)).as(label.getTextContent()).isGreaterThan(4.5);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 64})
  void theLongestGameThatFitsIsWithinTheLimit(int size) {
    // A stuck board keeps all its tiles, so it is the costliest to draw.
    Board board = BoardCases.generate("stuck", "", size, 0);
    int moves = 20;
    while (BoardSvg.fits(board, moves + 1)) {
      moves++;
    }
    assertThat(Drawing.jsonSize(BoardSvg.draw(board, Collections.nCopies(moves, RIGHT))))
        .isBetween(Svg.MAX_BYTES / 2L, (long) Svg.MAX_BYTES);
  }

  private static double luminance(Element element) {
    int colour = Integer.decode(element.getAttribute("fill"));
    return 0.2126 * linear(colour >> 16) + 0.7152 * linear(colour >> 8) + 0.0722 * linear(colour);
  }

  private static double linear(int channel) {
    double share = (channel & 0xff) / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
