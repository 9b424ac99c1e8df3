package gridsolver.judge.run;

import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.function.Predicate;

/** What a program scores. */
public final class Points {
  private Points() {}

  public static <G> int of(List<TestCase<G>> cases, Predicate<G> passes) {
    return cases.stream().collect(groupingBy(TestCase::group)).entrySet().stream()
        .filter(group -> group.getValue().stream().map(TestCase::grid).allMatch(passes))
        .mapToInt(group -> group.getKey().points())
        .sum();
  }
}
