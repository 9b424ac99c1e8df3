package gridsolver.judge.run;

import gridsolver.api.OrderedExecutor;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.SuiteResult.Attempt;
import gridsolver.judge.run.SuiteResult.CaseSummary;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes one program through its cases, once. */
public final class SuiteRunner<G> {
  /** What a program that is too slow gets for one small case, and for all that take it long. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private static final Duration TOTAL_PATIENCE = Duration.ofSeconds(40);
  private static final int MOST_CELLS_WAITED_FOR = 10_000;

  private final JudgedProblem<G> problem;
  private final List<TestCase<G>> cases;
  private final TestRunner<G> trials;
  private final RetryPolicy<G> retryPolicy;
  private final JudgeContext context;
  private final List<CaseSummary> tried = new ArrayList<>();
  private final List<Message> notes = new ArrayList<>();
  private final Set<Verdict> confirmed = EnumSet.noneOf(Verdict.class);
  private @Nullable Attempt<G> worst;
  private Duration waited = Duration.ZERO;
  private long rightAnswers;

  public SuiteRunner(
      JudgedProblem<G> problem,
      List<TestCase<G>> cases,
      TestRunner<G> trials,
      RetryPolicy<G> retryPolicy,
      JudgeContext context) {
    this.problem = problem;
    this.cases = cases;
    this.trials = trials;
    this.retryPolicy = retryPolicy;
    this.context = context;
  }

  /** Runs cases side by side, and weighs them in order, up to the first failure. */
  public SuiteResult<G> untilFailure(RunLimits limits) {
    OrderedExecutor.forEach(
        cases.size(),
        context.threads(),
        index -> attempt(index, limits),
        attempt -> {
          context.progress().accept(Message.of("progress.case", attempt.number(), cases.size()));
          return record(attempt, limits).passed();
        });
    if (worst != null && worst.trial().outcome().isOverrun()) {
      seekWrongAnswer(worst, limits.withoutCpuLimit().withWall(PATIENCE));
    }
    return results();
  }

  /** Runs every case, but for the rest of a group that has already been lost to a slow run. */
  public SuiteResult<G> everyGroup(RunLimits limits) {
    Set<TestGroup> abandoned = new HashSet<>();
    for (int index = 0; index < cases.size(); index++) {
      TestGroup group = cases.get(index).group();
      if (!abandoned.contains(group)) {
        TestResult<G> trial = record(attempt(index, limits), limits);
        if (trial.outcome().isOverrun() || trial.wasStopped()) {
          abandoned.add(group);
        }
      }
    }
    if (tried.size() < cases.size()) {
      notes.add(Message.of("note.not-run", cases.size() - tried.size()));
    }
    return results();
  }

  private Attempt<G> attempt(int index, RunLimits limits) {
    TestCase<G> next = cases.get(index);
    return new Attempt<>(index + 1, next, trials.run(next.grid(), limits));
  }

  private TestResult<G> record(Attempt<G> attempt, RunLimits limits) {
    TestResult<G> trial = weigh(attempt, limits);
    TestCase<G> source = attempt.source();
    tried.add(
        new CaseSummary(
            attempt.number(),
            source.name(),
            source.group(),
            trial.outcome(),
            trial.run().time(),
            trial.run().usage(),
            trial.expected(),
            trial.run().output()));
    rightAnswers += trial.passed() ? 1 : 0;
    return trial;
  }

  private TestResult<G> weigh(Attempt<G> attempt, RunLimits limits) {
    TestResult<G> trial = attempt.trial();
    if (!trial.passed() && isDoubtful(trial)) {
      int neighbour = attempt.number() > 1 ? attempt.number() - 2 : Math.min(1, cases.size() - 1);
      trial = retryPolicy.confirm(trial, limits, cases.get(neighbour).grid());
      confirmed.add(trial.outcome().verdict());
    }
    Verdict soFar = worst == null ? Verdict.AC : worst.trial().outcome().verdict();
    if (trial.outcome().verdict().compareTo(soFar) < 0) {
      worst = new Attempt<>(attempt.number(), attempt.source(), trial);
    }
    return trials.admit(trial);
  }

  /** The first failure of its verdict, or one that the load beside it may have caused. */
  private boolean isDoubtful(TestResult<G> failure) {
    return !confirmed.contains(failure.outcome().verdict())
        || (failure.outcome() == RunOutcome.TIMEOUT && !failure.wasStopped())
        || (failure.run().ending() == RunResult.Ending.OUT_OF_MEMORY && !failure.alone());
  }

  /** A wrong answer outranks slowness, so the small cases that are left get more time. */
  private void seekWrongAnswer(Attempt<G> overrun, RunLimits patient) {
    int start = overrun.number() - 1;
    OrderedExecutor.<Optional<Attempt<G>>>forEach(
        cases.size() - start,
        context.threads(),
        index ->
            problem.cells(cases.get(start + index).grid()) > MOST_CELLS_WAITED_FOR
                ? Optional.empty()
                : Optional.of(attempt(start + index, patient)),
        attempt ->
            attempt.isPresent()
                && hasPatienceAfter(attempt.get(), patient)
                && overrun.equals(worst));
    if (!overrun.equals(worst)) {
      notes.add(Message.of("note.also-over", overrun.number()));
    } else {
      notes.add(
          rightAnswers == 0
              ? Message.of("note.no-answer-seen")
              : Message.of("note.answers-right", rightAnswers));
    }
  }

  private boolean hasPatienceAfter(Attempt<G> attempt, RunLimits patient) {
    context.progress().accept(Message.of("progress.over-a-limit", attempt.number()));
    TestResult<G> trial = attempt.trial();
    if (!trial.passed() && !trial.outcome().isOverrun()) {
      trial = weigh(attempt, patient);
    }
    rightAnswers += trial.printedTheAnswer() ? 1 : 0;
    waited = waited.plus(trial.run().time().toSeconds() > 0 ? trial.run().time() : Duration.ZERO);
    return waited.compareTo(TOTAL_PATIENCE) < 0;
  }

  private SuiteResult<G> results() {
    if (trials.isSolitary()) {
      notes.add(Message.of("note.ran-alone"));
    }
    return new SuiteResult<>(cases.size(), tried, worst, notes);
  }
}
