package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.generate.Grids;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Trace.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the boards that a program printed one level below its input with the four legal results.
 * A board counts as legal in any orientation, since a right program may rotate or mirror it.
 */
record FirstMoves(Board input, SearchLog log, Calibration calibration) {
  /** What a trace may claim about the input. */
  record Finding(Kind kind, @Nullable Move move, List<Cells> printed) {}

  Optional<Finding> finding(int maxMoves) {
    return calibration.restores()
        ? byPosition().or(this::byElimination).or(() -> missingMove(maxMoves)).or(this::unnamed)
        : missingMove(maxMoves);
  }

  /** The printed boards that no move gives. */
  private List<Cells> illegal() {
    return log.children().stream()
        .distinct()
        .filter(child -> Grids.MOVES.stream().map(this::result).noneMatch(child::matches))
        .toList();
  }

  /** The control run gave the order of the moves, and the legal boards here must confirm it. */
  private Optional<Finding> byPosition() {
    List<Move> order = calibration.order();
    List<Cells> children = log.children();
    List<Integer> wrong =
        IntStream.range(0, order.size() == children.size() ? order.size() : 0)
            .filter(index -> !children.get(index).equals(result(order.get(index))))
            .boxed()
            .toList();
    return wrong.stream()
        .filter(index -> wrong.size() < order.size())
        .filter(index -> wrong.stream().map(children::get).allMatch(illegal()::contains))
        .map(index -> new Finding(Kind.WRONG_MOVE, order.get(index), List.of(children.get(index))))
        .findFirst();
  }

  /** Three moves have each printed a board that only they give, so the fourth gave the other. */
  private Optional<Finding> byElimination() {
    long accountedFor =
        Grids.MOVES.stream()
            .filter(move -> changes(move) && isPrinted(move))
            .map(move -> result(move).canonical())
            .distinct()
            .count();
    return Grids.MOVES.stream()
        .filter(move -> accountedFor == 3 && illegal().size() == 1 && !isPrinted(move))
        .map(move -> new Finding(Kind.WRONG_MOVE, move, illegal()))
        .findFirst();
  }

  /** A move whose result is not printed, although a right program has no reason to skip it. */
  private Optional<Finding> missingMove(int maxMoves) {
    return Grids.MOVES.stream()
        .filter(move -> calibration.printsEveryMove() && changes(move) && !isPrinted(move))
        .filter(move -> log.children().size() >= Grids.MOVES.size() || !maySkip(move, maxMoves))
        .map(move -> new Finding(Kind.MISSING_MOVE, move, illegal()))
        .findFirst();
  }

  /** The input itself proves nothing, since some programs count standing still as a fifth move. */
  private Optional<Finding> unnamed() {
    return illegal().stream()
        .filter(got -> !got.matches(new Cells(input.toArray())))
        .map(got -> new Finding(Kind.WRONG_MOVE, null, List.of(got)))
        .findFirst();
  }

  /** A program may skip a board that it has seen, or one that cannot beat its best tile. */
  private boolean maySkip(Move move, int maxMoves) {
    return (log.shows(result(move)) && !log.repeatsBoards())
        || result(move).largest() << (maxMoves - 1) <= log.largestTile(maxMoves);
  }

  private boolean changes(Move move) {
    return !result(move).matches(new Cells(input.toArray()));
  }

  private boolean isPrinted(Move move) {
    return log.children().stream().anyMatch(result(move)::matches);
  }

  private Cells result(Move move) {
    return new Cells(input.play(move).toArray());
  }
}
