package gridsolver.judge.zones.mutants;

import gridsolver.judge.run.Crash;
import gridsolver.judge.run.Mutant;
import gridsolver.judge.zones.StaleRoots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Hundreds of wrong safe-zones programs. */
public final class MapMutants {
  static final List<Character> ARROWS = List.of('U', 'D', 'L', 'R');

  private final List<Mutant<PreparedMap>> mutants = new ArrayList<>();

  private MapMutants() {}

  public static List<Mutant<PreparedMap>> wrong() {
    MapMutants all = new MapMutants();
    WalkMistakes.addTo(all);
    all.addJoins();
    all.addSizes();
    all.walking(
        "marks by digits run together",
        "",
        walker ->
            walker.stamp =
                (walk, start) ->
                    Integer.parseInt("1" + walker.map.row(start) + walker.map.column(start)));
    all.walking(
        "keeps a loop's length in a short",
        "",
        walker -> walker.counts = walk -> (short) walk.loop() > 0);
    for (int hops : List.of(5, 20)) {
      all.joining("ends a find early", hops, joiner -> joiner.maxHops = hops);
    }
    for (int rounds : List.of(1, 2, 10, 100, 1000, 10_000, 100_000)) {
      all.add("peels tails for a few rounds", rounds, map -> peeled(map, rounds, 4));
    }
    for (int most : List.of(1, 2, 3)) {
      all.add("counts few arrivals at a cell", most, map -> peeled(map, map.cells, most));
    }
    for (int rounds : List.of(5, 10, 16, 19)) {
      all.add("doubles its jumps too seldom", rounds, map -> doubled(map, rounds));
    }
    return all.mutants;
  }

  /** Mistakes that no map was drawn against: a measure for unseen ones. */
  public static List<Mutant<PreparedMap>> heldOut() {
    MapMutants all = new MapMutants();
    HeldOutMistakes.addTo(all);
    return all.mutants;
  }

  /** They run as the wrong ones do, so no case may catch them. */
  public static List<Mutant<PreparedMap>> right() {
    MapMutants all = new MapMutants();
    all.walking("walks", "", walker -> {});
    all.joining("joins", "", joiner -> {});
    // A cell's parent is always a later cell. So a find from the cell above, or from one in
    // between, passes at most a row of joined cells, and a row has at most 1000.
    all.joining("ends a find early", 1000, joiner -> joiner.maxHops = 1000);
    all.add("peels", "", map -> peeled(map, map.cells, 4));
    all.add("doubles", "", map -> doubled(map, 20));
    return all.mutants;
  }

  private void addJoins() {
    Map<String, Joiner.Link> links =
        Map.of(
            "under the target", (own, target) -> true,
            "under the cell", (own, target) -> false,
            "under the lower", (own, target) -> own > target,
            "under the higher", (own, target) -> own < target);
    links.forEach(
        (name, link) -> {
          for (int hops : List.of(0, 1, 2)) {
            joining(
                "finds only a few parents",
                hops + " " + name,
                joiner -> {
                  joiner.link = link;
                  joiner.maxHops = hops;
                });
          }
          // Under the lower root, a chain's sets all crossed one row, so it has 2000 links at most.
          for (int stack : name.endsWith("lower") ? List.of(990) : List.of(990, 10_000, 100_000)) {
            joining(
                "overflows its stack in find",
                stack + " " + name,
                joiner -> {
                  joiner.link = link;
                  joiner.stack = stack;
                });
          }
        });
    for (char arrow : ARROWS) {
      joining(
          "does not join one arrow",
          arrow,
          joiner -> joiner.joins = cell -> joiner.map.arrow(cell) != arrow);
      joining(
          "does not join from an edge",
          arrow,
          joiner -> joiner.joins = cell -> !joiner.map.isOnEdge(cell, arrow));
      joining(
          "does not count roots on an edge",
          arrow,
          joiner -> joiner.counted = cell -> !joiner.map.isOnEdge(cell, arrow));
    }
    joining(
        "does not count the first cell",
        "",
        joiner -> {
          joiner.link = (own, target) -> own > target;
          joiner.counted = cell -> cell > 0;
        });
    joining(
        "does not count the last cell",
        "",
        joiner -> joiner.counted = cell -> cell < joiner.map.cells - 1);
    joining(
        "numbers cells by the wrong side",
        "",
        joiner ->
            joiner.number =
                cell -> joiner.map.row(cell) * joiner.map.rows + joiner.map.column(cell));
    joining("numbers cells in 16 bits", "", joiner -> joiner.number = cell -> (char) cell);
    for (StaleRoots.Link link : StaleRoots.Link.values()) {
      for (StaleRoots.Compression compression : StaleRoots.Compression.values()) {
        for (StaleRoots.Order order : StaleRoots.Order.values()) {
          // Joined backward, a lone cell goes straight under its root, unless the link forbids it.
          if (order != StaleRoots.Order.BACK_ALONG_WALKS || !link.name().matches("CELL_.*|BY_.*")) {
            add(
                "counts parents that were not refreshed",
                link + " " + compression + " " + order,
                map -> new StaleRoots(link, compression, order).count(map.next));
          }
        }
      }
    }
  }

  private void addSizes() {
    for (int most : List.of(127, 255, 1000, 32_767, 65_535, 250_000, 499_999)) {
      add("holds few zones", most, map -> Math.min(map.answer, most));
    }
    for (int most : List.of(100, 500, 999)) {
      add("holds few rows", most, map -> map.rows > most ? -1 : map.answer);
      add("holds few columns", most, map -> map.columns > most ? -1 : map.answer);
    }
    for (int most : List.of(10_000, 100_000, 999_999)) {
      add("holds few cells", most, map -> map.cells > most ? -1 : map.answer);
    }
    add("guesses", "one", map -> 1);
    add("guesses", "half the cells", map -> map.cells / 2);
    add("guesses for a line", "one for a row", map -> map.rows == 1 ? 1 : map.answer);
    add("guesses for a line", "one for a column", map -> map.columns == 1 ? 1 : map.answer);
    add("guesses for 2 x 2", "one", map -> map.rows == 2 && map.columns == 2 ? 1 : map.answer);
    add("guesses for 2 x 2", "two", map -> map.rows == 2 && map.columns == 2 ? 2 : map.answer);
    add(
        "counts the cells that nothing points at",
        "",
        map -> Math.max(1, Arrays.stream(map.arrivals()).filter(count -> count == 0).count()));
  }

  void walking(String family, Object variant, Consumer<Walker> mistake) {
    add(
        family,
        variant,
        map -> {
          Walker walker = new Walker(map);
          mistake.accept(walker);
          return walker.count();
        });
  }

  void joining(String family, Object variant, Consumer<Joiner> mistake) {
    add(
        family,
        variant,
        map -> {
          Joiner joiner = new Joiner(map);
          mistake.accept(joiner);
          return joiner.count();
        });
  }

  private void add(String family, Object variant, ToLongFunction<PreparedMap> program) {
    mutants.add(
        new Mutant<>(family, variant.toString(), true, map -> fails(program, map), map -> 0));
  }

  private static boolean fails(ToLongFunction<PreparedMap> program, PreparedMap map) {
    try {
      return program.applyAsLong(map) != map.answer;
    } catch (Crash crash) {
      return true;
    }
  }

  /** Takes away the cells that nothing points at, and counts a walk from each cell that is left. */
  private static long peeled(PreparedMap map, int rounds, int maxArrivals) {
    int[] arrivals =
        Arrays.stream(map.arrivals()).map(count -> Math.min(count, maxArrivals)).toArray();
    int[] queue =
        Arrays.copyOf(
            IntStream.range(0, map.cells).filter(cell -> arrivals[cell] == 0).toArray(), map.cells);
    int end = (int) Arrays.stream(arrivals).filter(count -> count == 0).count();
    boolean[] gone = new boolean[map.cells];
    for (int round = 0, first = 0; round < rounds && first < end; round++) {
      for (int last = end; first < last; first++) {
        gone[queue[first]] = true;
        int target = map.next[queue[first]];
        if (--arrivals[target] == 0) {
          queue[end++] = target;
        }
      }
    }
    long walks = 0;
    for (int start = 0; start < map.cells; start++) {
      walks += gone[start] ? 0 : 1;
      for (int cell = start; !gone[cell]; cell = map.next[cell]) {
        gone[cell] = true;
      }
    }
    return walks;
  }

  /** Jumps ahead by doubling, and names each loop by the least cell that is then in sight. */
  private static long doubled(PreparedMap map, int rounds) {
    int[] jump = map.next;
    int[] least = IntStream.range(0, map.cells).toArray();
    for (int round = 0; round < rounds; round++) {
      int[] longer = new int[map.cells];
      int[] lesser = new int[map.cells];
      for (int cell = 0; cell < map.cells; cell++) {
        longer[cell] = jump[jump[cell]];
        lesser[cell] = Math.min(least[cell], least[jump[cell]]);
      }
      jump = longer;
      least = lesser;
    }
    int[] names = least;
    return Arrays.stream(jump).map(cell -> names[cell]).distinct().count();
  }
}
