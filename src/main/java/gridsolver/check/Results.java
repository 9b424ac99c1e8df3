package gridsolver.check;

import gridsolver.message.Message;
import gridsolver.process.Usage;
import gridsolver.suite.Case;
import gridsolver.suite.Group;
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
public record Results<G>(
    int cases, List<Tried> tried, @Nullable Attempt<G> worst, List<Message> notes) {
  /** A case and its trial. Cases are numbered from 1. */
  public record Attempt<G>(int number, Case<G> source, Trial<G> trial) {}

  /**
   * How one case went, without its grid, which may be large.
   *
   * @param output an excerpt that is safe to show
   */
  public record Tried(
      int number,
      String name,
      Group group,
      Outcome outcome,
      Duration time,
      Usage usage,
      long expected,
      String output) {}

  /** The largest of any case. */
  public Usage usage() {
    return tried.stream().map(Tried::usage).reduce(Usage.UNKNOWN, Usage::max);
  }
}
