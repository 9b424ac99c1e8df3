package gridsolver.judge.export;

import gridsolver.judge.run.Subject;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One of a pack's cases, as every layout writes it. A seed's cases and names never change. */
record PackedCase(
    String name, String purpose, String group, String size, String input, long answer) {
  static <G> List<PackedCase> all(Subject<G> subject, String seed) {
    List<PackedCase> cases = new ArrayList<>();
    for (TestCase<G> next : TestSuite.ofPack(subject, seed)) {
      G grid = next.grid();
      cases.add(
          new PackedCase(
              String.format(Locale.ROOT, "%02d-%s", cases.size() + 1, next.name()),
              next.purpose(),
              next.group().name().toLowerCase(Locale.ROOT),
              subject.size(grid),
              subject.text(grid),
              subject.answer(grid)));
    }
    return cases;
  }
}
