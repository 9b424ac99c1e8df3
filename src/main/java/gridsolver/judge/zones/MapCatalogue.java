package gridsolver.judge.zones;

import gridsolver.generate.MapCases;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.LazyTestCase.Phase;
import gridsolver.judge.run.TestCase;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * The test cases of safe zones for a seed. Packs number them in order, so a release may add cases
 * at the end, but may change none.
 */
final class MapCatalogue {
  static final int MAX_SIDE = 1000;

  private static final int SEEDED_SMALL = 72;
  private static final int SYMMETRIES = 8;
  private static final List<Target> TARGETS =
      List.of(
          new Target("counting only facing pairs", WrongCounts::facingPairs),
          new Target("one visited flag for all walks", WrongCounts::allWalks),
          new Target("counting only walks that return to their start", WrongCounts::closedWalks),
          new Target("roots not refreshed before counting", WrongCounts::staleRoots));
  private static final List<String> LINES = List.of("single-row", "single-column");

  private static final List<String> SHAPES =
      List.of("late-tails", "rings", "maze", "spiral", "row-snake", "pairs", "column-snake");

  private record Target(String description, ToLongFunction<int[]> count) {}

  private final List<LazyTestCase<ArrowMap>> cases = new ArrayList<>();
  private final String seed;

  MapCatalogue(String seed) {
    this.seed = seed;
  }

  List<LazyTestCase<ArrowMap>> build() {
    for (int index : IntStream.range(0, SEEDED_SMALL).toArray()) {
      add(
          index < TARGETS.size() + LINES.size() ? Phase.SMALL_KIND : Phase.SMALL,
          () -> small(index));
    }
    // Short paths come first, so that a crash on long ones hides no wrong answer.
    addFullSize(Phase.LARGE, "random", "pairs");
    addFullSize(Phase.SMALL_KIND, "single-row", "single-column");
    addFullSize(Phase.LARGE, "row-snake", "reverse-snake");
    addTargeted(Phase.LARGEST, TargetedMap.ONE_LOOP, MAX_SIDE, 0);
    addFullSize(Phase.LARGE, "column-snake");
    addRandom(Phase.SMALL_KIND, 5, 9);
    addFamilies(Phase.SMALL_KIND, 12, "late-tails", "rings", "maze");
    addRandom(Phase.SMALL_KIND, 40, 25);
    // Its path passes Python's 1000 nested calls, and any array that is sized by a side.
    addFamilies(Phase.SMALL_KIND, 50, "row-snake");
    addFamilies(Phase.SMALL, 2, "pairs", "row-snake");
    addFamilies(Phase.SMALL, 4, "pairs", "rings", "maze");
    addFamilies(Phase.SMALL, 30, "late-tails", "maze");
    for (int lines : List.of(2, 3, 4)) {
      addRandom(Phase.SMALL, lines, 50);
      addRandom(Phase.SMALL, 50, lines);
    }
    addTargeted(Phase.SMALL, TargetedMap.COMB, 12, 0, 1, 4, 5);
    add(Phase.LARGE_KIND, this::crowded);
    // Their paths are too long for a quadratic walk, and for a recursion limit of 100,000.
    addFamilies(Phase.LARGE_KIND, 500, "row-snake", "reverse-snake", "column-snake", "spiral");
    addFamilies(Phase.LARGE, 200, "late-tails", "rings", "maze");
    addRandom(Phase.LARGE, 2, MAX_SIDE);
    addRandom(Phase.LARGE, MAX_SIDE, 2);
    addTargeted(Phase.LARGE, TargetedMap.RAMP, 260, 0, 6);
    addTargeted(Phase.LARGE, TargetedMap.COMB, 798, 0);
    addFamilies(Phase.LARGE, MAX_SIDE, "oblong");
    addTargeted(Phase.LARGE, TargetedMap.STAIRS, MAX_SIDE, 0);
    addTargeted(Phase.LARGE, TargetedMap.LONG_TAIL, MAX_SIDE, 0, 6);
    addTargeted(Phase.SMALL, TargetedMap.SAME_DIGITS, 12, 0);
    addTargeted(Phase.LARGE, TargetedMap.LOOP_40000, 200, 0);
    add(Phase.LARGE, () -> TargetedMap.LONG_CHAIN.testCase(5, 893, 0));
    return cases;
  }

  private void add(Phase turn, Supplier<TestCase<ArrowMap>> maker) {
    cases.add(new LazyTestCase<>(turn, maker));
  }

  private void addRandom(Phase turn, int rows, int columns) {
    add(turn, () -> random(new SeededRandom(seed + "/" + rows + "/" + columns), rows, columns));
  }

  private void addFamilies(Phase turn, int side, String... families) {
    for (String family : families) {
      add(turn, () -> family(family, seed + "/kind/" + family, side));
    }
  }

  private void addFullSize(Phase turn, String... families) {
    for (String family : families) {
      String caseSeed = seed + "/large/" + (cases.size() - SEEDED_SMALL);
      add(turn, () -> family(family, caseSeed, MAX_SIDE));
    }
  }

  private void addTargeted(Phase turn, TargetedMap map, int side, int... symmetries) {
    IntStream.of(symmetries).forEach(each -> add(turn, () -> map.testCase(side, side, each)));
  }

  private TestCase<ArrowMap> small(int index) {
    String caseSeed = seed + "/small/" + index;
    SeededRandom random = new SeededRandom(caseSeed);
    if (index < TARGETS.size()) {
      return catching(TARGETS.get(index), random);
    }
    int slot = index - TARGETS.size() - LINES.size();
    if (slot < 0) {
      return family(LINES.get(index - TARGETS.size()), caseSeed, 2);
    }
    // Sizes grow as the suite goes on. A count over many cells shows the rarest mistake.
    int longest = Math.min(5 + slot / 2, 40);
    return switch (slot % 6) {
      case 0 -> random(random, random.between(2, 6), random.between(2, 6));
      case 1, 4 -> {
        String shape = SHAPES.get(slot / 3 % SHAPES.size());
        ArrowMap map = MapCases.generate(shape, caseSeed, random.between(3, Math.min(longest, 12)));
        String purpose =
            "A map of the family " + shape + ", turned or mirrored: code that favours a direction.";
        yield testCase(shape, purpose, Maps.turned(map, random.nextInt(SYMMETRIES)));
      }
      case 2 -> family(LINES.get(slot / 6 % 2), caseSeed, random.between(3, longest));
      default -> random(random, random.between(longest / 2, longest), random.between(2, longest));
    };
  }

  /** It has more zones than 16 bits can number. */
  private TestCase<ArrowMap> crowded() {
    ArrowMap pairs = Maps.pairs(400, 400);
    ArrowMap rest = Maps.random(new SeededRandom(seed + "/crowded"), 400, 400);
    ArrowMap map =
        Maps.of(400, 400, (row, column) -> (row < 333 ? pairs : rest).arrow(row, column));
    String purpose = "Facing pairs above random arrows: zones or walks numbered in a small type.";
    return testCase("crowded", purpose, map);
  }

  static TestCase<ArrowMap> testCase(String name, String purpose, ArrowMap map) {
    return new TestCase<>(name, purpose, MapGroup.of(map), map);
  }

  private static TestCase<ArrowMap> family(String family, String seed, int size) {
    return testCase(family, MapCases.purpose(family), MapCases.generate(family, seed, size));
  }

  private static TestCase<ArrowMap> random(SeededRandom random, int rows, int columns) {
    String purpose = "Random arrows on random sides: zones of every shape, and sides swapped.";
    return testCase("random", purpose, Maps.random(random, rows, columns));
  }

  /** A small square map that the mistake gets wrong: each of these mistakes has many. */
  private static TestCase<ArrowMap> catching(Target target, SeededRandom random) {
    while (true) {
      ArrowMap map = Maps.random(random, 4, 4);
      if (target.count.applyAsLong(Maps.targets(map)) != SafeZones.count(map).zones()) {
        return testCase("tricky", "Catches " + target.description + ".", map);
      }
    }
  }
}
