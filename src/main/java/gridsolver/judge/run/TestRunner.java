package gridsolver.judge.run;

import gridsolver.api.OrderedExecutor;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.language.Program;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.FailableSupplier;

/** Runs one program on grids, from any number of threads, and keeps the results as evidence. */
public final class TestRunner<G> {
  private static final int MAX_PASSES_KEPT = 2000;

  final JudgedProblem<G> problem;
  final RunLimits limits;
  final JudgeContext context;

  /** Set once the program's concurrent runs are shown to interfere with each other. */
  volatile boolean mustRunAlone;

  private final Program program;
  private final Map<G, TestResult<G>> evidence = new LinkedHashMap<>();

  public TestRunner(JudgedProblem<G> problem, CompiledProgram compiled, JudgeContext context) {
    this.problem = problem;
    this.context = context;
    program = compiled.program();
    limits = compiled.limits();
  }

  /** Runs the grid, perhaps alongside other runs. The result is not added to the evidence. */
  TestResult<G> run(G grid, RunLimits limits) {
    CoreLock.Shared<RunResult> run = launch(problem.text(grid), limits);
    return judge(grid, run.result(), limits, run.alone());
  }

  /** Runs the program on any text. The run is not judged, and its streams are not cut. */
  public CoreLock.Shared<RunResult> launch(String input, RunLimits limits) {
    CoreLock cores = context.cores();
    FailableSupplier<RunResult, RuntimeException> alone = () -> program.run(input, limits);
    return mustRunAlone
        ? new CoreLock.Shared<>(cores.alone(alone), true)
        : cores.share(() -> program.run(input, limits.sharedBy(cores.count())), alone);
  }

  TestResult<G> runAlone(G grid, RunLimits limits) {
    String input = problem.text(grid);
    return judge(grid, context.cores().alone(() -> program.run(input, limits)), limits, true);
  }

  /** Starts the grids at once, with nothing else running. */
  List<TestResult<G>> runTogether(List<G> grids, RunLimits limits) {
    List<TestResult<G>> results = new ArrayList<>();
    Function<G, TestResult<G>> run =
        grid -> judge(grid, program.run(problem.text(grid), limits), limits, false);
    FailableSupplier<List<TestResult<G>>, RuntimeException> runAll =
        () -> {
          OrderedExecutor.forEach(
              grids.size(), grids.size(), index -> run.apply(grids.get(index)), results::add);
          return results;
        };
    return context.cores().alone(runAll);
  }

  private TestResult<G> judge(G grid, RunResult run, RunLimits limits, boolean alone) {
    long expected = problem.answer(grid);
    RunOutcome outcome = RunOutcome.of(program, run, expected, limits);
    boolean passed = outcome == RunOutcome.RIGHT;
    String output = passed || outcome.isWrongNumber() ? run.output().strip() : run.output();
    RunResult kept = run.withStreams(OutputExcerpt.of(output), passed ? "" : run.errors());
    return new TestResult<>(grid, expected, outcome, kept, alone);
  }

  /**
   * Finds the first legal grid whose result is wanted. The grids run concurrently but are evaluated
   * in order, so the number of cores changes neither the result nor the evidence.
   *
   * @param overrunsCount whether exceeding {@code limits} is evidence against the program
   * @throws InconclusiveException if the budget is spent first
   */
  public Optional<TestResult<G>> findFirst(
      List<Supplier<G>> grids,
      Predicate<TestResult<G>> wanted,
      RunLimits limits,
      boolean overrunsCount,
      CpuBudget budget) {
    budget.enforce();
    List<TestResult<G>> found = new ArrayList<>();
    OrderedExecutor.<Optional<TestResult<G>>>forEach(
        grids.size(),
        context.threads(),
        index ->
            Optional.of(grids.get(index).get())
                .filter(grid -> problem.illegalReason(grid).isEmpty())
                .map(grid -> known(grid).orElseGet(() -> run(grid, limits))),
        result -> {
          budget.enforce();
          if (result.isPresent() && known(result.get().grid()).isEmpty()) {
            budget.charge(result.get().run());
          }
          result
              .filter(each -> overrunsCount || !each.outcome().isOverrun())
              .ifPresent(this::addEvidence);
          result.filter(wanted).ifPresent(found::add);
          return found.isEmpty();
        });
    return found.stream().findFirst();
  }

  private synchronized Optional<TestResult<G>> known(G grid) {
    return Optional.ofNullable(evidence.get(grid));
  }

  synchronized TestResult<G> addEvidence(TestResult<G> result) {
    if (!result.passed() || evidence.size() < MAX_PASSES_KEPT) {
      evidence.put(result.grid(), result);
    }
    return result;
  }

  /** The results so far, oldest first. */
  public synchronized List<TestResult<G>> evidence() {
    return List.copyOf(evidence.values());
  }

  public CpuBudget newBudget(Duration limit) {
    return new CpuBudget(limit, context.nanoTime());
  }

  void progress(String key, Object... arguments) {
    context.progress().accept(Message.of(key, arguments));
  }
}
