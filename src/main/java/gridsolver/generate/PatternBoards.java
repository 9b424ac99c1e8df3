package gridsolver.generate;

import gridsolver.game2048.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Boards that test one edge case of the slide rule.
 *
 * <p>A pattern in every line tries the rule in many places, but spare moves often make up for a
 * wrong merge. So half of the seeds plant it once instead, as the opening of a game that has no
 * move to spare.
 */
final class PatternBoards {
  /** Few enough neighbouring ranks that what one move makes can merge in the next. */
  private static final int VALUES = 4;

  private PatternBoards() {}

  static Board runs(SeededRandom random, int size, int maxMoves, int length) {
    Board planted = planted(random, size, maxMoves, "." + "#".repeat(length) + ".");
    return planted != null ? planted : runsInEveryLine(random, size, length);
  }

  static Board gaps(SeededRandom random, int size, int maxMoves) {
    String gap = ".".repeat(random.between(1, Math.min(3, size - 2)));
    Board planted = planted(random, size, maxMoves, ".#" + gap + "#.");
    return planted != null ? planted : gapsInEveryLine(random, size);
  }

  private static @Nullable Board planted(
      SeededRandom random, int size, int maxMoves, String opening) {
    // The opening takes up to four cells that a longer game would need.
    int moves = Math.min(maxMoves, Math.min(size * size - 4, Grids.MAX_RANK));
    return moves > 0 && random.nextBoolean()
        ? ScatteredChainBoard.find(random, size, moves, opening)
        : null;
  }

  /** Every line holds runs of exactly {@code length} equal tiles, among single tiles and gaps. */
  private static Board runsInEveryLine(SeededRandom random, int size, int length) {
    int lowest = lowestRank(random);
    int[][] ranks = new int[size][size];
    for (int[] row : ranks) {
      int runsLeft = random.between(1, size / length);
      int singlesLeft = size - runsLeft * length;
      int column = 0;
      int previous = 0;
      while (column < size) {
        boolean run = random.nextInt(runsLeft + singlesLeft) < runsLeft;
        int end = column + (run ? length : 1);
        if (run || random.nextInt(3) != 0) {
          previous = rankUnlike(random, lowest, previous, previous);
          Arrays.fill(row, column, end, previous);
        }
        runsLeft -= run ? 1 : 0;
        singlesLeft -= run ? 0 : 1;
        column = end;
      }
    }
    return Grids.toRotatedBoard(random, ranks);
  }

  /** Every line holds equal tiles with empty cells between them, and no equal tiles touch. */
  private static Board gapsInEveryLine(SeededRandom random, int size) {
    int lowest = lowestRank(random);
    int[][] ranks = new int[size][size];
    for (int row = 0; row < size; row++) {
      int first = random.nextInt(Math.min(3, size - 2));
      // Ranks alternate odd and even down the rows, and low and high along each row.
      boolean high = random.nextBoolean();
      while (first + 2 < size) {
        int second = random.between(first + 2, Math.min(first + 4, size - 1));
        int rank = lowest + row % 2 + (high ? 2 : 0);
        ranks[row][first] = rank;
        ranks[row][second] = rank;
        high = !high;
        first = second + random.between(1, 2);
      }
    }
    return Grids.toRotatedBoard(random, ranks);
  }

  /** A full board on which no equal tiles touch. */
  static Board stuck(SeededRandom random, int size) {
    int lowest = lowestRank(random);
    int[][] ranks = new int[size][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        int above = row == 0 ? 0 : ranks[row - 1][column];
        int left = column == 0 ? 0 : ranks[row][column - 1];
        ranks[row][column] = rankUnlike(random, lowest, above, left);
      }
    }
    return Grids.toBoard(ranks);
  }

  private static int lowestRank(SeededRandom random) {
    return random.between(1, Grids.MAX_RANK - VALUES + 1);
  }

  private static int rankUnlike(SeededRandom random, int lowest, int one, int another) {
    int step = random.nextInt(VALUES);
    while (lowest + step == one || lowest + step == another) {
      step = (step + 1) % VALUES;
    }
    return lowest + step;
  }
}
