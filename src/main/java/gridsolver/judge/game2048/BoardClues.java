package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.MistakeModel;
import gridsolver.judge.diagnose.Prober;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.TestResult;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;

/** Explains a failure at 2048. */
public record BoardClues(int maxMoves) {
  /** Past this side, no mistake in the rules needs the room. */
  private static final int ROOMY_SIDE = 6;

  private static final int FEWEST_SMALLER_BOARDS = 10;

  public Board probe(int index) {
    return new BoardSteps(maxMoves).fresh(2 + index % 4, index);
  }

  public List<MistakeModel<Board>> wrongSolvers() {
    return MistakeModels.wrongSolvers(maxMoves);
  }

  public Optional<Diagnosis> plainCause(Prober<Board> prober) {
    RunOutcome outcome = prober.failure().outcome();
    if (outcome != RunOutcome.NOT_ONE_NUMBER && outcome != RunOutcome.FLOOD) {
      return Optional.empty();
    }
    // Boards are known by the control board's many empty cells, and its tile that cannot merge.
    String output = prober.run(prober.subject().text(Calibration.controlBoard(0))).output();
    List<Long> numbers = Arrays.stream(BoardLayout.numbers(output)).boxed().toList();
    return Collections.frequency(numbers, 0L) > 30 && numbers.contains(8L)
        ? Optional.of(
            Diagnosis.plain(
                null,
                Message.of("game2048.hint.boards-on-output", Tracer.howToPrint(prober, maxMoves))))
        : Optional.empty();
  }

  public Diagnosis.Tracing trace(Prober<Board> prober) {
    return prober.failure().outcome().isWrongNumber()
        ? Tracer.trace(prober, maxMoves)
        : Diagnosis.Tracing.NONE;
  }

  public void observe(Prober<Board> prober, List<Message> leads) {
    TestResult<Board> failure = prober.failure();
    Board board = failure.grid();
    int side = prober.leastFailed(Board::rows);
    if (side > ROOMY_SIDE
        && prober.evidence().stream().filter(trial -> trial.grid().rows() < side).count()
            >= FEWEST_SMALLER_BOARDS) {
      leads.add(Message.of("game2048.hint.large-sides", side));
    }
    if (failure.outcome().isWrongNumber()) {
      impossibility(board, failure.answer().orElseThrow()).ifPresent(leads::add);
      if (prober.passes(scaled(board, tile -> tile / 2))) {
        leads.add(Message.of("game2048.hint.large-tiles", failure.expected()));
      } else if (prober.passes(scaled(board, tile -> tile * 2))) {
        leads.add(Message.of("game2048.hint.small-tiles", failure.expected()));
      }
    }
  }

  private static Board scaled(Board board, LongUnaryOperator change) {
    return Board.of(
        Arrays.stream(board.toArray())
            .map(row -> Arrays.stream(row).map(change).toArray())
            .toArray(long[][]::new));
  }

  /** What no sequence of moves could give, however badly it was chosen. */
  private static Optional<Message> impossibility(Board board, long printed) {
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
}
