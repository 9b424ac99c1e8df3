package gridsolver.generate;

import gridsolver.zones.ArrowMap;
import java.util.List;

/**
 * The families of safe-zones maps. No arrow leaves a map, which rules out size 1: a lone cell has
 * nowhere to point.
 */
public final class MapCases {
  private static final int DEFAULT_SIZE = 10;
  private static final String SINGLE_ROW = "single-row";
  private static final String SINGLE_COLUMN = "single-column";
  private static final String OBLONG = "oblong";

  /** The side of the largest square within {@link ArrowMap#MAX_CELLS}. */
  private static final int MAX_SIDE = 5000;

  private static final List<Family<ArrowMap>> FAMILIES =
      List.of(
          new Family<>(
              "random",
              2,
              MAX_SIDE,
              (random, size, unused) -> RandomMaps.of(random, size, size),
              "Random arrows: many small zones of every shape."),
          new Family<>(
              "row-snake",
              2,
              MAX_SIDE,
              (random, size, unused) -> PathMaps.rowSnake(random, size),
              "One path down through every row: deep recursion, or a slow walk from each cell."),
          new Family<>(
              "column-snake",
              2,
              MAX_SIDE,
              (random, size, unused) -> PathMaps.columnSnake(random, size),
              "One path across every column: deep recursion, against the order of reading."),
          new Family<>(
              "reverse-snake",
              2,
              MAX_SIDE,
              (random, size, unused) -> PathMaps.reverseSnake(random, size),
              "One path up through every row: a union-find whose trees grow tall."),
          new Family<>(
              "spiral",
              2,
              MAX_SIDE,
              (random, size, unused) -> PathMaps.spiral(random, size),
              "One path that winds in or out: deep recursion, and roots that are not refreshed."),
          new Family<>(
              "pairs",
              2,
              MAX_SIDE,
              (random, size, unused) -> LoopMaps.pairs(random, size),
              "Arrows that face each other: the most zones that a map can need."),
          new Family<>(
              "rings",
              2,
              MAX_SIDE,
              (random, size, unused) -> LoopMaps.rings(random, size),
              "Loops inside loops: counting only facing pairs."),
          new Family<>(
              "maze",
              2,
              MAX_SIDE,
              (random, size, unused) -> RandomMaps.maze(random, size),
              "Long winding branches into one zone: one visited flag for all walks."),
          new Family<>(
              "late-tails",
              3,
              MAX_SIDE,
              (random, size, unused) -> LoopMaps.lateTails(random, size),
              "Tails that join a path walked earlier: counting every walk, or only closed ones."),
          new Family<>(
              SINGLE_ROW,
              2,
              ArrowMap.MAX_CELLS,
              (random, size, unused) -> RandomMaps.of(random, 1, size),
              "One row: sides swapped, and indexes past the edge."),
          new Family<>(
              SINGLE_COLUMN,
              2,
              ArrowMap.MAX_CELLS,
              (random, size, unused) -> RandomMaps.of(random, size, 1),
              "One column: sides swapped, and indexes past the edge."),
          new Family<>(
              OBLONG,
              2,
              MAX_SIDE,
              (random, size, unused) -> RandomMaps.oblong(random, size),
              "Random arrows on unequal sides: sides swapped, or cells numbered by the wrong side."));

  private MapCases() {}

  public static List<String> families() {
    return Family.names(FAMILIES);
  }

  /** One line on what the family's maps are, and the mistakes that they catch. */
  public static String purpose(String family) {
    return Family.named(family, FAMILIES).purpose();
  }

  public static int defaultSize(String family) {
    return Family.named(family, FAMILIES).nearestSize(DEFAULT_SIZE);
  }

  /** Whether {@link #generate} accepts this size. */
  public static boolean canMake(String family, int size) {
    return Family.named(family, FAMILIES).hasSize(size);
  }

  /** The fewest cells that the family's map has at this size, whatever the seed. */
  public static long cells(String family, int size) {
    long shorterSide =
        switch (family) {
          case SINGLE_ROW, SINGLE_COLUMN -> 1;
          case OBLONG -> RandomMaps.narrowestOblong(size);
          default -> size;
        };
    return shorterSide * size;
  }

  /**
   * The family's map for this seed, the same in every release. {@code size} is the longer side.
   *
   * @throws IllegalArgumentException with a message for users, if the family cannot make it
   */
  public static ArrowMap generate(String family, String seed, int size) {
    return Family.named(family, FAMILIES).generate(seed, size, 0);
  }
}
