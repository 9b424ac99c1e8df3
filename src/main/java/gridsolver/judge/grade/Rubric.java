package gridsolver.judge.grade;

import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult.CaseSummary;
import gridsolver.judge.run.TestGroup;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Scores as olympiads do: a group gives its points only if all its cases pass.
 *
 * @param cases the group of each case
 */
record Rubric(List<TestGroup> cases) {
  /** How many cases passed, and the points that each group gave. */
  record Score(int passed, Map<TestGroup, Integer> points) {
    int total() {
      return points.values().stream().mapToInt(Integer::intValue).sum();
    }
  }

  /** In declaration order, which no seed changes. */
  @SuppressWarnings("EnumOrdinal")
  List<TestGroup> groups() {
    ToIntFunction<TestGroup> order = group -> group instanceof Enum<?> each ? each.ordinal() : 0;
    return cases.stream().distinct().sorted(Comparator.comparingInt(order)).toList();
  }

  Score score(List<CaseSummary> tried) {
    List<TestGroup> passes =
        tried.stream()
            .filter(each -> each.outcome() == RunOutcome.RIGHT)
            .map(CaseSummary::group)
            .toList();
    Map<TestGroup, Integer> points = new LinkedHashMap<>();
    for (TestGroup group : groups()) {
      boolean allPassed =
          Collections.frequency(passes, group) == Collections.frequency(cases, group);
      points.put(group, allPassed ? group.points() : 0);
    }
    return new Score(passes.size(), points);
  }
}
