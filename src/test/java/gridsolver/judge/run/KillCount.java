package gridsolver.judge.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.game2048.Game2048Problem;
import gridsolver.judge.game2048.mutants.BoardMutants;
import gridsolver.judge.game2048.mutants.Game;
import gridsolver.judge.zones.SafeZonesProblem;
import gridsolver.judge.zones.mutants.MapMutants;
import gridsolver.judge.zones.mutants.PreparedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Counts the wrong programs that a catalogue catches. docs/packs.md has the command. */
public final class KillCount {
  private KillCount() {}

  /** The arguments: "zones" or a number of moves, and then the seeds. */
  public static void main(String[] arguments) {
    for (String seed : List.of(arguments).subList(1, arguments.length)) {
      if (arguments[0].equals("zones")) {
        count(
            new SafeZonesProblem(),
            seed,
            MapMutants.wrong(),
            MapMutants.heldOut(),
            PreparedMap::new);
      } else {
        int moves = Integer.parseInt(arguments[0]);
        count(
            new Game2048Problem(moves),
            seed,
            BoardMutants.wrong(moves),
            BoardMutants.heldOut(moves),
            board -> new Game(board, moves));
      }
    }
  }

  /** The programs that pass every case. */
  public static <G, C> List<Mutant<C>> survivors(
      List<Mutant<C>> mutants, List<TestCase<G>> cases, Function<G, C> prepare) {
    List<Mutant<C>> left = new ArrayList<>(mutants);
    for (int index = 0; index < cases.size() && !left.isEmpty(); index++) {
      C prepared = prepare.apply(cases.get(index).grid());
      left.removeIf(mutant -> mutant.fails().test(prepared));
    }
    return left;
  }

  private static <G, C> void count(
      JudgedProblem<G> problem,
      String seed,
      List<Mutant<C>> targeted,
      List<Mutant<C>> heldOut,
      Function<G, C> prepare) {
    List<Mutant<C>> all = Stream.concat(targeted.stream(), heldOut.stream()).toList();
    List<Mutant<C>> left = survivors(all, TestSuite.toRun(problem, seed, null), prepare);
    print("Seed " + seed + ", targeted", targeted, left);
    print("Seed " + seed + ", held out", heldOut, left);
  }

  private static <C> void print(String title, List<Mutant<C>> all, List<Mutant<C>> survivors) {
    List<Mutant<C>> left = survivors.stream().filter(all::contains).toList();
    System.out.printf(
        "%s: %d of %d caught, in %d families%n",
        title,
        all.size() - left.size(),
        all.size(),
        all.stream().map(Mutant::family).distinct().count());
    left.stream()
        .collect(groupingBy(Mutant::family, TreeMap::new, mapping(Mutant::variant, toList())))
        .forEach((family, variants) -> System.out.println("  " + family + ": " + variants));
  }
}
