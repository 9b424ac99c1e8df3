package gridsolver.generate;

import gridsolver.zones.ArrowMap;
import java.util.List;

/**
 * The families of safe-zones maps. No arrow leaves a map, which rules out size 1: a lone cell has
 * nowhere to point.
 */
public final class MapCases {
  private static final int DEFAULT_SIZE = 10;

  /** The side of the largest square within {@link ArrowMap#MAX_CELLS}. */
  private static final int MAX_SIDE = 5000;

  private enum Family {
    RANDOM("Random arrows: many small zones of every shape."),
    ROW_SNAKE("One path down through every row: deep recursion, or a slow walk from each cell."),
    COLUMN_SNAKE("One path across every column: deep recursion, against the order of reading."),
    REVERSE_SNAKE("One path up through every row: a union-find whose trees grow tall."),
    SPIRAL("One path that winds in or out: deep recursion, and roots that are not refreshed."),
    PAIRS("Arrows that face each other: the most zones that a map can need."),
    RINGS("Loops inside loops: counting only facing pairs."),
    MAZE("Long winding branches into one zone: one visited flag for all walks."),
    LATE_TAILS("Tails that join a path walked earlier: counting every walk, or only closed ones."),
    SINGLE_ROW("One row: sides swapped, and indexes past the edge."),
    SINGLE_COLUMN("One column: sides swapped, and indexes past the edge."),
    OBLONG("Random arrows on unequal sides: sides swapped, or cells numbered by the wrong side.");

    final String purpose;

    Family(String purpose) {
      this.purpose = purpose;
    }

    int minSize() {
      return this == LATE_TAILS ? 3 : 2;
    }

    int maxSize() {
      return this == SINGLE_ROW || this == SINGLE_COLUMN ? ArrowMap.MAX_CELLS : MAX_SIDE;
    }
  }

  private MapCases() {}

  public static List<String> families() {
    return Families.names(Family.values());
  }

  /** One line on what the family's maps are, and the mistakes that they catch. */
  public static String purpose(String family) {
    return named(family).purpose;
  }

  public static int defaultSize(String family) {
    return Math.min(DEFAULT_SIZE, named(family).maxSize());
  }

  /** Whether {@link #generate} accepts this size. */
  public static boolean canMake(String family, int size) {
    return size >= named(family).minSize() && size <= named(family).maxSize();
  }

  /** The fewest cells that the family's map has at this size, whatever the seed. */
  public static long cells(String family, int size) {
    return switch (family) {
      case "single-row", "single-column" -> size;
      case "oblong" -> (long) narrowestOblong(size) * size;
      default -> (long) size * size;
    };
  }

  /**
   * The family's map for this seed, the same in every release. {@code size} is the longer side.
   *
   * @throws IllegalArgumentException with a message for users, if the family cannot make it
   */
  public static ArrowMap generate(String family, String seed, int size) {
    Family found = named(family);
    SeededRandom random = Families.random(family, seed, size, found.minSize(), found.maxSize());
    return switch (found) {
      case RANDOM -> randomArrows(random, size, size);
      case ROW_SNAKE -> PathMaps.rowSnake(random, size, true);
      case COLUMN_SNAKE -> PathMaps.columnSnake(random, size);
      case REVERSE_SNAKE -> PathMaps.rowSnake(random, size, false);
      case SPIRAL -> PathMaps.spiral(random, size);
      case PAIRS -> LoopMaps.pairs(random, size);
      case RINGS -> LoopMaps.rings(random, size);
      case MAZE -> maze(random, size);
      case LATE_TAILS -> LoopMaps.lateTails(random, size);
      case SINGLE_ROW -> randomArrows(random, 1, size);
      case SINGLE_COLUMN -> randomArrows(random, size, 1);
      case OBLONG -> oblong(random, size);
    };
  }

  private static Family named(String name) {
    return Families.named(name, Family.values());
  }

  private static ArrowMap randomArrows(SeededRandom random, int rows, int columns) {
    MapBuilder builder = new MapBuilder(rows, columns);
    for (int cell = 0; cell < rows * columns; cell++) {
      builder.pointAnywhere(random, cell);
    }
    return builder.toMap();
  }

  private static ArrowMap oblong(SeededRandom random, int size) {
    int shorter = random.between(narrowestOblong(size), size - 1);
    return random.nextBoolean()
        ? randomArrows(random, size, shorter)
        : randomArrows(random, shorter, size);
  }

  /** Single rows and columns have families of their own, but size 2 allows nothing else. */
  private static int narrowestOblong(int size) {
    return Math.min(2, size - 1);
  }

  /** A depth-first maze. Each cell points to its parent, so backtracking needs no stack. */
  private static ArrowMap maze(SeededRandom random, int size) {
    MapBuilder builder = new MapBuilder(size, size);
    int start = random.nextInt(size * size);
    int cell = builder.randomNeighbour(random, start, false);
    builder.pair(start, cell);
    for (int blanksLeft = size * size - 2; blanksLeft > 0; ) {
      int next = builder.randomNeighbour(random, cell, true);
      if (next < 0) {
        cell = builder.target(cell);
      } else {
        builder.point(next, cell);
        cell = next;
        blanksLeft--;
      }
    }
    return builder.toMap();
  }
}
