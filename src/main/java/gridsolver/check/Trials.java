package gridsolver.check;

import gridsolver.api.InOrder;
import gridsolver.message.Refusal;
import gridsolver.process.Allowance;
import gridsolver.process.Run;
import gridsolver.program.Program;
import gridsolver.suite.Subject;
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
public final class Trials<G> {
  private static final int MOST_PASSES_KEPT = 2000;

  private final Subject<G> subject;
  private final Program program;
  private final Setting setting;
  private final Map<G, Trial<G>> evidence = new LinkedHashMap<>();
  private volatile boolean solitary;

  public Trials(Subject<G> subject, Program program, Setting setting) {
    this.subject = subject;
    this.program = program;
    this.setting = setting;
  }

  /** Runs the grid, perhaps beside other runs. The result is no evidence until it is admitted. */
  Trial<G> run(G grid, Allowance allowed) {
    Cores.Shared<Run> run = launch(subject.text(grid), allowed);
    return judge(grid, run.result(), allowed, run.alone());
  }

  /** Runs the program on any text. The run is not judged, and its streams are whole. */
  public Run runText(String input, Allowance allowed) {
    return launch(input, allowed).result();
  }

  private Cores.Shared<Run> launch(String input, Allowance allowed) {
    Cores cores = setting.cores();
    try {
      if (!solitary) {
        return cores.share(() -> program.run(input, allowed.sharedBy(cores.count())));
      }
    } catch (Refusal refusal) {
      // The runs beside this one may be what filled the disk.
      if (!refusal.isMachineFault()) {
        throw refusal;
      }
    }
    return new Cores.Shared<>(cores.alone(() -> program.run(input, allowed)), true);
  }

  Trial<G> runAlone(G grid, Allowance allowed) {
    String input = subject.text(grid);
    return judge(grid, setting.cores().alone(() -> program.run(input, allowed)), allowed, true);
  }

  /** Starts the grids at once, with nothing else running. */
  List<Trial<G>> runTogether(List<G> grids, Allowance allowed) {
    List<Trial<G>> trials = new ArrayList<>();
    IntFunction<Trial<G>> run =
        index -> {
          G grid = grids.get(index);
          return judge(grid, program.run(subject.text(grid), allowed), allowed, false);
        };
    return setting
        .cores()
        .alone(
            () -> {
              InOrder.each(grids.size(), grids.size(), run, trials::add);
              return trials;
            });
  }

  private Trial<G> judge(G grid, Run run, Allowance allowed, boolean alone) {
    long expected = subject.answer(grid);
    Outcome outcome = Ruling.of(program, run, expected, allowed);
    String output =
        outcome == Outcome.RIGHT || outcome.isWrongNumber() ? run.output().strip() : run.output();
    Run kept =
        run.withStreams(OutputExcerpt.of(output), outcome == Outcome.RIGHT ? "" : run.errors());
    return new Trial<>(grid, expected, outcome, kept, alone);
  }

  /**
   * Finds the first legal grid whose trial is wanted. The grids run side by side but are weighed in
   * order, so the number of cores changes neither the result nor the evidence.
   *
   * @param isEvidence whether an overrun of {@code allowed} counts against the program
   * @throws Unfinished if the budget is spent first
   */
  public Optional<Trial<G>> first(
      List<Supplier<G>> grids,
      Predicate<Trial<G>> wanted,
      Allowance allowed,
      boolean isEvidence,
      CpuBudget budget) {
    budget.enforce();
    List<Trial<G>> found = new ArrayList<>();
    InOrder.<Optional<Trial<G>>>each(
        grids.size(),
        setting.threads(),
        index ->
            Optional.of(grids.get(index).get())
                .filter(grid -> subject.objection(grid).isEmpty())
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

  private synchronized Optional<Trial<G>> known(G grid) {
    return Optional.ofNullable(evidence.get(grid));
  }

  /** A new budget, which starts now. */
  public CpuBudget budget(Duration limit) {
    return new CpuBudget(limit, setting.nanoTime());
  }

  synchronized Trial<G> admit(Trial<G> trial) {
    if (!trial.passed() || evidence.size() < MOST_PASSES_KEPT) {
      evidence.put(trial.grid(), trial);
    }
    return trial;
  }

  /** Every admitted trial, oldest first. */
  public synchronized List<Trial<G>> evidence() {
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
