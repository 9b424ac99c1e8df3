package gridsolver.game2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both bit layouts and their tile counts against the reference's moves, apart from any search. */
class LinesTest {
  private static final int MAX_RANK = 53;

  @ParameterizedTest
  @CsvSource({
    "1, 1", "4, 5", "9, 3", "16, 17", "19, 20", "20, 20", "20, 21", "21, 2", "31, 32", "32, 33",
    "33, 1", "1, 64", "63, 64", "64, 64"
  })
  void followTheReferenceThroughRandomGames(int rows, int columns) {
    Random random = new Random(rows * 100L + columns);
    // Doubling a tile of rank 7, 15 or 31 carries from one word or plane to the next.
    for (int minRank : new int[] {1, 6, 14, 30, 39}) {
      for (double share : new double[] {0.2, 0.7, 1}) {
        long[][] tiles = Family.tiles(random, rows, columns, share, minRank, minRank + 2);
        playAlongside(tiles, random, minRank);
      }
    }
  }

  @Test
  void theLayoutIsTheSmallestThatFits() {
    assertThat(Lines.create(Board.of(new long[20][20]), MAX_RANK).words).hasSize(20 * 2);
    assertThat(Lines.create(Board.of(new long[1][21]), 15).words).hasSize(32 * 4);
    assertThat(Lines.create(Board.of(new long[32][1]), 16).words).hasSize(32 * 5);
    assertThat(Lines.create(Board.of(new long[33][1]), MAX_RANK).words).hasSize(64 * 6);
  }

  @ParameterizedTest
  @CsvSource({
    "2 4 8 / 2 4 0 / 2 0 0, true, false",
    "2 0 0 / 2 4 0 / 2 4 8, false, true",
    "2 4 0 / 2 4 0 / 0 2 4, true, true",
    "2 0 0 / 2 4 8 / 2 0 0, false, false",
  })
  void knowWhenTheyAreCompactAcross(String tiles, boolean towardFirst, boolean towardLast) {
    Lines rows = new PackedLines();
    rows.load(TestBoards.board(tiles), rows.newEmpty());

    assertThat(rows.isCompactAcross(true)).isEqualTo(towardFirst);
    assertThat(rows.isCompactAcross(false)).isEqualTo(towardLast);
  }

  /**
   * The reference's board is transposed whenever the lines turn, so that they are always its rows.
   */
  private static void playAlongside(long[][] start, Random random, int minRank) {
    long[][] tiles = start;
    Lines lines = Lines.create(Board.of(tiles), MAX_RANK);
    Lines merged = lines.newEmpty();
    lines.load(Board.of(tiles), merged);
    assertContains(merged, NaiveSolver.transpose(tiles));
    TileCounter counter = new TileCounter(merged);
    for (int move = 0; move < 4; move++) {
      assertContains(lines, tiles);
      boolean left = random.nextBoolean();
      long[][] after = NaiveSolver.slide(tiles, left ? Move.LEFT : Move.RIGHT);
      assertThat(lines.findPairs()).isEqualTo(!packed(after).equals(packed(tiles)));

      int rank = minRank + random.nextInt(4);
      merged.mergeTowardStart(lines);
      counter.count(rank);
      if (!left) {
        merged.redoMergeTowardEnd(lines);
        counter.refresh();
      }
      assertContains(merged, after);
      assertThat(merged.findNewPairs())
          .isEqualTo(!packed(NaiveSolver.slide(after, Move.LEFT)).equals(packed(after)));
      assertThat(merged.contains(rank))
          .isEqualTo(packed(after).stream().anyMatch(row -> row.contains(Board.tileOf(rank))));

      tiles = NaiveSolver.transpose(after);
      assertThat(counter.unmergedSum(true, left)).isEqualTo(unmergedSum(after, Board.tileOf(rank)));
      assertThat(counter.unmergedSum(false, left))
          .isEqualTo(unmergedSum(tiles, Board.tileOf(rank)));
      lines.transposeFrom(merged, left);
    }
  }

  private static void assertContains(Lines lines, long[][] tiles) {
    List<List<Long>> held = new ArrayList<>();
    for (int line = 0; line < lines.count; line++) {
      Long[] cells = new Long[Long.bitCount(lines.occupied[line])];
      for (int rank = 1; rank <= MAX_RANK; rank++) {
        for (long mask = lines.tilesOfRank(line, rank); mask != 0; mask &= mask - 1) {
          cells[Long.numberOfTrailingZeros(mask) / lines.cellBits()] = Board.tileOf(rank);
        }
      }
      assertThat(lines.occupied[line]).isEqualTo(lines.tiles(line));
      held.add(List.of(cells));
    }
    held.removeIf(List::isEmpty);
    assertThat(held).isEqualTo(packed(tiles));
  }

  /** Returns the rows without empty cells, and without empty rows. */
  private static List<List<Long>> packed(long[][] tiles) {
    return Arrays.stream(tiles)
        .map(row -> Arrays.stream(row).filter(tile -> tile != 0).boxed().toList())
        .filter(row -> !row.isEmpty())
        .toList();
  }

  /** Returns the sum of the tiles of one value that a move along the rows leaves single. */
  private static long unmergedSum(long[][] tiles, long value) {
    long sum = 0;
    for (List<Long> row : packed(tiles)) {
      boolean waiting = false;
      for (long tile : row) {
        if (tile == value) {
          sum += waiting ? -value : value;
        }
        waiting = tile == value && !waiting;
      }
    }
    return sum;
  }
}
