package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunResult;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on its cases.
 *
 * @param cases how many there were to try
 * @param tried those that were run under the limits, in order
 * @param worst the first failure with the worst verdict; null if every case passed
 * @param notes other facts that affect the verdict
 */
public record SuiteResult<G>(
    int cases, List<CaseSummary> tried, @Nullable Attempt<G> worst, List<Message> notes) {
  /** A case and its result. Cases are numbered from 1. */
  public record Attempt<G>(int number, TestCase<G> testCase, TestResult<G> result) {}

  /**
   * How one case went, without its grid and standard error, which may be large.
   *
   * @param input generates the case's text on demand
   */
  public record CaseSummary(
      int number,
      TestGroup group,
      Supplier<String> input,
      long expected,
      RunOutcome outcome,
      RunResult run) {
    public static ResourceUsage maxUsage(List<CaseSummary> cases) {
      return cases.stream()
          .map(each -> each.run.usage())
          .reduce(ResourceUsage.UNKNOWN, ResourceUsage::max);
    }
  }
}
