package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import java.util.List;

/**
 * Finds boards whose answer needs every move, with as few ways to it as can be found.
 *
 * <p>On a random board, a wrong slide rarely changes the largest tile, since some other way leads
 * to it. Where there is one way only, a mistake anywhere along it shows.
 */
final class TightBoards {
  /** A move that the answer does not need is worse than any number of other ways to play. */
  private static final int UNUSED_MOVE_COST = 1000;

  private TightBoards() {}

  /** The tightest of {@code tries} generated boards. */
  static Board find(SeededRandom random, int side, int moves, int tries) {
    Board best = ReverseGameBuilder.build(random, side, moves);
    int minSlack = slack(best, moves);
    for (int tried = 1; tried < tries && minSlack > 0; tried++) {
      Board board = ReverseGameBuilder.build(random, side, moves);
      int slack = slack(board, moves);
      best = slack < minSlack ? board : best;
      minSlack = Math.min(minSlack, slack);
    }
    return best;
  }

  /** Counts the other moves along the solution that also win, except at the last move. */
  private static int slack(Board board, int moves) {
    Solution solution = Solver.solve(board, moves);
    List<Move> way = solution.moves();
    if (way.size() < moves) {
      return UNUSED_MOVE_COST * (moves - way.size());
    }
    int slack = 0;
    Board current = board;
    for (int made = 1; made < moves; made++) {
      Move winning = way.get(made - 1);
      // The solver's way is the first in the order of moves, so only later ones can also win.
      for (Move other : Grids.MOVES) {
        if (other.compareTo(winning) > 0
            && Solver.solve(current.play(other), moves - made).answer() == solution.answer()) {
          slack++;
        }
      }
      current = current.play(winning);
    }
    return slack;
  }
}
