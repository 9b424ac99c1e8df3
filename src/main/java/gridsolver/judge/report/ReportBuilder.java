package gridsolver.judge.report;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.ShrinkResult;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.SuiteResult.Attempt;
import gridsolver.judge.run.SuiteResult.CaseSummary;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestResult;
import gridsolver.judge.run.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;

/** Chooses what to tell of a program that was run. */
public record ReportBuilder<G>(
    JudgedProblem<G> subject, CompiledProgram built, SuiteResult<G> results) {
  private static final int LONGEST_SHOWN_SIDE = 60;

  /** Nobody follows a crash through a large grid by hand. */
  private static final int LONGEST_SHOWN_SIDE_OF_CRASH = 12;

  /** A shell reports death by a signal as 128 plus its number. The rest are Windows's codes. */
  private static final Map<Integer, Message> KILLERS =
      Map.of(
          132,
          Message.of("report.sigill"),
          134,
          Message.of("report.sigabrt"),
          136,
          Message.of("report.sigfpe"),
          137,
          Message.of("report.sigkill"),
          139,
          Message.of("report.sigsegv"),
          0xC0000005,
          Message.of("report.access-violation"),
          0xC00000FD,
          Message.of("report.stack-overflow"));

  public Report ofPass() {
    Message headline =
        results.cases() == 1
            ? Message.of("report.passed-one", subject.localizedTitle())
            : Message.of("report.passed", subject.localizedTitle(), results.cases());
    Diagnosis none = new Diagnosis(null, List.of(), true, Diagnosis.Tracing.NONE);
    return new Report(
        Verdict.AC,
        List.of(headline),
        null,
        null,
        none,
        results.tried(),
        results.usage(),
        costs(),
        notes(Verdict.AC, false));
  }

  public Report ofFailure(Attempt<G> first, ShrinkResult<G> shrunk, Diagnosis explanation) {
    TestResult<G> trial = shrunk.trial();
    Verdict verdict = trial.outcome().verdict();
    Mistake mistake = explanation.mistake();
    TestCase<G> source = first.source();
    boolean isUsersFile = source.equals(TestCase.given(source.name(), source.grid()));
    int longestSide = verdict == Verdict.RE ? LONGEST_SHOWN_SIDE_OF_CRASH : LONGEST_SHOWN_SIDE;
    return new Report(
        verdict,
        List.of(
            Message.of(
                isUsersFile ? "report.failed-on-file" : "report.failed",
                Message.forConstant("report.", verdict),
                first.number(),
                results.cases(),
                outcome(trial),
                source.name())),
        mistake != null
            ? mistake.name()
            : explanation.hints().stream().findFirst().orElse(outcome(trial)),
        new Report.Failure(
            subject.text(trial.grid()),
            trial.expected(),
            trial.run().output(),
            // Beside a wrong number, standard error holds only what the learner chose to print.
            trial.outcome().isWrongNumber() ? "" : trial.run().errors(),
            shrunk.unstable(),
            subject.side(trial.grid()) > longestSide
                ? Message.of("report.input-too-large", subject.size(trial.grid()))
                : null,
            messages -> drawings(trial, explanation, messages)),
        explanation,
        results.tried(),
        results.usage(),
        trial.outcome().isOverrun() ? costs() : List.of(),
        notes(verdict, shrunk.outOfBudget()));
  }

  private List<String> drawings(TestResult<G> trial, Diagnosis explanation, Messages messages) {
    Trace trace = explanation.tracing().trace();
    if (trace != null) {
      return List.of(subject.trace(trace, messages));
    }
    return trial.outcome().isWrongNumber() && !explanation.isPlain()
        ? List.of(
            messages.format("report.why", trial.expected())
                + "\n"
                + subject.drawSolution(trial.grid(), messages))
        : List.of();
  }

  private Message outcome(TestResult<G> trial) {
    RunLimits limits = built.limits();
    RunResult run = trial.run();
    return switch (trial.outcome()) {
      case CRASH -> {
        Message killer = KILLERS.get(run.exitCode());
        Message code =
            killer == null
                ? Message.of("report.exit-code", run.exitCode())
                : Message.of("report.killed", run.exitCode(), killer);
        yield trial.printedTheAnswer() ? Message.of("report.after-the-answer", code) : code;
      }
      case RUNAWAY -> Message.of("report.runaway", limits.ceilingMb());
      case TOO_LARGE -> Message.of("report.too-large", Objects.requireNonNull(limits.memoryMb()));
      case TIMEOUT ->
          run.ending() == RunResult.Ending.OUT_OF_WALL_TIME
              ? Message.of("report.still-running", limits.wall().toMillis())
              : Message.of(
                  trial.wasStopped() ? "report.stopped" : "report.right-but-slow",
                  Objects.requireNonNull(run.usage().cpuMs()));
      default -> Message.forConstant("report.", trial.outcome());
    };
  }

  private List<Message> costs() {
    RunLimits limits = built.limits();
    Duration cpuLimit = results.usage().cpuMs() == null ? null : limits.cpu();
    ToLongFunction<CaseSummary> millis =
        tried ->
            cpuLimit == null
                ? tried.time().toMillis()
                : Objects.requireNonNullElse(tried.usage().cpuMs(), 0L);
    CaseSummary slowest = Collections.max(results.tried(), Comparator.comparingLong(millis));
    Long peakKb = results.usage().memoryKb();
    Long limitMb = limits.memoryMb();
    Message peak =
        peakKb == null
            ? Message.of("report.not-measured")
            : Message.of("report.peak", String.format(Locale.ROOT, "%.1f", peakKb / 1024.0));
    return List.of(
        Message.of(
            cpuLimit == null ? "report.wall-time" : "report.cpu-time",
            millis.applyAsLong(slowest),
            slowest.number(),
            Objects.requireNonNullElse(cpuLimit, limits.wall()).toMillis()),
        limitMb == null
            ? Message.of("report.unlimited-memory", peak)
            : Message.of("report.memory", peak, limitMb));
  }

  private List<Message> notes(Verdict verdict, boolean shrinkingUnfinished) {
    List<Message> notes = new ArrayList<>(results.notes());
    if (verdict == Verdict.TLE) {
      notes.add(Message.of("note.harder-cases"));
      built.program().adviceIfSlow().ifPresent(notes::add);
    }
    if (shrinkingUnfinished) {
      notes.add(Message.of("report.shrinking-unfinished"));
    }
    notes.addAll(built.caveats());
    return notes;
  }
}
