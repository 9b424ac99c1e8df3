package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import gridsolver.generate.SeededRandom;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** Looks for a small board that a given wrong program answers wrongly. */
final class CounterexampleSearch {
  private static final int MOST_TRIES = 1000;

  /** No small board needs more moves than this, so past it most hunts are hopeless. */
  private static final int MOST_MOVES_NEEDED = 11;

  private static final int FEW_TRIES = 20;

  private CounterexampleSearch() {}

  /** Finds nothing where the program is right, as many are with very few or very many moves. */
  static Optional<Board> find(
      SeededRandom random, int maxMoves, Function<Board, OptionalLong> wrongAnswer) {
    int tries = maxMoves > MOST_MOVES_NEEDED ? FEW_TRIES : MOST_TRIES;
    for (int tried = 0; tried < tries; tried++) {
      // A board that needs one more move tempts a program to answer too high.
      int moves = tried % 4 == 1 ? Math.min(maxMoves + 1, Solver.MAX_MOVES) : maxMoves;
      Board board = TightBoards.find(random, tried < FEW_TRIES ? 3 : 4, moves, 1 + tried % 16 * 2);
      long right = Solver.solve(board, maxMoves).answer();
      if (wrongAnswer.apply(board).orElse(right) != right) {
        return Optional.of(board);
      }
    }
    return Optional.empty();
  }
}
