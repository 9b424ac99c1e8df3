package gridsolver.judge.grade;

import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.TestGroup;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The first case of a group that a program failed, as it was run.
 *
 * @param input is made on demand, since a case may take a megabyte
 */
public record FailedCase(SuiteResult.CaseSummary run, Supplier<String> input) {
  /** A group's column, and the name of its failing case's files. */
  static String id(TestGroup group) {
    return group.name().toLowerCase(Locale.ROOT);
  }
}
