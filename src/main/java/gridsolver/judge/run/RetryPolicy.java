package gridsolver.judge.run;

import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Runs a failing case again before it is reported. Load slows a program, so an overrun is dropped
 * if the case passes alone. Any other failure counts, unless it is shown to be caused by concurrent
 * runs.
 */
public final class RetryPolicy<G> {
  private static final int REPEATS = 3;

  /** A run that takes longer is repeated only once. */
  private static final Duration MAX_TIME_TO_REPEAT = Duration.ofSeconds(2);

  // If running side by side made no difference, four failures would all fall in that quarter of the
  // runs at most once in 256 times; and every later case still has to pass alone.
  private static final int FAILURES_TOGETHER = 4;
  private static final int RUNS_ALONE_FOR_EACH = 3;
  private static final int MAX_RUNS_TOGETHER = 80;
  private static final Duration MAX_TIME_TOGETHER = Duration.ofSeconds(20);

  private final TestRunner<G> runner;

  /** Whether one case has given two different outputs. */
  boolean unstable;

  /** Whether one of those outputs was right. */
  boolean sometimesPasses;

  public RetryPolicy(TestRunner<G> runner) {
    this.runner = runner;
  }

  /**
   * Returns the result that counts.
   *
   * @param neighbour another case, to run beside the one that failed
   */
  TestResult<G> confirm(TestResult<G> failure, RunLimits limits, G neighbour) {
    TestResult<G> again = runner.runAlone(failure.grid(), limits);
    if (again.outcome() == RunOutcome.TIMEOUT && !again.wasStopped()) {
      again = runner.runAlone(failure.grid(), limits);
    }
    // A command has a lower memory ceiling when it shares the machine.
    boolean tookTooMuch = failure.outcome().isOverrun() || failure.outcome() == RunOutcome.RUNAWAY;
    if (tookTooMuch && (again.passed() || again.outcome().isOverrun())) {
      return again;
    }
    List<TestResult<G>> seen = new ArrayList<>(List.of(again));
    while (again.run().time().compareTo(MAX_TIME_TO_REPEAT) < 0 && seen.size() < REPEATS) {
      seen.add(runner.runAlone(failure.grid(), limits));
    }
    if (!failure.alone()
        && seen.stream().allMatch(TestResult::passed)
        && failsOnlyTogether(List.of(failure.grid(), neighbour), limits)) {
      runner.mustRunAlone = true;
      return again;
    }
    seen.add(0, failure);
    seen.removeIf(result -> result.outcome().isOverrun());
    TestResult<G> confirmed =
        seen.stream().filter(result -> !result.passed()).findFirst().orElseThrow();
    sometimesPasses |= seen.stream().anyMatch(TestResult::passed);
    unstable |= seen.stream().anyMatch(other -> differ(confirmed, other));
    return confirmed;
  }

  private boolean failsOnlyTogether(List<G> grids, RunLimits limits) {
    if (runner.mustRunAlone) {
      return true;
    }
    int runs = 0;
    int failures = 0;
    Duration spent = Duration.ZERO;
    while (failures < FAILURES_TOGETHER) {
      if (runs >= MAX_RUNS_TOGETHER || spent.compareTo(MAX_TIME_TOGETHER) > 0) {
        return false;
      }
      for (TestResult<G> result : runner.runTogether(grids, limits)) {
        runs++;
        failures += isWrong(result) ? 1 : 0;
        spent = spent.plus(result.run().time());
      }
    }
    return IntStream.range(0, runs * RUNS_ALONE_FOR_EACH)
        .noneMatch(run -> isWrong(runner.runAlone(grids.get(run % grids.size()), limits)));
  }

  private static boolean isWrong(TestResult<?> result) {
    return !result.passed() && !result.outcome().isOverrun();
  }

  private static boolean differ(TestResult<?> one, TestResult<?> other) {
    return one.outcome() != other.outcome()
        || (!one.wasStopped() && !one.run().output().equals(other.run().output()));
  }
}
