package gridsolver.judge.export;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A test suite as files, in one of the layouts.
 *
 * @param files the contents by relative path, in the order of the cases
 */
public record Pack(Map<String, String> files, int cases) {
  /** The cases by file name, without an extension. A seed's cases and names never change. */
  static <G> Map<String, TestCase<G>> namedCases(JudgedProblem<G> problem, String seed) {
    Map<String, TestCase<G>> cases = new LinkedHashMap<>();
    for (TestCase<G> next : TestSuite.ofPack(problem, seed)) {
      cases.put(String.format(Locale.ROOT, "%02d-%s", cases.size() + 1, next.name()), next);
    }
    return cases;
  }
}
