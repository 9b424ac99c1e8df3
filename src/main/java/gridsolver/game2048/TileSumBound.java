package gridsolver.game2048;

/**
 * An upper bound from the sum of the tiles, wherever they lie. A tile doubles at most once per
 * move, so only tiles of at least {@code target / 2^moves} can become part of the target, and they
 * must add up to it.
 */
final class TileSumBound {
  /** For each rank, the sum of the tiles of that rank or above. At most 2^52. */
  private final long[] sumFromRank = new long[Long.SIZE];

  TileSumBound(Board board) {
    for (byte rank : board.ranks()) {
      sumFromRank[rank]++;
    }
    for (int rank = Long.SIZE - 2; rank >= 0; rank--) {
      sumFromRank[rank] = sumFromRank[rank] * Board.tileOf(rank) + sumFromRank[rank + 1];
    }
  }

  /**
   * Returns the sum of those tiles minus the target. If it is negative, the target cannot be made.
   */
  long slack(int targetRank, int moves) {
    return sumFromRank[Math.max(0, targetRank - moves)] - Board.tileOf(targetRank);
  }

  /**
   * Returns the fewest moves that this bound allows. All the tiles must add up to at least the
   * target.
   */
  int minMoves(int targetRank) {
    int moves = 0;
    while (slack(targetRank, moves) < 0) {
      moves++;
    }
    return moves;
  }

  /**
   * Returns the highest rank that this bound allows. With no moves, that is the largest tile's
   * rank.
   */
  int maxRank(int moves) {
    int rank = Long.SIZE - Long.numberOfLeadingZeros(sumFromRank[0]);
    while (slack(rank, moves) < 0) {
      rank--;
    }
    return rank;
  }
}
