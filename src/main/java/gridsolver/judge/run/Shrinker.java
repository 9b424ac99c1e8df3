package gridsolver.judge.run;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** Makes one failing case smaller, step by step, keeping it legal and failing in the same way. */
public final class Shrinker<G> {
  /** A larger case costs more to run and to cut down than its stand-ins do to try. */
  private static final int MOST_CELLS_CUT_FIRST = 1000;

  private static final Duration LEAST_PATIENCE = Duration.ofMillis(500);
  private static final int PATIENCE_FACTOR = 5;

  private final JudgedProblem<G> problem;
  private final TestRunner<G> trials;
  private final RetryPolicy<G> retryPolicy;
  private final JudgeContext context;
  private final TestResult<G> failure;
  private TestResult<G> smallest;

  public Shrinker(
      JudgedProblem<G> problem,
      TestRunner<G> trials,
      RetryPolicy<G> retryPolicy,
      JudgeContext context,
      TestResult<G> failure) {
    this.problem = problem;
    this.trials = trials;
    this.retryPolicy = retryPolicy;
    this.context = context;
    this.failure = failure;
    smallest = failure;
  }

  public ShrinkResult<G> shrink(RunLimits allowance) {
    if (retryPolicy.sometimesPasses() || !failure.failsLike(failure)) {
      return unshrunk();
    }
    CpuBudget budget = trials.budget(context.shrinkTime());
    boolean finished = search(new Leash(brief(allowance), false, budget));
    if (!smallest.equals(failure) && !holds(allowance)) {
      if (failure.outcome() != RunOutcome.TIMEOUT) {
        return unshrunk();
      }
      // Brief runs cannot tell a hang from slowness, so the full limit has the last word.
      smallest = failure;
      finished = search(new Leash(allowance, true, budget));
    }
    return new ShrinkResult<>(smallest, !finished, retryPolicy.isUnstable());
  }

  private record Leash(RunLimits allowance, boolean areFull, CpuBudget budget) {}

  private ShrinkResult<G> unshrunk() {
    return new ShrinkResult<>(failure, false, retryPolicy.isUnstable());
  }

  /** Gives up on a run that is far slower than any so far, so that hangs do not use up the time. */
  private RunLimits brief(RunLimits allowance) {
    Duration patience =
        trials.evidence().stream()
            .filter(trial -> !trial.wasStopped())
            .map(trial -> trial.run().time().multipliedBy(PATIENCE_FACTOR))
            .reduce(LEAST_PATIENCE, BinaryOperator.maxBy(Comparator.naturalOrder()));
    return patience.compareTo(allowance.wall()) < 0 ? allowance.withWall(patience) : allowance;
  }

  /** Replays the smallest case under the full limits. */
  private boolean holds(RunLimits allowance) {
    smallest = trials.admit(retryPolicy.confirm(smallest, allowance, failure.grid()));
    return smallest.outcome().verdict() == failure.outcome().verdict()
        && smallest.failsLike(smallest)
        && !retryPolicy.sometimesPasses();
  }

  /** Returns whether every step was tried within the budget. */
  private boolean search(Leash leash) {
    try {
      if (problem.cells(failure.grid()) > MOST_CELLS_CUT_FIRST) {
        takeStandIn(leash);
      }
      do {
        descend(leash);
      } while (takeStandIn(leash));
      return true;
    } catch (InconclusiveException outOfTime) {
      return false;
    }
  }

  /** A slow case says more of itself than a small one that only outlasts a brief run. */
  private boolean takeStandIn(Leash leash) {
    return failure.outcome() != RunOutcome.TIMEOUT
        && take(problem.freshGrids(smallest.grid()), leash) >= 0;
  }

  private void descend(Leash leash) {
    int start = 0;
    while (true) {
      long cells = problem.cells(smallest.grid());
      List<Supplier<G>> candidates = new ArrayList<>(problem.reductions(smallest.grid()));
      // Going on from the same step spares trying all the bolder ones again after each gain.
      Collections.rotate(candidates, -start);
      int taken = take(candidates, leash);
      if (taken < 0) {
        return;
      }
      boolean muchSmaller = problem.cells(smallest.grid()) * 4L <= cells * 3;
      start = muchSmaller ? 0 : (start + taken) % candidates.size();
    }
  }

  /** Moves to the first candidate that fails alike. Returns how many came before it, or -1. */
  private int take(List<Supplier<G>> candidates, Leash leash) {
    context.progress().accept(Message.of("progress.shrinking", problem.size(smallest.grid())));
    List<TestResult<G>> passedOver = new ArrayList<>();
    Optional<TestResult<G>> found =
        trials.first(
            candidates,
            trial -> trial.failsLike(failure) || !passedOver.add(trial),
            leash.allowance,
            leash.areFull,
            leash.budget);
    smallest = found.orElse(smallest);
    return found.isPresent() ? passedOver.size() : -1;
  }
}
