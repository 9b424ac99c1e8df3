package gridsolver.generate;

import gridsolver.game2048.Board;
import gridsolver.game2048.Solver;
import java.util.List;

/** The families of 2048 boards. Every board is square, not empty, and has tiles of 2 to 1024. */
public final class BoardCases {
  private static final int DEFAULT_SIZE = 4;

  private enum Family {
    RANDOM(1, "Random tiles in 30% to 100% of the cells: the slide rule in general."),
    SPARSE(1, "Random tiles in 15% of the cells: long slides, and moves that merge nothing."),
    HALF_FULL(1, "Random tiles in half of the cells: slides and merges in one move."),
    DENSE(1, "A random tile in every cell: a slow search, and a board that is not restored."),
    SMALL_TILES(1, "Only 2, 4 and 8: many merges in each move."),
    LARGE_TILES(1, "Mostly 1024: answers that overflow a small type or a table of tiles."),
    RUNS_OF_THREE(3, "Three equal tiles in line: merging from the wrong end."),
    RUNS_OF_FOUR(4, "Four equal tiles in line: merging all four, or only one pair."),
    GAPS(3, "Equal tiles with empty cells between them: no merge across a gap."),
    CHAIN(2, "Tiles such as 2 2 4 8 16: merging twice in one move."),
    STUCK(1, "No move changes the board: an answer taken only from merges or final boards."),
    SINGLE_CELL(1, "A board of side 1: loops that never run, and indexes past the edge."),
    EXACT_MOVES(1, "The answer needs every allowed move: a move too few."),
    ONE_MORE_MOVE(2, "One more move would make a larger tile: a move too many.");

    final int minSize;
    final String purpose;

    Family(int minSize, String purpose) {
      this.minSize = minSize;
      this.purpose = purpose;
    }

    int maxSize() {
      return this == SINGLE_CELL ? 1 : Board.MAX_SIDE;
    }

    int maxMoves(int size) {
      return switch (this) {
        case EXACT_MOVES -> DeepBoards.maxMoves(size);
        case ONE_MORE_MOVE -> DeepBoards.maxMoves(size) - 1;
        default -> Solver.MAX_MOVES;
      };
    }
  }

  private BoardCases() {}

  public static List<String> families() {
    return Families.names(Family.values());
  }

  /** One line on what the family's boards are, and the mistakes that they catch. */
  public static String purpose(String family) {
    return named(family).purpose;
  }

  public static int defaultSize(String family) {
    return Math.min(DEFAULT_SIZE, named(family).maxSize());
  }

  /** Whether {@link #generate} accepts this size and {@code maxMoves}. The seed has no say. */
  public static boolean canMake(String family, int size, int maxMoves) {
    Family found = named(family);
    return size >= found.minSize
        && size <= found.maxSize()
        && maxMoves >= 0
        && maxMoves <= found.maxMoves(size);
  }

  /**
   * The family's board for this seed, the same in every release.
   *
   * @throws IllegalArgumentException with a message for users, if the family cannot make it
   */
  public static Board generate(String family, String seed, int size, int maxMoves) {
    Family found = named(family);
    SeededRandom random = Families.random(family, seed, size, found.minSize, found.maxSize());
    if (!canMake(family, size, maxMoves)) {
      String error = "maxMoves is " + maxMoves + ", but at size " + size + " the family " + family;
      throw new IllegalArgumentException(
          error + " takes 0 to " + found.maxMoves(size) + "." + sizeAdvice(family, maxMoves));
    }
    return switch (found) {
      case RANDOM -> filled(random, size, random.between(30, 100));
      case SPARSE -> filled(random, size, 15);
      case HALF_FULL -> filled(random, size, 50);
      case DENSE, SINGLE_CELL -> filled(random, size, 100);
      case SMALL_TILES -> scatter(random, size, random.between(60, 100), 1, 3);
      case LARGE_TILES -> Grids.board(size, (row, column) -> random.nextInt(8) == 0 ? 512 : 1024);
      case RUNS_OF_THREE -> PatternBoards.runs(random, size, maxMoves, 3);
      case RUNS_OF_FOUR -> PatternBoards.runs(random, size, maxMoves, 4);
      case GAPS -> PatternBoards.gaps(random, size, maxMoves);
      case CHAIN -> ChainBoards.longerThan(random, size, maxMoves);
      case STUCK -> PatternBoards.stuck(random, size);
      case EXACT_MOVES -> DeepBoards.needing(random, size, maxMoves);
      case ONE_MORE_MOVE -> DeepBoards.needing(random, size, maxMoves + 1);
    };
  }

  private static Family named(String name) {
    return Families.named(name, Family.values());
  }

  private static String sizeAdvice(String family, int maxMoves) {
    for (int size = 1; size <= Board.MAX_SIDE; size++) {
      if (canMake(family, size, maxMoves)) {
        return " Lower it, or use size " + size + " or more.";
      }
    }
    return " No size takes " + maxMoves + ".";
  }

  private static Board filled(SeededRandom random, int size, int percent) {
    // Ten different values would leave a small board with almost nothing to merge.
    int values = random.between(2, Math.min(size + 1, Grids.MAX_RANK));
    int lowest = random.between(1, Grids.MAX_RANK - values + 1);
    return scatter(random, size, percent, lowest, lowest + values - 1);
  }

  private static Board scatter(
      SeededRandom random, int size, int percent, int lowest, int highest) {
    int cells = size * size;
    int tiles = (cells * percent + 99) / 100;
    int[][] ranks = new int[size][size];
    for (int cell : random.sample(tiles, cells)) {
      ranks[cell / size][cell % size] = random.between(lowest, highest);
    }
    return Grids.toBoard(ranks);
  }
}
