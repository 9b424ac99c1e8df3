package gridsolver.judge.run;

import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.ObjectUtils;

/** Makes a failing case smaller, step by step, keeping it legal and failing in the same way. */
public final class Shrinker<G> {
  /**
   * The smallest failure found.
   *
   * @param outOfBudget whether shrinking ended before it had tried every step
   * @param unstable whether one case gave two different outputs
   */
  public record Result<G>(TestResult<G> failure, boolean outOfBudget, boolean unstable) {}

  /** For a larger case, trying fresh small grids is cheaper than reducing it. */
  private static final int MAX_CELLS_TO_REDUCE_FIRST = 1000;

  private static final Duration MIN_TIMEOUT = Duration.ofMillis(500);
  private static final int TIMEOUT_FACTOR = 5;

  private final TestRunner<G> runner;
  private final RetryPolicy<G> retries;
  private final TestResult<G> failure;
  private final CpuBudget budget;
  private TestResult<G> smallest;
  private boolean usesFullLimits;
  private RunLimits limits;

  public Shrinker(TestRunner<G> runner, RetryPolicy<G> retries, TestResult<G> failure) {
    this.runner = runner;
    this.retries = retries;
    this.failure = failure;
    budget = runner.newBudget(runner.context.shrinkTime());
    smallest = failure;
    // Time out a run that is far slower than any so far, so that hangs do not use up the budget.
    Duration timeout =
        runner.evidence().stream()
            .filter(result -> !result.wasStopped())
            .map(result -> result.run().time().multipliedBy(TIMEOUT_FACTOR))
            .reduce(MIN_TIMEOUT, ObjectUtils::max);
    limits = runner.limits.withWall(ObjectUtils.min(timeout, runner.limits.wall()));
  }

  public Result<G> shrink() {
    if (retries.sometimesPasses || !failure.failsLike(failure)) {
      return new Result<>(failure, false, retries.unstable);
    }
    boolean finished = search();
    if (!smallest.equals(failure) && !failsOnReplay()) {
      if (failure.outcome() != RunOutcome.TIMEOUT) {
        return new Result<>(failure, false, retries.unstable);
      }
      // A short timeout cannot tell a hang from slowness, so start again under the full limits.
      smallest = failure;
      limits = runner.limits;
      usesFullLimits = true;
      finished = search();
    }
    return new Result<>(smallest, !finished, retries.unstable);
  }

  /** Replays the smallest case under the full limits. */
  private boolean failsOnReplay() {
    smallest = runner.addEvidence(retries.confirm(smallest, runner.limits, failure.grid()));
    return smallest.outcome().verdict() == failure.outcome().verdict()
        && smallest.failsLike(smallest)
        && !retries.sometimesPasses;
  }

  /** Returns whether every step was tried within the budget. */
  private boolean search() {
    try {
      if (runner.problem.cells(failure.grid()) > MAX_CELLS_TO_REDUCE_FIRST) {
        tryFreshGrids();
      }
      do {
        reduce();
      } while (tryFreshGrids());
      return true;
    } catch (InconclusiveException outOfTime) {
      return false;
    }
  }

  /** Not after a timeout: the slow case shows more than a small one that hits a short timeout. */
  private boolean tryFreshGrids() {
    return failure.outcome() != RunOutcome.TIMEOUT
        && takeFirstFailing(runner.problem.freshGrids(smallest.grid())) >= 0;
  }

  private void reduce() {
    int start = 0;
    while (true) {
      long cells = runner.problem.cells(smallest.grid());
      List<Supplier<G>> candidates = new ArrayList<>(runner.problem.reductions(smallest.grid()));
      // Resume at the step that last worked, to avoid retrying all the larger ones each time.
      Collections.rotate(candidates, -start);
      int taken = takeFirstFailing(candidates);
      if (taken < 0) {
        return;
      }
      boolean muchSmaller = runner.problem.cells(smallest.grid()) * 4L <= cells * 3;
      start = muchSmaller ? 0 : (start + taken) % candidates.size();
    }
  }

  /** Moves to the first candidate that fails alike. Returns how many ran before it, or -1. */
  private int takeFirstFailing(List<Supplier<G>> candidates) {
    runner.progress("progress.shrinking", runner.problem.size(smallest.grid()));
    List<TestResult<G>> skipped = new ArrayList<>();
    Predicate<TestResult<G>> failsAlike =
        result -> result.failsLike(failure) || !skipped.add(result);
    Optional<TestResult<G>> found =
        runner.findFirst(candidates, failsAlike, limits, usesFullLimits, budget);
    smallest = found.orElse(smallest);
    return found.isPresent() ? skipped.size() : -1;
  }
}
