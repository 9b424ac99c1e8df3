package gridsolver.judge.report;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.diagnose.Diagnosis;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.diagnose.Trace;
import gridsolver.judge.language.CompiledProgram;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.Shrinker;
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

/** Chooses what the report says about a program that was built and run. */
public record ReportBuilder<G>(
    JudgedProblem<G> problem, CompiledProgram compiled, SuiteResult<G> suite) {
  private static final int MAX_SHOWN_SIDE = 60;

  /** Nobody follows a crash through a large grid by hand. */
  private static final int MAX_SHOWN_SIDE_OF_CRASH = 12;

  /** A shell reports death by a signal as 128 plus its number. The rest are Windows's codes. */
  private static final Map<Integer, String> CRASH_KEYS =
      Map.of(
          132, "report.sigill",
          134, "report.sigabrt",
          136, "report.sigfpe",
          137, "report.sigkill",
          139, "report.sigsegv",
          0xC0000005, "report.access-violation",
          0xC00000FD, "report.stack-overflow");

  public Report ofPass() {
    String key = suite.cases() == 1 ? "report.passed-one" : "report.passed";
    Message headline = Message.of(key, problem.title(), suite.cases());
    Diagnosis none = new Diagnosis(null, List.of(), true, Diagnosis.Tracing.NONE);
    List<Message> notes = notes(Verdict.AC, false);
    return new Report(Verdict.AC, headline, headline, null, none, suite.tried(), costs(), notes);
  }

  public Report ofFailure(Attempt<G> first, Shrinker.Result<G> shrunk, Diagnosis diagnosis) {
    TestResult<G> result = shrunk.failure();
    Verdict verdict = result.outcome().verdict();
    TestCase<G> testCase = first.testCase();
    boolean isUsersFile = testCase.equals(TestCase.given(testCase.name(), testCase.grid()));
    Message headline =
        Message.of(
            isUsersFile ? "report.failed-on-file" : "report.failed",
            Message.forConstant("report.", verdict),
            first.number(),
            suite.cases(),
            outcome(result),
            testCase.name());
    Mistake mistake = diagnosis.mistake();
    Message cause =
        mistake != null
            ? mistake.name()
            : diagnosis.hints().stream().findFirst().orElse(outcome(result));
    int maxSide = verdict == Verdict.RE ? MAX_SHOWN_SIDE_OF_CRASH : MAX_SHOWN_SIDE;
    Message tooLarge = Message.of("report.input-too-large", problem.size(result.grid()));
    Report.Failure failure =
        new Report.Failure(
            problem.text(result.grid()),
            result.expected(),
            result.run().output(),
            // With a wrong number, standard error holds only the learner's own debugging output.
            result.outcome().isWrongNumber() ? "" : result.run().errors(),
            shrunk.unstable(),
            problem.side(result.grid()) > maxSide ? tooLarge : null,
            messages -> draw(result, diagnosis, messages));
    List<Message> costs = result.outcome().isOverrun() ? costs() : List.of();
    List<Message> notes = notes(verdict, shrunk.outOfBudget());
    return new Report(verdict, headline, cause, failure, diagnosis, suite.tried(), costs, notes);
  }

  private String draw(TestResult<G> result, Diagnosis diagnosis, Messages messages) {
    Trace trace = diagnosis.tracing().trace();
    if (trace != null) {
      return problem.trace(trace, messages);
    }
    String title = messages.format("report.why", result.expected());
    return result.outcome().isWrongNumber() && !diagnosis.isPlain()
        ? title + "\n" + problem.drawSolution(result.grid(), messages)
        : "";
  }

  private Message outcome(TestResult<G> result) {
    RunLimits limits = compiled.limits();
    RunResult run = result.run();
    return switch (result.outcome()) {
      case CRASH -> {
        String key = CRASH_KEYS.get(run.exitCode());
        Message code =
            key == null
                ? Message.of("report.exit-code", run.exitCode())
                : Message.of("report.killed", run.exitCode(), Message.of(key));
        yield result.printedTheAnswer() ? Message.of("report.after-the-answer", code) : code;
      }
      case RUNAWAY -> Message.of("report.runaway", limits.ceilingMb());
      case TOO_LARGE -> Message.of("report.too-large", Objects.requireNonNull(limits.memoryMb()));
      case TIMEOUT ->
          run.ending() == RunResult.Ending.OUT_OF_WALL_TIME
              ? Message.of("report.still-running", limits.wall().toMillis())
              : Message.of(
                  result.wasStopped() ? "report.stopped" : "report.right-but-slow",
                  Objects.requireNonNull(run.usage().cpuMs()));
      default -> Message.forConstant("report.", result.outcome());
    };
  }

  private List<Message> costs() {
    RunLimits limits = compiled.limits();
    ResourceUsage usage = CaseSummary.maxUsage(suite.tried());
    Duration cpuLimit = usage.cpuMs() == null ? null : limits.cpu();
    ToLongFunction<CaseSummary> millis =
        tried ->
            cpuLimit == null
                ? tried.run().time().toMillis()
                : Objects.requireNonNullElse(tried.run().usage().cpuMs(), 0L);
    CaseSummary slowest = Collections.max(suite.tried(), Comparator.comparingLong(millis));
    Long peakKb = usage.memoryKb();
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
    List<Message> notes = new ArrayList<>(suite.notes());
    if (verdict == Verdict.TLE) {
      notes.add(Message.of("note.harder-cases"));
      compiled.program().adviceIfSlow().ifPresent(notes::add);
    }
    if (shrinkingUnfinished) {
      notes.add(Message.of("report.shrinking-unfinished"));
    }
    notes.addAll(compiled.caveats());
    return notes;
  }
}
