package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The solver against the reference implementation: the answer and the moves. */
class SolverReferenceTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "1, 5", "5, 1", "2, 2", "2, 3"})
  void agreesOnEveryTinyBoard(int rows, int columns) {
    for (long[][] tiles : TestBoards.every(rows, columns, 0, 1, 2, 4)) {
      assertAgrees(tiles, 2);
      assertAgrees(tiles, Solver.MAX_MOVES);
    }
  }

  @Test
  void agreesOnEveryThreeByThreeBoardOfTwoValues() {
    for (long[][] tiles : TestBoards.every(3, 3, 0, 2, 4)) {
      assertAgrees(tiles, 3);
    }
  }

  @ParameterizedTest(name = "{0} x {1}, {2} moves")
  @CsvSource({
    "3, 3, 20, 80", "3, 4, 20, 16", "4, 4, 11, 20", "5, 5, 8, 20", "2, 9, 9, 16", "8, 7, 6, 16",
    "19, 20, 4, 8", "20, 20, 5, 4", "21, 20, 4, 8", "2, 21, 8, 10", "32, 3, 6, 8", "3, 33, 6, 8",
    "63, 2, 6, 8", "1, 64, 20, 20", "64, 64, 3, 3"
  })
  void agreesOnRandomBoards(int rows, int columns, int maxMoves, int boards) {
    Random random = new Random(rows * 100L + columns);
    for (int index = 0; index < boards; index++) {
      double share = index % 2 == 0 ? 1 : random.nextDouble();
      int spread = 1 + random.nextInt(6);
      int low = index % 3 == 0 ? 41 - spread : 1 + random.nextInt(8);
      assertAgrees(Family.tiles(random, rows, columns, share, low, low + spread), maxMoves);
    }
  }

  /** Symmetric boards reach the same lines by many paths, of which only the best may survive. */
  @Test
  void agreesOnSymmetricBoards() {
    Random random = new Random(1);
    for (int index = 0; index < 30; index++) {
      long[][] tiles = Family.tiles(random, 4, 4, 0.8, 2, 5);
      for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 4; column++) {
          tiles[row][column] = index % 2 == 0 ? tiles[column][row] : tiles[row][3 - column];
        }
      }
      assertAgrees(tiles, 10);
    }
  }

  /** These add up to one tile exactly, so there is no slack and a miscount loses the answer. */
  @Test
  void agreesOnBoardsSplitFromOneTile() {
    Random random = new Random(2);
    for (int index = 0; index < 150; index++) {
      long[][] tiles = new long[3][4];
      tiles[0][0] = 256;
      for (int attempt = 0; attempt < 40; attempt++) {
        int from = random.nextInt(12);
        int to = random.nextInt(12);
        if (tiles[from / 4][from % 4] > 1 && tiles[to / 4][to % 4] == 0) {
          tiles[from / 4][from % 4] /= 2;
          tiles[to / 4][to % 4] = tiles[from / 4][from % 4];
        }
      }
      assertAgrees(tiles, 3 + index % 7);
    }
  }

  /** Few values on a wide board double the largest tile at most moves. */
  @Test
  void agreesWhereTheBestTileDoublesMoveAfterMove() {
    Random random = new Random(3);
    for (int index = 0; index < 200; index++) {
      assertAgrees(Family.tiles(random, 4, 5, 0.9, 2, 3 + index % 2), 3 + index % 4);
    }
  }

  /**
   * The path to 2048 makes 1024 only at its ninth move. It comes before the first path that does so
   * in eight, so the search for 2048 must not start from that one.
   */
  @Test
  void findsAPathThatMakesHalfTheTargetLate() {
    long[][] tiles = {
      {128, 64, 32, 16, 8, 4, 2, 2},
      {128, 64, 32, 16, 8, 2, 2, 4},
      {8, 4, 2, 2, 16, 32, 64, 128},
      {32, 16, 8, 4, 2, 2, 64, 128},
      {128, 64, 32, 2, 2, 4, 8, 16},
      {2, 2, 4, 8, 16, 32, 64, 128},
      {256, 0, 0, 0, 0, 0, 0, 0},
      {256, 0, 0, 0, 0, 0, 0, 0}
    };

    assertThat(Solver.solve(Board.of(tiles), 10))
        .isEqualTo(new Solution(2048, TestBoards.moves("LLLLLLULUU"), true, 2048));
  }

  /**
   * The plain searches reach deeper than the reference, and a baseline must be right to be fair.
   */
  @ParameterizedTest
  @EnumSource
  void agreesWithTheBenchmarksBaselines(Family family) {
    Board board = Board.of(family.tiles(20, 3));

    assertThat(Solver.solve(board, 5).answer()).isEqualTo(PlainSearch.exhaustive(board, 5));
    assertThat(Solver.solve(board, 8).answer()).isEqualTo(PlainSearch.pruned(board, 8));
  }

  private static void assertAgrees(long[][] tiles, int maxMoves) {
    Board board = Board.of(tiles);
    assertThat(Solver.solve(board, maxMoves))
        .as(() -> maxMoves + " moves on\n" + board)
        .isEqualTo(NaiveSolver.solve(tiles, maxMoves));
  }
}
