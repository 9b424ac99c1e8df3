package gridsolver.judge.run;

import gridsolver.api.OrderedExecutor;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.language.Program;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Runs one program on grids, from any number of threads, and keeps the results as evidence. */
public final class TestRunner<G> {
  private static final int MOST_PASSES_KEPT = 2000;

  private final JudgedProblem<G> problem;
  private final Program program;
  private final JudgeContext context;
  private final Map<G, TestResult<G>> evidence = new LinkedHashMap<>();
  private volatile boolean solitary;

  public TestRunner(JudgedProblem<G> problem, Program program, JudgeContext context) {
    this.problem = problem;
    this.program = program;
    this.context = context;
  }

  /** Runs the grid, perhaps beside other runs. The result is no evidence until it is admitted. */
  TestResult<G> run(G grid, RunLimits allowed) {
    CoreLock.Shared<RunResult> run = launch(problem.text(grid), allowed);
    return judge(grid, run.result(), allowed, run.alone());
  }

  /** Runs the program on any text. The run is not judged, and its streams are whole. */
  public RunResult runText(String input, RunLimits allowed) {
    return launch(input, allowed).result();
  }

  private CoreLock.Shared<RunResult> launch(String input, RunLimits allowed) {
    CoreLock cores = context.cores();
    try {
      if (!solitary) {
        return cores.share(() -> program.run(input, allowed.sharedBy(cores.count())));
      }
    } catch (JudgeException rejection) {
      // The runs beside this one may be what filled the disk.
      if (!rejection.isMachineError()) {
        throw rejection;
      }
    }
    return new CoreLock.Shared<>(cores.alone(() -> program.run(input, allowed)), true);
  }

  TestResult<G> runAlone(G grid, RunLimits allowed) {
    String input = problem.text(grid);
    return judge(grid, context.cores().alone(() -> program.run(input, allowed)), allowed, true);
  }

  /** Starts the grids at once, with nothing else running. */
  List<TestResult<G>> runTogether(List<G> grids, RunLimits allowed) {
    List<TestResult<G>> trials = new ArrayList<>();
    IntFunction<TestResult<G>> run =
        index -> {
          G grid = grids.get(index);
          return judge(grid, program.run(problem.text(grid), allowed), allowed, false);
        };
    return context
        .cores()
        .alone(
            () -> {
              OrderedExecutor.forEach(grids.size(), grids.size(), run, trials::add);
              return trials;
            });
  }

  private TestResult<G> judge(G grid, RunResult run, RunLimits allowed, boolean alone) {
    long expected = problem.answer(grid);
    RunOutcome outcome = OutputChecker.of(program, run, expected, allowed);
    String output =
        outcome == RunOutcome.RIGHT || outcome.isWrongNumber()
            ? run.output().strip()
            : run.output();
    RunResult kept =
        run.withStreams(OutputExcerpt.of(output), outcome == RunOutcome.RIGHT ? "" : run.errors());
    return new TestResult<>(grid, expected, outcome, kept, alone);
  }

  /**
   * Finds the first legal grid whose trial is wanted. The grids run side by side but are weighed in
   * order, so the number of cores changes neither the result nor the evidence.
   *
   * @param isEvidence whether an overrun of {@code allowed} counts against the program
   * @throws InconclusiveException if the budget is spent first
   */
  public Optional<TestResult<G>> first(
      List<Supplier<G>> grids,
      Predicate<TestResult<G>> wanted,
      RunLimits allowed,
      boolean isEvidence,
      CpuBudget budget) {
    budget.enforce();
    List<TestResult<G>> found = new ArrayList<>();
    OrderedExecutor.<Optional<TestResult<G>>>forEach(
        grids.size(),
        context.threads(),
        index ->
            Optional.of(grids.get(index).get())
                .filter(grid -> problem.illegalReason(grid).isEmpty())
                .map(grid -> known(grid).orElseGet(() -> run(grid, allowed))),
        trial -> {
          budget.enforce();
          trial
              .filter(each -> known(each.grid()).isEmpty())
              .ifPresent(each -> budget.charge(each.run()));
          trial.filter(each -> isEvidence || !each.outcome().isOverrun()).ifPresent(this::admit);
          trial.filter(wanted).ifPresent(found::add);
          return found.isEmpty();
        });
    return found.stream().findFirst();
  }

  private synchronized Optional<TestResult<G>> known(G grid) {
    return Optional.ofNullable(evidence.get(grid));
  }

  /** A new budget, which starts now. */
  public CpuBudget budget(Duration limit) {
    return new CpuBudget(limit, context.nanoTime());
  }

  synchronized TestResult<G> admit(TestResult<G> trial) {
    if (!trial.passed() || evidence.size() < MOST_PASSES_KEPT) {
      evidence.put(trial.grid(), trial);
    }
    return trial;
  }

  /** Every admitted trial, oldest first. */
  public synchronized List<TestResult<G>> evidence() {
    return List.copyOf(evidence.values());
  }

  /** For a program whose runs were shown to disturb each other. */
  void runAloneFromNowOn() {
    solitary = true;
  }

  boolean isSolitary() {
    return solitary;
  }
}
