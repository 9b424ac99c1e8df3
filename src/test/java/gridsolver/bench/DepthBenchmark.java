package gridsolver.bench;

import gridsolver.game2048.Board;
import gridsolver.game2048.Family;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import java.time.Duration;

/**
 * Times proofs of seeded dense 20 x 20 boards, at the depths around an HTTP request's 25 s. A
 * function has one thread at the default memory size, and two at 3,538 MB.
 */
final class DepthBenchmark {
  private static final int BOARDS = 3;
  private static final int MIN_MOVES = 16;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private DepthBenchmark() {}

  static void run() {
    for (int seed = 0; seed < BOARDS; seed++) {
      Board board = Board.of(Family.DENSE.tiles(20, seed));
      for (int moves = MIN_MOVES; moves <= Solver.MAX_MOVES; moves++) {
        time(board, seed, moves, 1);
        time(board, seed, moves, 2);
      }
    }
  }

  private static void time(Board board, int seed, int maxMoves, int threads) {
    long start = System.nanoTime();
    Solution solution = Solver.solve(board, maxMoves, TIME_LIMIT, threads);
    System.out.printf(
        "board %d, %d moves, threads %d: %5.1f s, %d in %d moves, %s%n",
        seed,
        maxMoves,
        threads,
        (System.nanoTime() - start) / 1e9,
        solution.answer(),
        solution.moves().size(),
        solution.optimal() ? "proven" : "at most " + solution.upperBound());
  }
}
