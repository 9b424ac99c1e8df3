package gridsolver.report;

import gridsolver.check.Note;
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
  private static final Map<Integer, Told> KILLERS =
      Map.of(
          132,
          Told.SIGILL,
          134,
          Told.SIGABRT,
          136,
          Told.SIGFPE,
          137,
          Told.SIGKILL,
          139,
          Told.SIGSEGV,
          0xC0000005,
          Told.ACCESS_VIOLATION,
          0xC00000FD,
          Told.STACK_OVERFLOW);

  public Report ofPass() {
    Message headline =
        results.cases() == 1
            ? Told.PASSED_ONE.with(figures.title())
            : Told.PASSED.with(figures.title(), results.cases());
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
            (isUsersFile ? Told.FAILED_ON_FILE : Told.FAILED)
                .with(
                    Told.valueOf(verdict.name()),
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
                ? Told.INPUT_TOO_LARGE.with(subject.size(trial.grid()))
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
            sentences.say(Told.WHY, trial.expected())
                + "\n"
                + figures.solution(trial.grid(), sentences))
        : List.of();
  }

  private Message outcome(Trial<G> trial) {
    Allowance allowance = built.allowance();
    Run run = trial.run();
    return switch (trial.outcome()) {
      case CRASH -> {
        Told killer = KILLERS.get(run.exitCode());
        Message code =
            killer == null
                ? Told.EXIT_CODE.with(run.exitCode())
                : Told.KILLED.with(run.exitCode(), killer);
        yield trial.printedTheAnswer() ? Told.AFTER_THE_ANSWER.with(code) : code;
      }
      case RUNAWAY -> Told.RUNAWAY.with(allowance.ceilingMb());
      case TOO_LARGE -> Told.TOO_LARGE.with(Objects.requireNonNull(allowance.memoryMb()));
      case TIMEOUT ->
          run.ending() == Run.Ending.OUT_OF_WALL_TIME
              ? Told.STILL_RUNNING.with(allowance.wall().toMillis())
              : (trial.wasStopped() ? Told.STOPPED : Told.RIGHT_BUT_SLOW)
                  .with(Objects.requireNonNull(run.usage().cpuMs()));
      default -> Told.valueOf(trial.outcome().name()).with();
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
            ? Told.NOT_MEASURED.with()
            : Told.PEAK.with(String.format(Locale.ROOT, "%.1f", peakKb / 1024.0));
    return List.of(
        (cpuLimit == null ? Told.WALL_TIME : Told.CPU_TIME)
            .with(
                millis.applyAsLong(slowest),
                slowest.number(),
                Objects.requireNonNullElse(cpuLimit, allowance.wall()).toMillis()),
        limitMb == null ? Told.UNLIMITED_MEMORY.with(peak) : Told.MEMORY.with(peak, limitMb));
  }

  private List<Message> notes(Verdict verdict, boolean shrinkingUnfinished) {
    List<Message> notes = new ArrayList<>(results.notes());
    if (verdict == Verdict.TLE) {
      notes.add(Note.HARDER_CASES.with());
      built.program().adviceIfSlow().ifPresent(notes::add);
    }
    if (shrinkingUnfinished) {
      notes.add(Told.SHRINKING_UNFINISHED.with());
    }
    notes.addAll(built.caveats());
    return notes;
  }
}
