package gridsolver.check.boards;

import gridsolver.api.boards.BoardText;
import gridsolver.api.problem.Problem;
import gridsolver.cases.JudgeText;
import gridsolver.check.Case;
import gridsolver.check.Clues;
import gridsolver.check.Subject;
import gridsolver.check.Suite;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** 2048 as the judge sets it: Baekjoon 12100 at 5 moves, and 12094 at 10. */
public final class BoardSubject implements Subject<Board> {
  private static final long MAX_TILE = 1024;
  private static final Duration SOLVING_TIME = Duration.ofSeconds(60);

  private final int maxMoves;
  private final BoardClues clues;
  private final BoardSuite suite;

  public BoardSubject(int maxMoves) {
    this.maxMoves = maxMoves;
    this.clues = new BoardClues(maxMoves);
    this.suite = new BoardSuite(maxMoves, clues.wrongSolvers());
  }

  @Override
  public String title() {
    return "2048 with at most " + maxMoves + (maxMoves == 1 ? " move" : " moves");
  }

  @Override
  public String text(Board board) {
    return JudgeText.of(board);
  }

  @Override
  public long answer(Board board) {
    return solve(board).answer();
  }

  @Override
  public String explain(Board board) {
    return BoardText.draw(board, solve(board).moves());
  }

  private Solution solve(Board board) {
    Solution solution = Solver.solve(board, maxMoves, SOLVING_TIME);
    if (!solution.optimal()) {
      throw Problem.outOfTime(
          "A board's answer was not proven within "
              + SOLVING_TIME.toSeconds()
              + " s. Lower --max-moves.");
    }
    return solution;
  }

  @Override
  public int rows(Board board) {
    return board.rows();
  }

  @Override
  public int columns(Board board) {
    return board.columns();
  }

  @Override
  public Optional<String> objection(Board board) {
    if (board.rows() != board.columns() || board.rows() > BoardSuite.MAX_SIDE) {
      return Optional.of(
          "the board is %s x %s, but the judge's are square, of side 1 to %s"
              .formatted(board.rows(), board.columns(), BoardSuite.MAX_SIDE));
    }
    if (board.largestTile() == 0) {
      return Optional.of("the board is empty, but the judge's have at least one tile");
    }
    for (long[] row : board.toArray()) {
      for (long tile : row) {
        if (tile == 1 || tile > MAX_TILE) {
          return Optional.of("it has the tile " + tile + ", but the judge's are 2 to " + MAX_TILE);
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public Case<Board> smallCase(String seed, int index) {
    return suite.small(seed, index);
  }

  @Override
  public Case<Board> largeCase(String seed, int index) {
    return suite.large(seed, index);
  }

  @Override
  public List<Supplier<Board>> shrinkSteps(Board board) {
    return BoardSteps.of(board);
  }

  @Override
  public Suite.Plan<Board> plan(String seed) {
    return BoardPlan.of(suite, seed, isDeep() ? 100 : 200);
  }

  @Override
  public Board freshGrid(int side, int index) {
    return BoardPlan.fresh(side, index, maxMoves);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(isDeep() ? 30 : 10);
  }

  /** A deeper search costs far more a case, so it gets fewer and longer runs. */
  private boolean isDeep() {
    return maxMoves > 5;
  }

  @Override
  public Clues<Board> clues() {
    return clues;
  }
}
