package gridsolver.judge.grade;

import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.TestGroup;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Scores as olympiads do: a group gives its points only if all its cases pass.
 *
 * @param cases the group of each case
 */
public record Rubric(List<TestGroup> cases) {
  /** How many cases passed, and the points that each group gave. */
  public record Score(int passed, Map<TestGroup, Integer> points) {
    public int total() {
      return points.values().stream().mapToInt(Integer::intValue).sum();
    }
  }

  /** In the order that declares them, which no seed changes. */
  @SuppressWarnings("EnumOrdinal")
  List<TestGroup> groups() {
    return cases.stream()
        .distinct()
        .sorted(
            Comparator.comparingInt(
                group -> group instanceof Enum<?> listed ? listed.ordinal() : 0))
        .toList();
  }

  public Score score(List<SuiteResult.CaseSummary> tried) {
    List<TestGroup> passes =
        tried.stream()
            .filter(each -> each.outcome() == RunOutcome.RIGHT)
            .map(SuiteResult.CaseSummary::group)
            .toList();
    Map<TestGroup, Integer> points = new LinkedHashMap<>();
    for (TestGroup group : groups()) {
      boolean isWon = Collections.frequency(passes, group) == Collections.frequency(cases, group);
      points.put(group, isWon ? group.points() : 0);
    }
    return new Score(passes.size(), points);
  }
}
