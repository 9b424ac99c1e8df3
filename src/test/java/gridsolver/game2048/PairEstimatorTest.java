package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The estimate against the reference, which plays both moves. */
class PairEstimatorTest {
  private static final int BOARDS = 120;

  private final PairEstimator estimator = new PairEstimator();

  @ParameterizedTest
  @CsvSource({"1, 20", "20, 1", "2, 3", "5, 4", "7, 12", "19, 20", "20, 19", "20, 20"})
  void neverCountsTooFewPairsAndSeldomTooMany(int rows, int columns) {
    Random random = new Random(rows * 100L + columns);
    int exact = 0;
    for (int index = 0; index < BOARDS; index++) {
      // Ranks of 7 and 8, or 15 and 16, differ in both words. Three ranks make many runs.
      int rank = new int[] {2, 8, 16, 40}[index % 4];
      int spread = index % 3 == 0 ? 2 : 16;
      int minRank = Math.max(1, Math.min(rank - spread / 2, 41 - spread));
      double share = random.nextBoolean() ? 1 : random.nextDouble();
      long[][] tiles = Family.tiles(random, rows, columns, share, minRank, minRank + spread);

      for (Move wall : List.of(Move.LEFT, Move.RIGHT)) {
        for (boolean along : new boolean[] {true, false}) {
          int actual = maxPairs(NaiveSolver.slide(tiles, wall), along, Board.tileOf(rank));
          int bound = bound(Board.of(tiles), wall, along, rank);

          assertThat(bound)
              .as(() -> "rank " + rank + " after " + wall + " on\n" + Board.of(tiles))
              .isGreaterThanOrEqualTo(actual);
          exact += bound == actual ? 1 : 0;
        }
      }
    }
    assertThat(exact).isGreaterThan(4 * BOARDS / 2);
  }

  /** Bounds the two moves that follow L or R. */
  private int bound(Board board, Move wall, boolean along, int rank) {
    Lines rows = new PackedLines();
    Lines after = rows.newEmpty();
    rows.load(board, after);
    rows.findPairs();
    after.mergeTowardStart(rows);
    if (wall == Move.RIGHT) {
      after.redoMergeTowardEnd(rows);
    }
    after.findNewPairs();
    TileCounter tiles = new TileCounter(after);
    TileCounter halves = new TileCounter(after);
    tiles.count(rank);
    halves.count(rank - 1);
    return along
        ? estimator.maxPairsAlong(after, tiles.masks, halves.masks)
        : estimator.maxPairsAcross(after, wall == Move.LEFT, tiles.masks, halves.masks);
  }

  /** Only a pair of the value adds to the sum of the tiles above it. */
  private static int maxPairs(long[][] tiles, boolean alongRows, long value) {
    long actual = 0;
    for (Move first : alongRows ? TestBoards.moves("LR") : TestBoards.moves("UD")) {
      long[][] between = NaiveSolver.slide(tiles, first);
      for (Move second : Move.values()) {
        actual = Math.max(actual, sumAbove(NaiveSolver.slide(between, second), value));
      }
    }
    return (int) ((actual - sumAbove(tiles, value)) / (2 * value));
  }

  private static long sumAbove(long[][] tiles, long value) {
    return Arrays.stream(tiles).flatMapToLong(Arrays::stream).filter(tile -> tile > value).sum();
  }
}
