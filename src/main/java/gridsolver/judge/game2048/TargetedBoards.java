package gridsolver.judge.game2048;

import static gridsolver.judge.game2048.BoardGroup.DEPTH;
import static gridsolver.judge.game2048.BoardGroup.PRUNING;
import static gridsolver.judge.game2048.BoardGroup.SLIDES;

import gridsolver.game2048.Board;
import gridsolver.game2048.Move;
import gridsolver.game2048.Solver;
import gridsolver.generate.Grids;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.game2048.DepthFirstSearch.Leak;
import gridsolver.judge.game2048.LineRules.LineRule;
import gridsolver.judge.run.TestCase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Searches for small boards that each catch one mistake. Packs depend on every choice here. */
final class TargetedBoards {
  private static final String TOO_FEW = "a move too few";
  private static final int MAX_TRIES = 1000;
  private static final int FEW_TRIES = 20;

  /** No small board needs more moves than this, so most searches past it would find nothing. */
  private static final int MAX_MOVES_NEEDED = 11;

  record Target(String description, BoardGroup group, Function<Board, OptionalLong> model) {}

  /** Mistakes in all four directions, in the order of their cases. */
  final List<Target> mistakes;

  /** Mistakes in moves up alone, which even tight boards seldom catch. */
  final List<Target> upwardMistakes;

  private final int maxMoves;
  private final Map<String, Optional<Board>> upwardBoards = new ConcurrentHashMap<>();

  TargetedBoards(int maxMoves) {
    this.maxMoves = maxMoves;
    ExhaustiveSearch search = new ExhaustiveSearch(maxMoves);
    DepthFirstSearch ordered = new DepthFirstSearch(maxMoves, Grids.MOVES);
    mistakes =
        List.of(
            sliding("merging twice", Grids.MOVES, LineRules::mergingOnward),
            sliding("no merge across gaps", Grids.MOVES, LineRules::withoutCrossingGaps),
            sliding("merging from the wrong end", Grids.MOVES, LineRules::fromTheFarEnd),
            new Target(
                "a board not restored", DEPTH, board -> ordered.leaking(board, Leak.EVERYTHING)),
            new Target(TOO_FEW, DEPTH, ExhaustiveSearch.toDepth(maxMoves - 1)),
            new Target("a move too many", DEPTH, ExhaustiveSearch.toDepth(maxMoves + 1)),
            new Target("never repeating a direction", PRUNING, search.banning((old, bit) -> bit)));
    upwardMistakes =
        List.of(
            sliding("merging from the wrong end", List.of(Move.UP), LineRules::fromTheFarEnd),
            sliding("only one merge in a line", List.of(Move.UP), LineRules::mergingOnePair),
            sliding("merging twice", List.of(Move.UP), LineRules::mergingOnward),
            new Target("never repeating a move", PRUNING, search.banning((old, bit) -> bit & 1)));
  }

  private Target sliding(String description, List<Move> scope, LineRule rule) {
    return new Target(description, SLIDES, new ExhaustiveSearch(maxMoves).sliding(scope, rule));
  }

  Optional<TestCase<Board>> catching(Target target, SeededRandom random) {
    return search(target, random).map(board -> testCase(target, "", board));
  }

  /** One board for moves up is rotated to catch the same mistake in each direction. */
  Optional<TestCase<Board>> catching(Target upward, Move move, String seed) {
    String scope = ", in moves " + move.name().toLowerCase(Locale.ROOT) + " alone";
    return upwardBoards
        .computeIfAbsent(
            seed + "/" + upward.description, key -> search(upward, new SeededRandom(key)))
        .map(board -> testCase(upward, scope, Grids.upAs(board, move)));
  }

  private static TestCase<Board> testCase(Target target, String scope, Board board) {
    String purpose = "Catches " + target.description + scope + ".";
    return new TestCase<>("tricky", purpose, target.group, board);
  }

  /** Finds nothing where the model is correct, as many are with very few or very many moves. */
  private Optional<Board> search(Target target, SeededRandom random) {
    if (maxMoves == 0 && target.description.equals(TOO_FEW)) {
      return Optional.empty();
    }
    for (int tried = 0; tried < (maxMoves > MAX_MOVES_NEEDED ? FEW_TRIES : MAX_TRIES); tried++) {
      // A board that needs one more move catches programs that answer too high.
      int moves = tried % 4 == 1 ? Math.min(maxMoves + 1, Solver.MAX_MOVES) : maxMoves;
      Board board = TightBoards.find(random, tried < FEW_TRIES ? 3 : 4, moves, 1 + tried % 16 * 2);
      long expected = Solver.solve(board, maxMoves).answer();
      if (target.model.apply(board).orElse(expected) != expected) {
        return Optional.of(board);
      }
    }
    return Optional.empty();
  }
}
