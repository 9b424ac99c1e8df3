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
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one program through its cases. An instance is used once. */
public final class SuiteRunner<G> {
  // After an overrun, small cases get extra time, in case one of them shows a wrong answer.
  private static final Duration EXTRA_TIME_PER_CASE = Duration.ofSeconds(10);
  private static final Duration EXTRA_TIME_IN_TOTAL = Duration.ofSeconds(40);
  private static final int MAX_CELLS_FOR_EXTRA_TIME = 10_000;

  private final TestRunner<G> runner;
  private final RetryPolicy<G> retries;
  private final List<TestCase<G>> cases;
  private final List<CaseSummary> tried = new ArrayList<>();
  private final List<Message> notes = new ArrayList<>();
  private final Set<Verdict> confirmed = EnumSet.noneOf(Verdict.class);
  private @Nullable Attempt<G> worst;
  private Duration extraTimeUsed = Duration.ZERO;
  private long rightAnswers;

  public SuiteRunner(TestRunner<G> runner, RetryPolicy<G> retries, List<TestCase<G>> cases) {
    this.runner = runner;
    this.retries = retries;
    this.cases = cases;
  }

  /** Runs cases concurrently, and evaluates them in order, up to the first failure. */
  public SuiteResult<G> runUntilFailure() {
    OrderedExecutor.forEach(
        cases.size(),
        runner.context.threads(),
        index -> attempt(index, runner.limits),
        attempt -> {
          runner.progress("progress.case", attempt.number(), cases.size());
          return record(attempt).passed();
        });
    if (worst != null && worst.result().outcome().isOverrun()) {
      lookForWrongAnswer(worst, runner.limits.withoutCpuLimit().withWall(EXTRA_TIME_PER_CASE));
    }
    return result();
  }

  /** Runs every case, but skips the rest of a group once one of its cases exceeds a limit. */
  public SuiteResult<G> runEveryGroup() {
    Set<TestGroup> abandoned = new HashSet<>();
    for (int index = 0; index < cases.size(); index++) {
      TestGroup group = cases.get(index).group();
      if (!abandoned.contains(group)) {
        TestResult<G> result = record(attempt(index, runner.limits));
        if (result.outcome().isOverrun() || result.wasStopped()) {
          abandoned.add(group);
        }
      }
    }
    if (tried.size() < cases.size()) {
      notes.add(Message.of("note.not-run", cases.size() - tried.size()));
    }
    return result();
  }

  private Attempt<G> attempt(int index, RunLimits limits) {
    TestCase<G> testCase = cases.get(index);
    return new Attempt<>(index + 1, testCase, runner.run(testCase.grid(), limits));
  }

  private TestResult<G> record(Attempt<G> attempt) {
    TestResult<G> result = evaluate(attempt, runner.limits);
    int number = attempt.number();
    TestGroup group = attempt.testCase().group();
    Supplier<String> input = lazyInput(runner.problem, cases, number - 1);
    RunResult run = result.run().withStreams(result.run().output(), "");
    tried.add(new CaseSummary(number, group, input, result.expected(), result.outcome(), run));
    rightAnswers += result.passed() ? 1 : 0;
    return result;
  }

  /** Static, so that a report does not keep the runner and its evidence in memory. */
  private static <G> Supplier<String> lazyInput(
      JudgedProblem<G> problem, List<TestCase<G>> cases, int index) {
    return () -> problem.text(cases.get(index).grid());
  }

  /** Confirms a failure if need be, and keeps track of the worst one. */
  private TestResult<G> evaluate(Attempt<G> attempt, RunLimits limits) {
    TestResult<G> result = attempt.result();
    if (!result.passed() && needsRetry(result)) {
      int neighbour = attempt.number() > 1 ? attempt.number() - 2 : Math.min(1, cases.size() - 1);
      result = retries.confirm(result, limits, cases.get(neighbour).grid());
      confirmed.add(result.outcome().verdict());
    }
    Verdict soFar = worst == null ? Verdict.AC : worst.result().outcome().verdict();
    if (result.outcome().verdict().compareTo(soFar) < 0) {
      worst = new Attempt<>(attempt.number(), attempt.testCase(), result);
    }
    return runner.addEvidence(result);
  }

  /** True for the first failure with its verdict, and for one that load may have caused. */
  private boolean needsRetry(TestResult<G> failure) {
    return !confirmed.contains(failure.outcome().verdict())
        || (failure.outcome() == RunOutcome.TIMEOUT && !failure.wasStopped())
        || (failure.run().ending() == RunResult.Ending.OUT_OF_MEMORY && !failure.alone());
  }

  /** A wrong answer outranks an overrun, so the remaining small cases run with relaxed limits. */
  private void lookForWrongAnswer(Attempt<G> overrun, RunLimits relaxed) {
    int start = overrun.number() - 1;
    OrderedExecutor.<Optional<Attempt<G>>>forEach(
        cases.size() - start,
        runner.context.threads(),
        index ->
            runner.problem.cells(cases.get(start + index).grid()) > MAX_CELLS_FOR_EXTRA_TIME
                ? Optional.empty()
                : Optional.of(attempt(start + index, relaxed)),
        next -> next.isPresent() && evaluateExtra(next.get(), relaxed) && overrun.equals(worst));
    if (!overrun.equals(worst)) {
      notes.add(Message.of("note.also-over", overrun.number()));
    } else if (rightAnswers == 0) {
      notes.add(Message.of("note.no-answer-seen"));
    } else {
      notes.add(Message.of("note.answers-right", rightAnswers));
    }
  }

  /** Returns whether extra time is left. Runs of under a second are free. */
  private boolean evaluateExtra(Attempt<G> attempt, RunLimits relaxed) {
    runner.progress("progress.over-a-limit", attempt.number());
    TestResult<G> result = attempt.result();
    if (!result.passed() && !result.outcome().isOverrun()) {
      result = evaluate(attempt, relaxed);
    }
    rightAnswers += result.printedTheAnswer() ? 1 : 0;
    if (result.run().time().toSeconds() > 0) {
      extraTimeUsed = extraTimeUsed.plus(result.run().time());
    }
    return extraTimeUsed.compareTo(EXTRA_TIME_IN_TOTAL) < 0;
  }

  private SuiteResult<G> result() {
    if (runner.mustRunAlone) {
      notes.add(Message.of("note.ran-alone"));
    }
    return new SuiteResult<>(cases.size(), tried, worst, notes);
  }
}
