package gridsolver.game2048;

import java.util.Arrays;

/**
 * The benchmarks' baseline: the usual depth-first search over a byte array for each depth. It finds
 * the answer only, not the moves.
 */
public final class PlainSearch {
  private final int side;
  private final boolean pruned;
  private final byte[][] boards;
  private final int upperBoundRank;
  private int best;

  private PlainSearch(Board board, int maxMoves, boolean pruned) {
    this.pruned = pruned;
    side = board.rows();
    boards = new byte[maxMoves + 1][side * side];
    boards[maxMoves] = board.ranks();
    long sum = 0;
    for (byte rank : board.ranks()) {
      sum += Board.tileOf(rank);
      best = Math.max(best, rank);
    }
    upperBoundRank = Long.SIZE - Long.numberOfLeadingZeros(sum);
  }

  /** Tries every sequence of moves on a square board. */
  public static long exhaustive(Board board, int maxMoves) {
    return new PlainSearch(board, maxMoves, false).run(maxMoves);
  }

  /**
   * Prunes as public solutions do. It stops when doubling at every move cannot win, or the sum of
   * the tiles allows no more; skips moves that change nothing; and changes axis after a move that
   * merges nothing.
   */
  public static long pruned(Board board, int maxMoves) {
    return new PlainSearch(board, maxMoves, true).run(maxMoves);
  }

  private long run(int maxMoves) {
    visit(maxMoves, best, true, true);
    return Board.tileOf(best);
  }

  private void visit(int movesLeft, int maxRank, boolean vertical, boolean horizontal) {
    best = Math.max(best, maxRank);
    if (movesLeft == 0) {
      return;
    }
    for (int direction = vertical ? 0 : 2; direction < (horizontal ? 4 : 2); direction++) {
      if (pruned && Math.min(upperBoundRank, maxRank + movesLeft) <= best) {
        return;
      }
      int made = slide(boards[movesLeft], boards[movesLeft - 1], direction);
      if (made > 0 || !pruned) {
        visit(movesLeft - 1, Math.max(maxRank, made), true, true);
      } else if (!Arrays.equals(boards[movesLeft], boards[movesLeft - 1])) {
        visit(movesLeft - 1, maxRank, direction >= 2, direction < 2);
      }
    }
  }

  /** Returns the highest rank that a merge made, or 0. Directions 0 to 3 are U, D, L and R. */
  private int slide(byte[] before, byte[] after, int direction) {
    int along = direction < 2 ? side : 1;
    int across = direction < 2 ? 1 : side;
    int step = direction % 2 == 0 ? along : -along;
    int made = 0;
    Arrays.fill(after, (byte) 0);
    for (int line = 0; line < side; line++) {
      int wall = line * across + (step > 0 ? 0 : (side - 1) * along);
      int free = wall;
      byte single = 0;
      for (int cell = 0; cell < side; cell++) {
        byte rank = before[wall + cell * step];
        if (rank != 0 && rank == single) {
          after[free - step]++;
          made = Math.max(made, rank + 1);
          single = 0;
        } else if (rank != 0) {
          after[free] = rank;
          free += step;
          single = rank;
        }
      }
    }
    return made;
  }
}
