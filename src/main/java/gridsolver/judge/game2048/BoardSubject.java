package gridsolver.judge.game2048;

import gridsolver.api.ApiException;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.JudgeText;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.Subject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** 2048 as the judge sets it: Baekjoon 12100 at 5 moves, and 12094 at 10. */
public class BoardSubject implements Subject<Board> {
  private static final long MAX_TILE = 1024;
  private static final Duration SOLVING_TIME = Duration.ofSeconds(60);

  private final int maxMoves;
  private final SeededBoards seeded;
  private final List<Tiles> kept;

  public BoardSubject(int maxMoves) {
    this.maxMoves = maxMoves;
    this.seeded = new SeededBoards(maxMoves);
    this.kept = StoredBoards.of(maxMoves);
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

  public Solution solve(Board board) {
    Solution solution = Solver.solve(board, maxMoves, SOLVING_TIME);
    if (!solution.optimal()) {
      throw ApiException.outOfTime(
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
  public Optional<Message> objection(Board board) {
    if (board.rows() != board.columns() || board.rows() > SeededBoards.MAX_SIDE) {
      return Optional.of(
          Message.of(
              "game2048.illegal.shape", board.rows(), board.columns(), SeededBoards.MAX_SIDE));
    }
    if (board.largestTile() == 0) {
      return Optional.of(Message.of("game2048.illegal.empty"));
    }
    for (long[] row : board.toArray()) {
      for (long tile : row) {
        if (tile == 1 || tile > MAX_TILE) {
          return Optional.of(Message.of("game2048.illegal.tile", tile, MAX_TILE));
        }
      }
    }
    return Optional.empty();
  }

  @Override
  public List<LazyTestCase<Board>> catalogue(String seed) {
    return BoardCatalogue.of(seeded, kept, seed, isDeep() ? 120 : 200);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(isDeep() ? 30 : 10);
  }

  /** A deeper search costs far more a case, so it gets fewer and longer runs. */
  private boolean isDeep() {
    return maxMoves > 5;
  }
}
