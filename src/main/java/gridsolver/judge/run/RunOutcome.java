package gridsolver.judge.run;

import gridsolver.judge.language.Program;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * How a run ended. It is finer than a verdict, so that shrinking stays with one kind of failure.
 */
public enum RunOutcome {
  RIGHT(Verdict.AC),
  TOO_LOW(Verdict.WA),
  TOO_HIGH(Verdict.WA),
  NOT_ONE_NUMBER(Verdict.WA),
  NO_OUTPUT(Verdict.WA),
  FLOOD(Verdict.WA),
  CRASH(Verdict.RE),
  /** Stopped to protect the machine's memory, where the program has no memory limit. */
  RUNAWAY(Verdict.RE),
  TOO_LARGE(Verdict.MLE),
  TIMEOUT(Verdict.TLE);

  private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");

  private final Verdict verdict;

  RunOutcome(Verdict verdict) {
    this.verdict = verdict;
  }

  public Verdict verdict() {
    return verdict;
  }

  public boolean isWrongNumber() {
    return this == TOO_LOW || this == TOO_HIGH;
  }

  /** Whether the program only exceeded the time or memory limit. */
  public boolean isOverrun() {
    return this == TIMEOUT || this == TOO_LARGE;
  }

  /** Compares a run with the right answer and the limits, as an online judge does. */
  static RunOutcome of(Program program, RunResult run, long expected, RunLimits limits) {
    boolean limitsMemory = limits.memoryMb() != null;
    RunOutcome outcome =
        switch (run.ending()) {
          case OUT_OF_WALL_TIME, OUT_OF_CPU_TIME -> TIMEOUT;
          case OUT_OF_MEMORY -> limitsMemory ? TOO_LARGE : RUNAWAY;
          case TOO_MUCH_OUTPUT, TOO_MUCH_IN_FILES -> FLOOD;
          case EXITED -> run.exitCode() == 0 ? compare(run.output(), expected) : CRASH;
        };
    // A wrong answer or a crash outranks a time or memory overrun.
    if (outcome == RIGHT && limits.isOverCpu(run.usage())) {
      outcome = TIMEOUT;
    }
    boolean isRightOrSlow = outcome == RIGHT || outcome == TIMEOUT;
    return (isRightOrSlow && limits.isOverMemory(run.usage()))
            || (outcome == CRASH && limitsMemory && program.filledHeap(run))
        ? TOO_LARGE
        : outcome;
  }

  private static RunOutcome compare(String output, long expected) {
    OptionalLong printed = number(output);
    if (printed.isEmpty()) {
      return output.isBlank() ? NO_OUTPUT : NOT_ONE_NUMBER;
    }
    long answer = printed.getAsLong();
    return answer == expected ? RIGHT : answer < expected ? TOO_LOW : TOO_HIGH;
  }

  static OptionalLong number(String output) {
    String word = output.strip();
    return WHOLE_NUMBER.matcher(word).matches()
        ? OptionalLong.of(Long.parseLong(word))
        : OptionalLong.empty();
  }
}
