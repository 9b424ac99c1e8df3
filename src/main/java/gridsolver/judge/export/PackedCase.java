package gridsolver.judge.export;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One of a pack's cases, as every layout writes it. A seed's cases and names never change. */
record PackedCase(
    String name, String purpose, String group, String size, String input, long answer) {
  static <G> List<PackedCase> all(JudgedProblem<G> problem, String seed) {
    List<PackedCase> cases = new ArrayList<>();
    for (TestCase<G> next : TestSuite.ofPack(problem, seed)) {
      G grid = next.grid();
      cases.add(
          new PackedCase(
              String.format(Locale.ROOT, "%02d-%s", cases.size() + 1, next.name()),
              next.purpose(),
              next.group().name().toLowerCase(Locale.ROOT),
              problem.size(grid),
              problem.text(grid),
              problem.answer(grid)));
    }
    return cases;
  }
}
