package gridsolver.explain.boards;

import gridsolver.explain.Cells;
import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Compares the boards that a program printed one level below its input with the four legal results.
 * A board counts as legal in any orientation, since a right program may rotate or mirror it.
 */
record FirstMoves(Board input, SearchLog log, Calibration calibration) {
  /** A move of the program, and the illegal board that it gave. */
  record WrongMove(Move move, Cells got) {}

  /** The printed boards that no move gives. */
  List<Cells> illegal() {
    return log.children().stream()
        .distinct()
        .filter(child -> Stream.of(Move.values()).map(this::result).noneMatch(child::matches))
        .toList();
  }

  /** Empty unless it is certain which move gave an illegal board. */
  Optional<WrongMove> wrongMove() {
    return calibration.restores() ? byPosition().or(this::byElimination) : Optional.empty();
  }

  /** The control run gave the order of the moves, and the legal boards here must confirm it. */
  private Optional<WrongMove> byPosition() {
    List<Move> order = calibration.order();
    List<Cells> children = log.children();
    if (order.size() != children.size()) {
      return Optional.empty();
    }
    List<WrongMove> wrong =
        IntStream.range(0, order.size())
            .mapToObj(index -> new WrongMove(order.get(index), children.get(index)))
            .filter(each -> !each.got.equals(result(each.move)))
            .toList();
    return wrong.size() < order.size()
            && illegal().containsAll(wrong.stream().map(WrongMove::got).toList())
        ? wrong.stream().findFirst()
        : Optional.empty();
  }

  /** Three moves have each printed a board that only they give, so the fourth gave the other. */
  private Optional<WrongMove> byElimination() {
    long accountedFor =
        Stream.of(Move.values())
            .filter(move -> changes(move) && isPrinted(move))
            .map(move -> result(move).canonical())
            .distinct()
            .count();
    return Stream.of(Move.values())
        .filter(move -> accountedFor == 3 && illegal().size() == 1 && !isPrinted(move))
        .map(move -> new WrongMove(move, illegal().get(0)))
        .findFirst();
  }

  /** A move whose result is not printed, although a right program has no reason to skip it. */
  Optional<Move> missingMove(int maxMoves) {
    return Stream.of(Move.values())
        .filter(move -> calibration.printsEveryMove() && changes(move) && !isPrinted(move))
        .filter(move -> log.children().size() >= Move.values().length || !maySkip(move, maxMoves))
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
