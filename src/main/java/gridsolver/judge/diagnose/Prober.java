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
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** A shrunk failure, and the means to try its program on other grids within a budget. */
public record Prober<G>(
    JudgedProblem<G> problem,
    CompiledProgram compiled,
    TestRunner<G> runner,
    TestResult<G> failure,
    CpuBudget budget) {
  /** No right program has any trouble with a grid of this many cells. */
  private static final int MAX_SMALL_CELLS = 100;

  public Program program() {
    return compiled.program();
  }

  public boolean isSmall(G grid) {
    return problem.cells(grid) <= MAX_SMALL_CELLS;
  }

  /** Empty if the grid is illegal. */
  public Optional<TestResult<G>> tryOn(G grid) {
    return runner.findFirst(List.of(() -> grid), result -> true, limits(), true, budget);
  }

  public boolean passes(G grid) {
    return first(List.of(() -> grid), TestResult::passed).isPresent();
  }

  /**
   * The first result that is wanted.
   *
   * @throws InconclusiveException if a run before it overran, as that one might have been wanted
   */
  public Optional<TestResult<G>> first(List<Supplier<G>> grids, Predicate<TestResult<G>> wanted) {
    Predicate<TestResult<G>> overran = result -> result.outcome().isOverrun();
    Optional<TestResult<G>> found =
        runner.findFirst(grids, overran.or(wanted), limits(), true, budget);
    if (found.filter(overran).isPresent()) {
      throw new InconclusiveException();
    }
    return found;
  }

  /** The same, for the grids numbered below {@code count}. */
  Optional<TestResult<G>> firstOf(
      int count, IntFunction<G> grids, Predicate<TestResult<G>> wanted) {
    return first(
        IntStream.range(0, count).<Supplier<G>>mapToObj(index -> () -> grids.apply(index)).toList(),
        wanted);
  }

  /** Runs the program on any text, and keeps its streams whole. */
  public RunResult run(String input) {
    budget.enforce();
    RunResult run = runner.launch(input, limits().keepingSearchLog()).result();
    budget.charge(run);
    return run;
  }

  /** After a wrong answer only answers matter, even if printing boards makes the runs slow. */
  private RunLimits limits() {
    RunLimits limits = compiled.limits();
    return failure.outcome().isWrongNumber() ? limits.withoutCpuLimit() : limits;
  }

  Prober<G> withBudget(Duration limit) {
    return new Prober<>(problem, compiled, runner, failure, runner.newBudget(limit));
  }

  /** Every result so far, oldest first. */
  public List<TestResult<G>> evidence() {
    return runner.evidence();
  }

  /** The smallest measure of any grid on which the program has failed. */
  public int leastFailed(ToIntFunction<G> measure) {
    return evidence().stream()
        .filter(result -> !result.passed())
        .map(TestResult::grid)
        .mapToInt(measure)
        .min()
        .orElseThrow();
  }
}
