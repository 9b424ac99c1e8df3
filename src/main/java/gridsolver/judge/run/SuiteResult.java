package gridsolver.judge.run;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on its cases.
 *
 * @param cases how many there were to try
 * @param tried those that were tried under the limits, in order
 * @param worst the first failure of the gravest verdict; null if every case passed
 * @param notes what else bears on the verdict
 */
public record SuiteResult<G>(
    int cases, List<CaseSummary> tried, @Nullable Attempt<G> worst, List<Message> notes) {
  /** A case and its trial. Cases are numbered from 1. */
  public record Attempt<G>(int number, TestCase<G> source, TestResult<G> trial) {}

  /**
   * How one case went, without its grid, which may be large.
   *
   * @param output an excerpt that is safe to show
   */
  public record CaseSummary(
      int number,
      String name,
      TestGroup group,
      RunOutcome outcome,
      Duration time,
      ResourceUsage usage,
      long expected,
      String output) {}

  /** The largest of any case. */
  public ResourceUsage usage() {
    return tried.stream().map(CaseSummary::usage).reduce(ResourceUsage.UNKNOWN, ResourceUsage::max);
  }
}
