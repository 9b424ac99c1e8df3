package gridsolver.judge.zones;

import gridsolver.generate.SeededRandom;
import gridsolver.judge.run.LazyTestCase;
import gridsolver.judge.run.LazyTestCase.Turn;
import gridsolver.judge.run.TestCase;
import gridsolver.zones.ArrowMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The list of maps. Packs number them by their places, so a release may only add at the end. */
final class MapCatalogue {
  private static final int SEEDED_SMALL = 72;
  private static final int SEEDED_LARGE = 8;

  private final List<LazyTestCase<ArrowMap>> entries = new ArrayList<>();
  private final String seed;

  private MapCatalogue(String seed) {
    this.seed = seed;
  }

  static List<LazyTestCase<ArrowMap>> of(String seed) {
    MapCatalogue list = new MapCatalogue(seed);
    for (int each = 0; each < SEEDED_SMALL; each++) {
      int index = each;
      Turn turn = index < SeededMaps.LEADING_CASES ? Turn.SMALL_KIND : Turn.SMALL;
      list.add(turn, () -> SeededMaps.small(seed, index));
    }
    for (int each = 0; each < SEEDED_LARGE; each++) {
      int index = each;
      // The kinds are the two lines and the one loop.
      Turn turn = index == 6 ? Turn.LARGEST : index / 2 == 1 ? Turn.SMALL_KIND : Turn.LARGE;
      list.add(turn, () -> SeededMaps.large(seed, index));
    }
    list.addSmall();
    list.addLarge();
    list.add(Turn.SMALL, TargetedMaps::sameDigits);
    list.add(Turn.LARGE, TargetedMaps::shortOverflow);
    list.add(Turn.LARGE, TargetedMaps::longChain);
    return list.entries;
  }

  private void addSmall() {
    addRandom(Turn.SMALL_KIND, 5, 9);
    addFamilies(Turn.SMALL_KIND, 12, "late-tails", "rings", "maze");
    addRandom(Turn.SMALL_KIND, 40, 25);
    // Its path passes Python's 1000 nested calls, and any array that is sized by a side.
    addFamilies(Turn.SMALL_KIND, 50, "row-snake");
    addFamilies(Turn.SMALL, 2, "pairs", "row-snake");
    addFamilies(Turn.SMALL, 4, "pairs", "rings", "maze");
    addFamilies(Turn.SMALL, 30, "late-tails", "maze");
    for (int lines : List.of(2, 3, 4)) {
      addRandom(Turn.SMALL, lines, 50);
      addRandom(Turn.SMALL, 50, lines);
    }
    for (int symmetry : List.of(0, 1, 4, 5)) {
      add(Turn.SMALL, () -> turned(TargetedMaps.comb(12), symmetry));
    }
  }

  private void addLarge() {
    int side = SeededMaps.MAX_SIDE;
    add(Turn.LARGE_KIND, () -> TargetedMaps.crowded(new SeededRandom(seed + "/crowded")));
    // Their paths are too long for a quadratic walk, and for a recursion limit of 100,000.
    addFamilies(Turn.LARGE_KIND, 500, "row-snake", "reverse-snake", "column-snake", "spiral");
    addFamilies(Turn.LARGE, 200, "late-tails", "rings", "maze");
    addRandom(Turn.LARGE, 2, side);
    addRandom(Turn.LARGE, side, 2);
    for (int symmetry : List.of(0, 6)) {
      add(Turn.LARGE, () -> turned(TargetedMaps.ramp(), symmetry));
    }
    add(Turn.LARGE, () -> TargetedMaps.comb(798));
    addFamilies(Turn.LARGE, side, "oblong");
    add(Turn.LARGE, TargetedMaps::stairs);
    add(Turn.LARGE, TargetedMaps::longTail);
    add(Turn.LARGE, () -> turned(TargetedMaps.longTail(), 6));
  }

  private void add(Turn turn, Supplier<TestCase<ArrowMap>> maker) {
    entries.add(new LazyTestCase<>(turn, maker));
  }

  private void addRandom(Turn turn, int rows, int columns) {
    add(
        turn,
        () ->
            SeededMaps.random(new SeededRandom(seed + "/" + rows + "/" + columns), rows, columns));
  }

  private void addFamilies(Turn turn, int side, String... families) {
    for (String family : families) {
      add(turn, () -> SeededMaps.family(family, seed + "/kind/" + family, side));
    }
  }

  private static TestCase<ArrowMap> turned(TestCase<ArrowMap> plain, int symmetry) {
    return new TestCase<>(
        plain.name(), plain.purpose(), plain.group(), Maps.turned(plain.grid(), symmetry));
  }
}
