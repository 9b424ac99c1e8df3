package gridsolver.judge.game2048;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import java.util.OptionalLong;

/** The wrong programs that a case of its own is aimed at, in the order of those cases. */
enum TargetedMistake {
  MERGING_TWICE("merging twice", BoardGroup.SLIDES),
  GAPS("no merge across gaps", BoardGroup.SLIDES),
  WRONG_END("merging from the wrong end", BoardGroup.SLIDES),
  NOT_RESTORED("a board not restored", BoardGroup.DEPTH),
  TOO_FEW("a move too few", BoardGroup.DEPTH),
  TOO_MANY("a move too many", BoardGroup.DEPTH),
  NEVER_REPEATING("never repeating a direction", BoardGroup.PRUNING);

  final String description;
  final BoardGroup group;

  TargetedMistake(String description, BoardGroup group) {
    this.description = description;
    this.group = group;
  }

  /** Empty where it takes too long to work out. */
  OptionalLong answer(Board board, int moves) {
    Tiles start = Tiles.of(board);
    return switch (this) {
      case MERGING_TWICE -> sliding(start, moves, LineRules::mergingOnward);
      case GAPS -> sliding(start, moves, LineRules::withoutCrossingGaps);
      case WRONG_END -> sliding(start, moves, LineRules::fromTheFarEnd);
      case NOT_RESTORED ->
          LeakySearch.largest(start, moves, LeakySearch.Leak.EVERYTHING, ExhaustiveSearch.MOVES);
      case TOO_FEW -> OptionalLong.of(Solver.solve(board, moves - 1).answer());
      case TOO_MANY ->
          moves == Solver.MAX_MOVES
              ? sliding(start, moves + 1, LineRules::correct)
              : OptionalLong.of(Solver.solve(board, moves + 1).answer());
      case NEVER_REPEATING ->
          ExhaustiveSearch.largest(
              start,
              moves,
              ExhaustiveSearch::moveCorrectly,
              (barred, move) -> ExhaustiveSearch.bit(move));
    };
  }

  private static OptionalLong sliding(Tiles start, int moves, Tiles.LineRule rule) {
    return ExhaustiveSearch.largest(start, moves, (tiles, move) -> tiles.move(move, rule));
  }
}
