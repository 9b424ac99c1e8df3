package gridsolver.judge.diagnose;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.language.Program;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.CpuBudget;
import gridsolver.judge.run.InconclusiveException;
import gridsolver.judge.run.TestResult;
import gridsolver.judge.run.TestRunner;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A shrunk failure, and the means to try its program on other grids within a budget. */
public record Prober<G>(
    JudgedProblem<G> subject,
    CompiledProgram built,
    TestRunner<G> trials,
    TestResult<G> failure,
    CpuBudget budget) {
  /** No right program has any trouble with a grid of this many cells. */
  private static final int MOST_SMALL_CELLS = 100;

  public Program program() {
    return built.program();
  }

  public boolean isSmall(G grid) {
    return subject.cells(grid) <= MOST_SMALL_CELLS;
  }

  /** Empty if the grid is illegal. */
  public Optional<TestResult<G>> tryOn(G grid) {
    return trials.first(List.of(() -> grid), trial -> true, allowance(), true, budget);
  }

  public boolean passes(G grid) {
    return first(List.of(() -> grid), TestResult::passed).isPresent();
  }

  /**
   * The first trial that is wanted.
   *
   * @throws InconclusiveException if a run before it overran, as that one might have been wanted
   */
  public Optional<TestResult<G>> first(List<Supplier<G>> grids, Predicate<TestResult<G>> wanted) {
    Predicate<TestResult<G>> overran = trial -> trial.outcome().isOverrun();
    Optional<TestResult<G>> found =
        trials.first(grids, overran.or(wanted), allowance(), true, budget);
    if (found.filter(overran).isPresent()) {
      throw new InconclusiveException();
    }
    return found;
  }

  /** Runs the program on any text, and keeps its streams whole. */
  public RunResult run(String input) {
    budget.enforce();
    RunResult run = trials.runText(input, allowance().keepingErrors());
    budget.charge(run);
    return run;
  }

  /** A wrong answer is explained by answers alone, even if printing boards makes them slow. */
  private RunLimits allowance() {
    RunLimits limits = built.limits();
    return failure.outcome().isWrongNumber() ? limits.withoutCpuLimit() : limits;
  }

  Prober<G> withBudget(Duration limit) {
    return new Prober<>(subject, built, trials, failure, trials.budget(limit));
  }

  /** Every trial so far, oldest first. */
  public List<TestResult<G>> evidence() {
    return trials.evidence();
  }

  /** The least measure of any grid on which the program has failed. */
  public int leastFailed(ToIntFunction<G> measure) {
    return evidence().stream()
        .filter(trial -> !trial.passed())
        .map(TestResult::grid)
        .mapToInt(measure)
        .min()
        .orElseThrow();
  }
}
