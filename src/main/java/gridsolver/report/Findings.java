package gridsolver.report;

import gridsolver.check.Results;
import gridsolver.check.Results.Attempt;
import gridsolver.check.Results.Tried;
import gridsolver.check.Shrunk;
import gridsolver.check.Trial;
import gridsolver.check.Verdict;
import gridsolver.explain.Explanation;
import gridsolver.explain.Mistake;
import gridsolver.explain.Trace;
import gridsolver.message.Message;
import gridsolver.process.Allowance;
import gridsolver.process.Run;
import gridsolver.program.Built;
import gridsolver.suite.Case;
import gridsolver.suite.Subject;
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
public record Findings<G>(Subject<G> subject, Figures<G> figures, Built built, Results<G> results) {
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
            ? Message.of("report.passed-one", figures.title())
            : Message.of("report.passed", figures.title(), results.cases());
    Explanation none = new Explanation(null, List.of(), true, Explanation.Tracing.NONE);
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

  public Report ofFailure(Attempt<G> first, Shrunk<G> shrunk, Explanation explanation) {
    Trial<G> trial = shrunk.trial();
    Verdict verdict = trial.outcome().verdict();
    Mistake mistake = explanation.mistake();
    Case<G> source = first.source();
    boolean isUsersFile = source.equals(Case.given(source.name(), source.grid()));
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
            : explanation.leads().stream().findFirst().orElse(outcome(trial)),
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
            sentences -> drawings(trial, explanation, sentences)),
        explanation,
        results.tried(),
        results.usage(),
        trial.outcome().isOverrun() ? costs() : List.of(),
        notes(verdict, shrunk.outOfBudget()));
  }

  private List<String> drawings(Trial<G> trial, Explanation explanation, Sentences sentences) {
    Trace trace = explanation.tracing().trace();
    if (trace != null) {
      return List.of(figures.trace(trace, sentences));
    }
    return trial.outcome().isWrongNumber() && !explanation.isPlain()
        ? List.of(
            sentences.say("report.why", trial.expected())
                + "\n"
                + figures.solution(trial.grid(), sentences))
        : List.of();
  }

  private Message outcome(Trial<G> trial) {
    Allowance allowance = built.allowance();
    Run run = trial.run();
    return switch (trial.outcome()) {
      case CRASH -> {
        Message killer = KILLERS.get(run.exitCode());
        Message code =
            killer == null
                ? Message.of("report.exit-code", run.exitCode())
                : Message.of("report.killed", run.exitCode(), killer);
        yield trial.printedTheAnswer() ? Message.of("report.after-the-answer", code) : code;
      }
      case RUNAWAY -> Message.of("report.runaway", allowance.ceilingMb());
      case TOO_LARGE ->
          Message.of("report.too-large", Objects.requireNonNull(allowance.memoryMb()));
      case TIMEOUT ->
          run.ending() == Run.Ending.OUT_OF_WALL_TIME
              ? Message.of("report.still-running", allowance.wall().toMillis())
              : Message.of(
                  trial.wasStopped() ? "report.stopped" : "report.right-but-slow",
                  Objects.requireNonNull(run.usage().cpuMs()));
      default -> Message.forConstant("report.", trial.outcome());
    };
  }

  private List<Message> costs() {
    Allowance allowance = built.allowance();
    Duration cpuLimit = results.usage().cpuMs() == null ? null : allowance.cpu();
    ToLongFunction<Tried> millis =
        tried ->
            cpuLimit == null
                ? tried.time().toMillis()
                : Objects.requireNonNullElse(tried.usage().cpuMs(), 0L);
    Tried slowest = Collections.max(results.tried(), Comparator.comparingLong(millis));
    Long peakKb = results.usage().memoryKb();
    Long limitMb = allowance.memoryMb();
    Message peak =
        peakKb == null
            ? Message.of("report.not-measured")
            : Message.of("report.peak", String.format(Locale.ROOT, "%.1f", peakKb / 1024.0));
    return List.of(
        Message.of(
            cpuLimit == null ? "report.wall-time" : "report.cpu-time",
            millis.applyAsLong(slowest),
            slowest.number(),
            Objects.requireNonNullElse(cpuLimit, allowance.wall()).toMillis()),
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
