package gridsolver.judge.game2048;

import gridsolver.game2048.Move;
import gridsolver.generate.Grids;
import gridsolver.judge.diagnose.Cells;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.diagnose.Trace.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the boards that a program printed one level below its input with the four legal results.
 * A board counts as legal in any orientation, since a correct program may rotate or mirror it.
 */
record FirstMoves(Tracer.Position input, SearchLog log, Calibration calibration) {
  Optional<Trace> trace(int maxMoves) {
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
  private Optional<Trace> byPosition() {
    List<Move> order = calibration.order();
    List<Cells> children = log.children();
    List<Integer> wrong =
        IntStream.range(0, order.size() == children.size() ? order.size() : 0)
            .filter(index -> !children.get(index).equals(result(order.get(index))))
            .boxed()
            .toList();
    boolean areIllegal = wrong.stream().map(children::get).allMatch(illegal()::contains);
    return areIllegal && wrong.size() < order.size()
        ? wrong.stream().findFirst().map(index -> wrongMove(order.get(index), children.get(index)))
        : Optional.empty();
  }

  /** Three moves have each printed a board that only they give, so the fourth gave the other. */
  private Optional<Trace> byElimination() {
    Stream<Move> printed = Grids.MOVES.stream().filter(move -> changes(move) && isPrinted(move));
    long accountedFor = printed.map(move -> result(move).canonical()).distinct().count();
    return Grids.MOVES.stream()
        .filter(move -> accountedFor == 3 && illegal().size() == 1 && !isPrinted(move))
        .map(move -> wrongMove(move, illegal().get(0)))
        .findFirst();
  }

  /** A move whose result is not printed, although a correct program has no reason to skip it. */
  private Optional<Trace> missingMove(int maxMoves) {
    return Grids.MOVES.stream()
        .filter(move -> calibration.printsEveryMove() && changes(move) && !isPrinted(move))
        .filter(move -> log.children().size() >= Grids.MOVES.size() || !maySkip(move, maxMoves))
        .map(move -> input.claim(Kind.MISSING_MOVE, move, illegal(), calibration))
        .findFirst();
  }

  /** The input itself proves nothing, since some programs count standing still as a fifth move. */
  private Optional<Trace> unnamed() {
    return illegal().stream()
        .filter(got -> !got.matches(input.cells()))
        .map(got -> wrongMove(null, got))
        .findFirst();
  }

  /** A program may skip a board that it has seen, or one that cannot beat its best tile. */
  private boolean maySkip(Move move, int maxMoves) {
    return (log.shows(result(move)) && !log.repeatsBoards())
        || result(move).largest() << (maxMoves - 1) <= log.largestTile(maxMoves);
  }

  private boolean changes(Move move) {
    return !result(move).matches(input.cells());
  }

  private boolean isPrinted(Move move) {
    return log.children().stream().anyMatch(result(move)::matches);
  }

  private Cells result(Move move) {
    return input.after(move).cells();
  }

  private Trace wrongMove(@Nullable Move move, Cells got) {
    return input.claim(Kind.WRONG_MOVE, move, List.of(got), calibration);
  }
}
