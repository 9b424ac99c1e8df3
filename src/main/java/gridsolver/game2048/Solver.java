package gridsolver.game2048;

import java.time.Duration;

/**
 * Finds the largest tile that a board can make within a number of moves, and the shortest way to
 * make it. A call shares nothing with other calls, and searches on its caller's thread unless it is
 * given more threads.
 *
 * <p>An interrupt ends a search as if its time had run out: the call returns the best solution so
 * far, which is not {@link Solution#optimal}, and the thread stays interrupted.
 */
public final class Solver {
  /** The most moves that a search may look ahead. */
  public static final int MAX_MOVES = 20;

  /** A solve that ends within this many steps, about 10 ms on a 20 x 20 board, starts no thread. */
  private static final int SERIAL_STEPS = 10_000;

  private static final Duration NO_LIMIT = Duration.ofNanos(Long.MAX_VALUE);

  private Solver() {}

  /**
   * Returns the proven solution, however long that takes, unless the thread is interrupted.
   *
   * @throws IllegalArgumentException unless {@code maxMoves} is 0 to {@link #MAX_MOVES}
   */
  public static Solution solve(Board board, int maxMoves) {
    return solve(board, maxMoves, NO_LIMIT);
  }

  /**
   * Returns the proven solution, or, when time runs out first, the best one found and a bound on
   * the true answer. A limit of zero or less is time that has already run out.
   *
   * @throws IllegalArgumentException unless {@code maxMoves} is 0 to {@link #MAX_MOVES}
   */
  public static Solution solve(Board board, int maxMoves, Duration timeLimit) {
    return solve(board, maxMoves, timeLimit, 1);
  }

  /**
   * Like {@link #solve(Board, int, Duration)}, but a long search runs on up to {@code threads} new
   * threads while the caller waits. A proven solution is the same for any number of threads. A
   * short search starts no thread, and every thread has ended when the call returns or throws.
   *
   * @throws IllegalArgumentException unless {@code maxMoves} is 0 to {@link #MAX_MOVES} and {@code
   *     threads} is at least 1
   */
  public static Solution solve(Board board, int maxMoves, Duration timeLimit, int threads) {
    if (maxMoves < 0 || maxMoves > MAX_MOVES) {
      throw new IllegalArgumentException("maxMoves is 0 to " + MAX_MOVES + ", not " + maxMoves);
    }
    if (threads < 1) {
      throw new IllegalArgumentException("threads is at least 1, not " + threads);
    }
    long nanos =
        timeLimit.isNegative()
            ? 0
            : timeLimit.compareTo(NO_LIMIT) < 0 ? timeLimit.toNanos() : Long.MAX_VALUE;
    return IterativeDeepening.solve(
        board, maxMoves, SearchBudget.of(board, nanos), threads, SERIAL_STEPS);
  }
}
