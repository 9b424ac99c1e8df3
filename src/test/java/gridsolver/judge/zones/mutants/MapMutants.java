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

  private final List<Mutant<Sheet>> mutants = new ArrayList<>();

  private MapMutants() {}

  public static List<Mutant<Sheet>> wrong() {
    MapMutants all = new MapMutants();
    WalkSlips.addTo(all);
    all.addJoins();
    all.addSizes();
    all.walking(
        "marks by digits run together",
        "",
        walker ->
            walker.stamp =
                (walk, start) ->
                    Integer.parseInt("1" + walker.sheet.row(start) + walker.sheet.column(start)));
    all.walking(
        "keeps a loop's length in a short",
        "",
        walker -> walker.counts = walk -> (short) walk.loop() > 0);
    for (int hops : List.of(5, 20)) {
      all.joining("ends a find early", hops, joiner -> joiner.mostHops = hops);
    }
    for (int rounds : List.of(1, 2, 10, 100, 1000, 10_000, 100_000)) {
      all.add("peels tails for a few rounds", rounds, sheet -> peeled(sheet, rounds, 4));
    }
    for (int most : List.of(1, 2, 3)) {
      all.add("counts few arrivals at a cell", most, sheet -> peeled(sheet, sheet.cells, most));
    }
    for (int rounds : List.of(5, 10, 16, 19)) {
      all.add("doubles its jumps too seldom", rounds, sheet -> doubled(sheet, rounds));
    }
    return all.mutants;
  }

  /** Slips that no map was drawn against: a measure for unseen ones. */
  public static List<Mutant<Sheet>> heldOut() {
    MapMutants all = new MapMutants();
    HeldOutSlips.addTo(all);
    return all.mutants;
  }

  /** They run as the wrong ones do, so no case may catch them. */
  public static List<Mutant<Sheet>> right() {
    MapMutants all = new MapMutants();
    all.walking("walks", "", walker -> {});
    all.joining("joins", "", joiner -> {});
    // A cell's parent is always a later cell. So a find from the cell above, or from one in
    // between, passes at most a row of joined cells, and a row has at most 1000.
    all.joining("ends a find early", 1000, joiner -> joiner.mostHops = 1000);
    all.add("peels", "", sheet -> peeled(sheet, sheet.cells, 4));
    all.add("doubles", "", sheet -> doubled(sheet, 20));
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
                  joiner.mostHops = hops;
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
          joiner -> joiner.joins = cell -> joiner.sheet.arrow(cell) != arrow);
      joining(
          "does not join from an edge",
          arrow,
          joiner -> joiner.joins = cell -> !joiner.sheet.isOnEdge(cell, arrow));
      joining(
          "does not count roots on an edge",
          arrow,
          joiner -> joiner.counted = cell -> !joiner.sheet.isOnEdge(cell, arrow));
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
        joiner -> joiner.counted = cell -> cell < joiner.sheet.cells - 1);
    joining(
        "numbers cells by the wrong side",
        "",
        joiner ->
            joiner.number =
                cell -> joiner.sheet.row(cell) * joiner.sheet.rows + joiner.sheet.column(cell));
    joining("numbers cells in 16 bits", "", joiner -> joiner.number = cell -> (char) cell);
    for (StaleRoots.Link link : StaleRoots.Link.values()) {
      for (StaleRoots.Compression compression : StaleRoots.Compression.values()) {
        for (StaleRoots.Order order : StaleRoots.Order.values()) {
          // Joined backward, a lone cell goes straight under its root, unless the link forbids it.
          if (order != StaleRoots.Order.BACK_ALONG_WALKS || !link.name().matches("CELL_.*|BY_.*")) {
            add(
                "counts parents that were not refreshed",
                link + " " + compression + " " + order,
                sheet -> new StaleRoots(link, compression, order).count(sheet.next));
          }
        }
      }
    }
  }

  private void addSizes() {
    for (int most : List.of(127, 255, 1000, 32_767, 65_535, 250_000, 499_999)) {
      add("holds few zones", most, sheet -> Math.min(sheet.answer, most));
    }
    for (int most : List.of(100, 500, 999)) {
      add("holds few rows", most, sheet -> sheet.rows > most ? -1 : sheet.answer);
      add("holds few columns", most, sheet -> sheet.columns > most ? -1 : sheet.answer);
    }
    for (int most : List.of(10_000, 100_000, 999_999)) {
      add("holds few cells", most, sheet -> sheet.cells > most ? -1 : sheet.answer);
    }
    add("guesses", "one", sheet -> 1);
    add("guesses", "half the cells", sheet -> sheet.cells / 2);
    add("guesses for a line", "one for a row", sheet -> sheet.rows == 1 ? 1 : sheet.answer);
    add("guesses for a line", "one for a column", sheet -> sheet.columns == 1 ? 1 : sheet.answer);
    add(
        "guesses for 2 x 2",
        "one",
        sheet -> sheet.rows == 2 && sheet.columns == 2 ? 1 : sheet.answer);
    add(
        "guesses for 2 x 2",
        "two",
        sheet -> sheet.rows == 2 && sheet.columns == 2 ? 2 : sheet.answer);
    add(
        "counts the cells that nothing points at",
        "",
        sheet -> Math.max(1, Arrays.stream(sheet.arrivals()).filter(count -> count == 0).count()));
  }

  void walking(String family, Object variant, Consumer<Walker> slip) {
    add(
        family,
        variant,
        sheet -> {
          Walker walker = new Walker(sheet);
          slip.accept(walker);
          return walker.count();
        });
  }

  void joining(String family, Object variant, Consumer<Joiner> slip) {
    add(
        family,
        variant,
        sheet -> {
          Joiner joiner = new Joiner(sheet);
          slip.accept(joiner);
          return joiner.count();
        });
  }

  private void add(String family, Object variant, ToLongFunction<Sheet> program) {
    mutants.add(
        new Mutant<>(family, variant.toString(), true, sheet -> fails(program, sheet), sheet -> 0));
  }

  private static boolean fails(ToLongFunction<Sheet> program, Sheet sheet) {
    try {
      return program.applyAsLong(sheet) != sheet.answer;
    } catch (Crash crash) {
      return true;
    }
  }

  /** Takes away the cells that nothing points at, and counts a walk from each cell that is left. */
  private static long peeled(Sheet sheet, int rounds, int mostArrivals) {
    int[] arrivals =
        Arrays.stream(sheet.arrivals()).map(count -> Math.min(count, mostArrivals)).toArray();
    int[] queue =
        Arrays.copyOf(
            IntStream.range(0, sheet.cells).filter(cell -> arrivals[cell] == 0).toArray(),
            sheet.cells);
    int end = (int) Arrays.stream(arrivals).filter(count -> count == 0).count();
    boolean[] gone = new boolean[sheet.cells];
    for (int round = 0, first = 0; round < rounds && first < end; round++) {
      for (int last = end; first < last; first++) {
        gone[queue[first]] = true;
        int target = sheet.next[queue[first]];
        if (--arrivals[target] == 0) {
          queue[end++] = target;
        }
      }
    }
    long walks = 0;
    for (int start = 0; start < sheet.cells; start++) {
      walks += gone[start] ? 0 : 1;
      for (int cell = start; !gone[cell]; cell = sheet.next[cell]) {
        gone[cell] = true;
      }
    }
    return walks;
  }

  /** Jumps ahead by doubling, and names each loop by the least cell that is then in sight. */
  private static long doubled(Sheet sheet, int rounds) {
    int[] jump = sheet.next;
    int[] least = IntStream.range(0, sheet.cells).toArray();
    for (int round = 0; round < rounds; round++) {
      int[] longer = new int[sheet.cells];
      int[] lesser = new int[sheet.cells];
      for (int cell = 0; cell < sheet.cells; cell++) {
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
