package gridsolver.judge.game2048;

import gridsolver.api.ApiException;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.JudgeText;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.LazyTestCase;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** 2048 as the judge sets it: Baekjoon 12100 at 5 moves, and 12094 at 10. */
public class Game2048Problem implements JudgedProblem<Board> {
  private static final long MAX_TILE = 1024;
  private static final Duration SOLVING_TIME = Duration.ofSeconds(60);

  private final int maxMoves;
  private final SeededBoards seeded;
  private final List<Tiles> kept;

  public Game2048Problem(int maxMoves) {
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
  public Optional<Message> illegalReason(Board board) {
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
  public List<LazyTestCase<Board>> testCases(String seed) {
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

  @Override
  public List<Supplier<Board>> reductions(Board grid) {
    return new BoardSteps(maxMoves).smaller(grid);
  }

  @Override
  public List<Supplier<Board>> freshGrids(Board grid) {
    return new BoardSteps(maxMoves).standIns(grid);
  }

  @Override
  public Board probeGrid(int index) {
    return new BoardClues(maxMoves).probe(index);
  }

  @Override
  public Optional<Diagnosis> plainCause(Prober<Board> prober) {
    return new BoardClues(maxMoves).plainCause(prober);
  }

  @Override
  public List<MistakeModel<Board>> mistakeModels() {
    return new BoardClues(maxMoves).wrongSolvers();
  }

  @Override
  public void addHints(Prober<Board> prober, List<Message> hints) {
    new BoardClues(maxMoves).observe(prober, hints);
  }

  @Override
  public Message localizedTitle() {
    return new BoardFigures(this, maxMoves).title();
  }

  @Override
  public String drawSolution(Board grid, Messages messages) {
    return new BoardFigures(this, maxMoves).solution(grid, messages);
  }

  @Override
  public Diagnosis.Tracing trace(Prober<Board> prober) {
    return new BoardClues(maxMoves).trace(prober);
  }

  @Override
  public String trace(Trace trace, Messages messages) {
    return new BoardFigures(this, maxMoves).trace(trace, messages);
  }
}
