package gridsolver.judge.zones;

import gridsolver.generate.MapCases;
import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.TestCase;
import gridsolver.zones.ArrowMap;
import gridsolver.zones.SafeZones;
import java.util.List;
import java.util.function.ToLongFunction;

/** Makes maps from a seed. Packs are made of these, so no choice here may ever change. */
final class SeededMaps {
  static final int MAX_SIDE = 1000;

  private static final int SYMMETRIES = 8;
  private static final List<Target> TARGETS =
      List.of(
          new Target("counting only facing pairs", WrongCounts::facingPairs),
          new Target(
              "one visited flag for all walks", targets -> WrongCounts.walks(targets, false)),
          new Target(
              "counting only walks that return to their start",
              targets -> WrongCounts.walks(targets, true)),
          new Target(
              "roots not refreshed before counting",
              targets ->
                  StaleRoots.count(
                      targets,
                      StaleRoots.Link.TARGET_UNDER_CELL,
                      StaleRoots.Compression.FULL,
                      StaleRoots.Order.READING)));
  private static final List<String> OPENING = List.of("single-row", "single-column");

  /** How many cases come before the ones that repeat. */
  static final int LEADING_CASES = TARGETS.size() + OPENING.size();

  private static final List<String> SHAPES =
      List.of("late-tails", "rings", "maze", "spiral", "row-snake", "pairs", "column-snake");

  /** Short paths come first, so that a crash on long ones hides no wrong answer. */
  private static final List<String> LARGE =
      List.of(
          "random",
          "pairs",
          "single-row",
          "single-column",
          "row-snake",
          "reverse-snake",
          "one-loop",
          "column-snake");

  private record Target(String description, ToLongFunction<int[]> count) {}

  private SeededMaps() {}

  static TestCase<ArrowMap> small(String seed, int index) {
    String ownSeed = seed + "/small/" + index;
    SeededRandom random = new SeededRandom(ownSeed);
    if (index < TARGETS.size()) {
      return hunt(TARGETS.get(index), random);
    }
    int turn = index - TARGETS.size() - OPENING.size();
    if (turn < 0) {
      return family(OPENING.get(index - TARGETS.size()), ownSeed, 2);
    }
    // Sizes grow as the suite goes on. A count over many cells shows the rarest slip.
    int longest = Math.min(5 + turn / 2, 40);
    return switch (turn % 6) {
      case 0 -> random(random, random.between(2, 6), random.between(2, 6));
      case 1, 4 -> {
        String shape = SHAPES.get(turn / 3 % SHAPES.size());
        TestCase<ArrowMap> plain = family(shape, ownSeed, random.between(3, Math.min(longest, 12)));
        yield of(
            shape,
            "A map of the family " + shape + ", turned or mirrored: code that favours a direction.",
            Maps.turned(plain.grid(), random.nextInt(SYMMETRIES)));
      }
      case 2 -> family(OPENING.get(turn / 6 % 2), ownSeed, random.between(3, longest));
      default -> random(random, random.between(longest / 2, longest), random.between(2, longest));
    };
  }

  static TestCase<ArrowMap> large(String seed, int index) {
    String family = LARGE.get(index);
    return family.equals("one-loop")
        ? TargetedMaps.oneLoop()
        : family(family, seed + "/large/" + index, MAX_SIDE);
  }

  static TestCase<ArrowMap> of(String name, String purpose, ArrowMap map) {
    return new TestCase<>(name, purpose, MapGroup.of(map), map);
  }

  static TestCase<ArrowMap> family(String family, String seed, int size) {
    return of(family, MapCases.purpose(family), MapCases.generate(family, seed, size));
  }

  static TestCase<ArrowMap> random(SeededRandom random, int rows, int columns) {
    return of(
        "random",
        "Random arrows on random sides: zones of every shape, and sides swapped.",
        Maps.random(random, rows, columns));
  }

  /** A small square map that the mistake gets wrong: each of these mistakes has many. */
  private static TestCase<ArrowMap> hunt(Target target, SeededRandom random) {
    while (true) {
      ArrowMap map = Maps.random(random, 4, 4);
      if (target.count.applyAsLong(Maps.targets(map)) != SafeZones.count(map).zones()) {
        return of("tricky", "Catches " + target.description + ".", map);
      }
    }
  }
}
