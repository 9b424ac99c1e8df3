package gridsolver.judge.run;

import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rule for running a failure again. An overrun is excused by a run alone within the limits,
 * since load slows a program. Any other failure stands, unless it is shown to come from running
 * side by side.
 */
public final class RetryPolicy<G> {
  private static final int REPEATS = 3;

  /** A run that takes longer is repeated only once. */
  private static final Duration QUICK = Duration.ofSeconds(2);

  // If running side by side made no difference, four failures would all fall in that quarter of the
  // runs at most once in 256 times; and every later case still has to pass alone.
  private static final int FAILURES_TOGETHER = 4;
  private static final int RUNS_ALONE_FOR_EACH = 3;
  private static final int MOST_RUNS_TOGETHER = 80;
  private static final Duration MOST_TIME_TOGETHER = Duration.ofSeconds(20);

  private final TestRunner<G> trials;
  private boolean unstable;
  private boolean sometimesPasses;

  public RetryPolicy(TestRunner<G> trials) {
    this.trials = trials;
  }

  /**
   * Returns the trial that stands.
   *
   * @param neighbour another case, to run beside the one that failed
   */
  TestResult<G> confirm(TestResult<G> failure, RunLimits allowed, G neighbour) {
    TestResult<G> again = trials.runAlone(failure.grid(), allowed);
    if (again.outcome() == RunOutcome.TIMEOUT && !again.wasStopped()) {
      again = trials.runAlone(failure.grid(), allowed);
    }
    // Beside other runs, a command may also be stopped for less memory than it gets alone.
    boolean tookTooMuch = failure.outcome().isOverrun() || failure.outcome() == RunOutcome.RUNAWAY;
    if (tookTooMuch && (again.passed() || again.outcome().isOverrun())) {
      return again;
    }
    List<TestResult<G>> seen = new ArrayList<>(List.of(again));
    while (again.run().time().compareTo(QUICK) < 0 && seen.size() < REPEATS) {
      seen.add(trials.runAlone(failure.grid(), allowed));
    }
    if (!failure.alone()
        && seen.stream().allMatch(TestResult::passed)
        && failsOnlyTogether(List.of(failure.grid(), neighbour), allowed)) {
      trials.runAloneFromNowOn();
      return again;
    }
    seen.add(0, failure);
    seen.removeIf(trial -> trial.outcome().isOverrun());
    TestResult<G> stands = seen.stream().filter(trial -> !trial.passed()).findFirst().orElseThrow();
    sometimesPasses |= seen.stream().anyMatch(TestResult::passed);
    unstable |= seen.stream().anyMatch(other -> differ(stands, other));
    return stands;
  }

  private boolean failsOnlyTogether(List<G> grids, RunLimits allowed) {
    if (trials.isSolitary()) {
      return true;
    }
    int runs = 0;
    int failures = 0;
    Duration spent = Duration.ZERO;
    while (failures < FAILURES_TOGETHER) {
      if (runs >= MOST_RUNS_TOGETHER || spent.compareTo(MOST_TIME_TOGETHER) > 0) {
        return false;
      }
      for (TestResult<G> trial : trials.runTogether(grids, allowed)) {
        runs++;
        failures += isWrong(trial) ? 1 : 0;
        spent = spent.plus(trial.run().time());
      }
    }
    return IntStream.range(0, runs * RUNS_ALONE_FOR_EACH)
        .noneMatch(run -> isWrong(trials.runAlone(grids.get(run % grids.size()), allowed)));
  }

  private static boolean isWrong(TestResult<?> trial) {
    return !trial.passed() && !trial.outcome().isOverrun();
  }

  private static boolean differ(TestResult<?> one, TestResult<?> other) {
    return one.outcome() != other.outcome()
        || (!one.wasStopped() && !one.run().output().equals(other.run().output()));
  }

  /** Whether one case has given two outputs. */
  boolean isUnstable() {
    return unstable;
  }

  /** Whether one of those outputs was right. */
  boolean sometimesPasses() {
    return sometimesPasses;
  }
}
