package gridsolver.api.game2048;

import static gridsolver.api.Option.ECHO;
import static gridsolver.api.Option.EXPLAIN;
import static gridsolver.api.Option.FAMILY;
import static gridsolver.api.Option.FORMAT;
import static gridsolver.api.Option.SEED;
import static gridsolver.api.Option.SIZE;
import static gridsolver.api.Option.TIME_LIMIT_MS;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Action;
import gridsolver.api.Answer;
import gridsolver.api.ApiException;
import gridsolver.api.Format;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.ReplyLimit;
import gridsolver.api.RequestLimits;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The 2048 solver, as a {@link Puzzle}. */
public final class Game2048Puzzle extends Puzzle<Board> {
  public static final Option<Integer> MAX_MOVES =
      Option.range(
          "maxMoves", 0, Solver.MAX_MOVES, 5, "The most moves to make, 0 to 20 (default 5).");
  static final Option<List<Move>> MOVES = new MovesOption();
  public static final Game2048Puzzle INSTANCE = new Game2048Puzzle();

  private static final int JUDGE_SIDE = 20;

  private Game2048Puzzle() {
    super(
        "2048",
        new BoardSyntax(),
        Map.of(
            Action.SOLVE, List.of(MAX_MOVES, TIME_LIMIT_MS, EXPLAIN, ECHO, FORMAT),
            Action.PLAY, List.of(MOVES, EXPLAIN, FORMAT),
            Action.GENERATE, List.of(SEED, FAMILY, SIZE, MAX_MOVES, TIME_LIMIT_MS, FORMAT)));
  }

  @Override
  public List<String> families() {
    return BoardCases.families();
  }

  @Override
  protected Answer answer(
      Action action, Board board, Options options, Format format, RequestLimits limits) {
    if (action == Action.PLAY) {
      if (!options.has(MOVES)) {
        throw ApiException.invalid("play needs moves: the letters U, D, L and R, such as LUR.");
      }
      return new PlayAnswer(board, options.get(MOVES), options.get(EXPLAIN));
    }
    Solution solution =
        Solver.solve(
            board, options.get(MAX_MOVES), limits.atMost(options.timeLimit()), limits.threads());
    return new SolveAnswer(solution, new PlayAnswer(board, solution.moves(), options.get(EXPLAIN)));
  }

  @Override
  protected boolean canGenerate(Options options) {
    return BoardCases.canMake(options.get(FAMILY), size(options), options.get(MAX_MOVES));
  }

  @Override
  protected Board generate(String seed, Options options, Format format, ReplyLimit cap) {
    return BoardCases.generate(options.get(FAMILY), seed, size(options), options.get(MAX_MOVES));
  }

  private static int size(Options options) {
    return options.get(SIZE, BoardCases.defaultSize(options.get(FAMILY)));
  }

  @Override
  protected String judgeText(Board board) {
    return JudgeText.of(board);
  }

  @Override
  protected boolean isJudgeSize(Board board) {
    return Math.max(board.rows(), board.columns()) <= JUDGE_SIDE;
  }

  @Override
  protected void writeGrid(Board board, JsonGenerator json) throws IOException {
    PlayAnswer.writeGrid(board, json);
  }

  @Override
  protected String unsolvedSvg(Board board) {
    return new PlayAnswer(board, List.of(), false).svg();
  }

  private static final class MovesOption extends Option<List<Move>> {
    private static final int MAX_LENGTH = 1_000;

    MovesOption() {
      super("moves", List.of(), "Up to 1000 of U, D, L and R, such as LUR.");
    }

    @Override
    protected List<Move> parse(String letters) {
      if (letters.length() > MAX_LENGTH || !letters.matches("[UDLRudlr]*")) {
        throw invalidValue(
            letters, "up to " + MAX_LENGTH + " of the letters U, D, L and R, such as LUR");
      }
      return letters.chars().mapToObj(letter -> Move.of((char) letter)).toList();
    }
  }
}
