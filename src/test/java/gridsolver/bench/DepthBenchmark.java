package gridsolver.bench;

import gridsolver.game2048.Board;
import gridsolver.game2048.Family;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import java.time.Duration;

/**
 * Reports the most moves at which seeded dense 20 x 20 boards are proven within the 25 s of an HTTP
 * request.
 */
final class DepthBenchmark {
  private static final int BOARDS = 3;
  private static final int FIRST_MOVES = 16;
  private static final Duration LIMIT = Duration.ofSeconds(25);

  private DepthBenchmark() {}

  static void run() {
    for (int seed = 0; seed < BOARDS; seed++) {
      Board board = Board.of(Family.DENSE.tiles(20, seed));
      int moves = FIRST_MOVES;
      while (moves <= Solver.MAX_MOVES && proves(board, seed, moves)) {
        moves++;
      }
      String most = moves > FIRST_MOVES ? "" + (moves - 1) : "fewer than " + FIRST_MOVES;
      System.out.printf("board %d: %s moves proven within %d s%n", seed, most, LIMIT.toSeconds());
    }
  }

  private static boolean proves(Board board, int seed, int maxMoves) {
    long start = System.nanoTime();
    Solution solution = Solver.solve(board, maxMoves, LIMIT);
    System.out.printf(
        "  board %d, %d moves: %5.1f s, %d in %d moves, %s%n",
        seed,
        maxMoves,
        (System.nanoTime() - start) / 1e9,
        solution.answer(),
        solution.moves().size(),
        solution.optimal() ? "proven" : "at most " + solution.upperBound());
    return solution.optimal();
  }
}
