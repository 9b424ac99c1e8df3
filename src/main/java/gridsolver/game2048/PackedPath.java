package gridsolver.game2048;

import java.util.Arrays;
import java.util.List;

/**
 * A path, or sequence of moves, packed into a {@code long}: a leading 1, then two bits per move.
 *
 * <pre>
 * 1 10 00 11    L U R    (U = 00, D = 01, L = 10, R = 11)
 * </pre>
 *
 * <p>The smaller number is the better path: the shorter one, or else the first in that order.
 */
final class PackedPath {
  /** Means that there is no path. */
  static final long NONE = 0;

  static final long EMPTY = 1;

  private PackedPath() {}

  static long append(long path, Move move) {
    return 4 * path + (move.isVertical() ? 0 : 2) + (move.isTowardStart() ? 0 : 1);
  }

  static boolean endsVertical(long path) {
    return (path & 2) == 0;
  }

  static int length(long path) {
    return (Long.SIZE - 1 - Long.numberOfLeadingZeros(path)) / 2;
  }

  /** Returns the first moves of a path that has at least that many. */
  static long prefix(long path, int length) {
    return path >>> (2 * (length(path) - length));
  }

  /** Returns the path padded with U to the maximum length. */
  static long firstWithPrefix(long prefix) {
    return prefix << paddingBits(length(prefix));
  }

  /** Returns the path padded with R to the maximum length. */
  static long lastWithPrefix(long prefix) {
    return ((prefix + 1) << paddingBits(length(prefix))) - 1;
  }

  /** Returns how many bits the padding adds to a path of this length. */
  static int paddingBits(int length) {
    return 2 * (Solver.MAX_MOVES - length);
  }

  static List<Move> toMoves(long path) {
    Move[] all = Move.values();
    Move[] moves = new Move[length(path)];
    for (int index = 0; index < moves.length; index++) {
      moves[index] = all[(int) prefix(path, index + 1) & 3];
    }
    return Arrays.asList(moves);
  }
}
