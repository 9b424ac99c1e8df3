package gridsolver.judge.game2048;

import static gridsolver.judge.game2048.BoardCatalogue.MAX_SIDE;

import gridsolver.api.ApiException;
import gridsolver.game2048.Board;
import gridsolver.game2048.Solution;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.generate.JudgeText;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Messages;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.TestResult;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** 2048 as the judge sets it: Baekjoon 12100 at 5 moves, and 12094 at 10. */
public class Game2048Problem implements JudgedProblem<Board> {
  private static final long MAX_TILE = 1024;
  private static final Duration SOLVING_TIME = Duration.ofSeconds(60);

  /** A board with no longer side than this can be followed by hand. */
  private static final int MAX_FRESH_SIDE = 5;

  private static final int TRIES_PER_CELL = 8;

  /** Every mistake in the rules shows on some board of this side or less. */
  private static final int SMALL_SIDE = 6;

  private static final int MIN_SMALLER_BOARDS = 10;

  private final int maxMoves;
  private final BoardCatalogue catalogue;

  public Game2048Problem(int maxMoves) {
    this.maxMoves = maxMoves;
    catalogue = new BoardCatalogue(maxMoves);
  }

  @Override
  public Message title() {
    return maxMoves == 1
        ? Message.of("game2048.report.title-of-one")
        : Message.of("game2048.report.title", maxMoves);
  }

  @Override
  public String text(Board board) {
    return JudgeText.of(board);
  }

  @Override
  public long answer(Board board) {
    return solve(board).answer();
  }

  private Solution solve(Board board) {
    Solution solution = Solver.solve(board, maxMoves, SOLVING_TIME);
    if (!solution.optimal()) {
      String error = "A board's answer was not proven within " + SOLVING_TIME.toSeconds() + " s.";
      throw ApiException.outOfTime(error + " Lower --max-moves.");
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
    if (board.rows() != board.columns() || board.rows() > MAX_SIDE) {
      return Optional.of(
          Message.of("game2048.illegal.shape", rows(board), columns(board), MAX_SIDE));
    }
    if (board.largestTile() == 0) {
      return Optional.of(Message.of("game2048.illegal.empty"));
    }
    return Arrays.stream(board.toArray())
        .flatMapToLong(Arrays::stream)
        .filter(tile -> tile == 1 || tile > MAX_TILE)
        .mapToObj(tile -> Message.of("game2048.illegal.tile", tile, MAX_TILE))
        .findFirst();
  }

  @Override
  public List<LazyTestCase<Board>> testCases(String seed) {
    return catalogue.testCases(seed, isDeep() ? 120 : 200);
  }

  @Override
  public Duration wallTime() {
    return Duration.ofSeconds(isDeep() ? 30 : 10);
  }

  /** A deeper search costs far more for each case, so it gets fewer and longer runs. */
  private boolean isDeep() {
    return maxMoves > 5;
  }

  @Override
  public List<Supplier<Board>> reductions(Board board) {
    return new BoardReductions(board).build();
  }

  /** Most are one side shorter, where a failure is likeliest; a third are two shorter. */
  @Override
  public List<Supplier<Board>> freshGrids(Board board) {
    int side = Math.min(board.rows() - 1, MAX_FRESH_SIDE);
    return IntStream.range(0, side < 2 ? 0 : TRIES_PER_CELL * side * side)
        .<Supplier<Board>>mapToObj(
            index -> () -> fresh(index % 3 == 2 ? Math.max(2, side - 1) : side, index))
        .toList();
  }

  /** Half of these boards are built around a game, and half have small tiles in random cells. */
  private Board fresh(int side, int index) {
    SeededRandom random = new SeededRandom("fresh/" + side + "/" + index);
    if (random.nextBoolean()) {
      return TightBoards.find(random, side, random.between(Math.min(2, maxMoves), maxMoves), 4);
    }
    byte[] ranks = new byte[side * side];
    int topRank = random.between(1, 4);
    for (int tiles = random.between(1, 2 * ranks.length); tiles > 0; tiles--) {
      ranks[random.nextInt(ranks.length)] = (byte) random.between(1, topRank);
    }
    return Grids.toBoard(ranks);
  }

  @Override
  public Board probeGrid(int index) {
    return fresh(2 + index % 4, index);
  }

  @Override
  public List<MistakeModel<Board>> mistakeModels() {
    return new MistakeModels(maxMoves).build();
  }

  @Override
  public Optional<Diagnosis> plainCause(Prober<Board> prober) {
    RunOutcome outcome = prober.failure().outcome();
    if (outcome != RunOutcome.NOT_ONE_NUMBER && outcome != RunOutcome.FLOOD) {
      return Optional.empty();
    }
    // The control board is recognised by its many empty cells and its 8, which cannot merge.
    String output = prober.run(text(Calibration.controlBoard(0))).output();
    List<Long> numbers = Arrays.stream(BoardLayout.numbers(output)).boxed().toList();
    Message hint =
        Message.of("game2048.hint.boards-on-output", Tracer.howToPrint(prober, maxMoves));
    boolean printsBoards = Collections.frequency(numbers, 0L) > 30 && numbers.contains(8L);
    return printsBoards ? Optional.of(Diagnosis.plain(null, hint)) : Optional.empty();
  }

  @Override
  public void addHints(Prober<Board> prober, List<Message> hints) {
    TestResult<Board> failure = prober.failure();
    Board board = failure.grid();
    int side = prober.leastFailed(Board::rows);
    long smaller = prober.evidence().stream().filter(run -> run.grid().rows() < side).count();
    if (side > SMALL_SIDE && smaller >= MIN_SMALLER_BOARDS) {
      hints.add(Message.of("game2048.hint.large-sides", side));
    }
    if (failure.outcome().isWrongNumber()) {
      whyImpossible(board, failure.answer().orElseThrow()).ifPresent(hints::add);
      if (prober.passes(Grids.board(board.rows(), (row, column) -> board.tile(row, column) / 2))) {
        hints.add(Message.of("game2048.hint.large-tiles", failure.expected()));
      } else if (prober.passes(
          Grids.board(board.rows(), (row, column) -> board.tile(row, column) * 2))) {
        hints.add(Message.of("game2048.hint.small-tiles", failure.expected()));
      }
    }
  }

  /** Why no sequence of moves could give this output, if so. */
  private static Optional<Message> whyImpossible(Board board, long printed) {
    long sum = Arrays.stream(board.toArray()).flatMapToLong(Arrays::stream).sum();
    if (printed < board.largestTile()) {
      return Optional.of(Message.of("game2048.hint.below-the-start", board.largestTile()));
    }
    if (printed > sum) {
      return Optional.of(Message.of("game2048.hint.above-the-sum", sum));
    }
    return Board.isTile(printed)
        ? Optional.empty()
        : Optional.of(Message.of("game2048.hint.no-tile"));
  }

  @Override
  public Diagnosis.Tracing trace(Prober<Board> prober) {
    return prober.failure().outcome().isWrongNumber()
        ? Tracer.trace(prober, maxMoves)
        : Diagnosis.Tracing.NONE;
  }

  @Override
  public String trace(Trace trace, Messages messages) {
    return BoardDrawings.trace(trace, maxMoves, messages);
  }

  @Override
  public String drawSolution(Board board, Messages messages) {
    return BoardDrawings.solution(board, solve(board), messages);
  }
}
