package gridsolver.generate;

import static gridsolver.game2048.Board.MAX_SIDE;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import java.util.List;

/** The families of 2048 boards. Every board is square, not empty, and has tiles of 2 to 1024. */
public final class BoardCases {
  private static final int DEFAULT_SIZE = 4;
  private static final String EXACT_MOVES = "exact-moves";
  private static final String ONE_MORE_MOVE = "one-more-move";

  private static final List<Family<Board>> FAMILIES =
      List.of(
          new Family<>(
              "random",
              1,
              MAX_SIDE,
              (random, size, maxMoves) ->
                  RandomBoards.filled(random, size, random.between(30, 100)),
              "Random tiles in 30% to 100% of the cells: the slide rule in general."),
          new Family<>(
              "sparse",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> RandomBoards.filled(random, size, 15),
              "Random tiles in 15% of the cells: long slides, and moves that merge nothing."),
          new Family<>(
              "half-full",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> RandomBoards.filled(random, size, 50),
              "Random tiles in half of the cells: slides and merges in one move."),
          new Family<>(
              "dense",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> RandomBoards.filled(random, size, 100),
              "A random tile in every cell: a slow search, and a board that is not restored."),
          new Family<>(
              "small-tiles",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> RandomBoards.smallTiles(random, size),
              "Only 2, 4 and 8: many merges in each move."),
          new Family<>(
              "large-tiles",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> RandomBoards.largeTiles(random, size),
              "Mostly 1024: answers that overflow a small type or a table of tiles."),
          new Family<>(
              "runs-of-three",
              3,
              MAX_SIDE,
              (random, size, maxMoves) -> PatternBoards.runs(random, size, maxMoves, 3),
              "Three equal tiles in line: merging from the wrong end."),
          new Family<>(
              "runs-of-four",
              4,
              MAX_SIDE,
              (random, size, maxMoves) -> PatternBoards.runs(random, size, maxMoves, 4),
              "Four equal tiles in line: merging all four, or only one pair."),
          new Family<>(
              "gaps",
              3,
              MAX_SIDE,
              PatternBoards::gaps,
              "Equal tiles with empty cells between them: no merge across a gap."),
          new Family<>(
              "chain",
              2,
              MAX_SIDE,
              ChainBoards::longerThan,
              "Tiles such as 2 2 4 8 16: merging twice in one move."),
          new Family<>(
              "stuck",
              1,
              MAX_SIDE,
              (random, size, maxMoves) -> PatternBoards.stuck(random, size),
              "No move changes the board: an answer taken only from merges or final boards."),
          new Family<>(
              "single-cell",
              1,
              1,
              (random, size, maxMoves) -> RandomBoards.filled(random, size, 100),
              "A board of side 1: loops that never run, and indexes past the edge."),
          new Family<>(
              EXACT_MOVES,
              1,
              MAX_SIDE,
              DeepBoards::needing,
              "The answer needs every allowed move: a move too few."),
          new Family<>(
              ONE_MORE_MOVE,
              2,
              MAX_SIDE,
              (random, size, maxMoves) -> DeepBoards.needing(random, size, maxMoves + 1),
              "One more move would make a larger tile: a move too many."));

  private BoardCases() {}

  public static List<String> families() {
    return Family.names(FAMILIES);
  }

  /** One line on what the family's boards are, and the mistakes that they catch. */
  public static String purpose(String family) {
    return Family.named(family, FAMILIES).purpose();
  }

  public static int defaultSize(String family) {
    return Family.named(family, FAMILIES).nearestSize(DEFAULT_SIZE);
  }

  /** Whether {@link #generate} accepts this size and {@code maxMoves}. The seed has no say. */
  public static boolean canMake(String family, int size, int maxMoves) {
    return Family.named(family, FAMILIES).hasSize(size)
        && maxMoves >= 0
        && maxMoves <= maxMoves(family, size);
  }

  /**
   * The family's board for this seed, the same in every release.
   *
   * @throws IllegalArgumentException with a message for users, if the family cannot make it
   */
  public static Board generate(String family, String seed, int size, int maxMoves) {
    Family<Board> found = Family.named(family, FAMILIES);
    if (found.hasSize(size) && !canMake(family, size, maxMoves)) {
      throw new IllegalArgumentException(
          "maxMoves is "
              + maxMoves
              + ", but at size "
              + size
              + " the family "
              + family
              + " takes 0 to "
              + maxMoves(family, size)
              + "."
              + sizeAdvice(family, maxMoves));
    }
    return found.generate(seed, size, maxMoves);
  }

  private static int maxMoves(String family, int size) {
    return switch (family) {
      case EXACT_MOVES -> DeepBoards.maxMoves(size);
      case ONE_MORE_MOVE -> DeepBoards.maxMoves(size) - 1;
      default -> Solver.MAX_MOVES;
    };
  }

  private static String sizeAdvice(String family, int maxMoves) {
    for (int size = 1; size <= MAX_SIDE; size++) {
      if (canMake(family, size, maxMoves)) {
        return " Lower it, or use size " + size + " or more.";
      }
    }
    return " No size takes " + maxMoves + ".";
  }
}
