package gridsolver.judge.run;

import gridsolver.judge.language.Program;
import gridsolver.judge.process.RunLimits;
import gridsolver.judge.process.RunResult;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Compares a run with the right answer and the limits, as an online judge does. */
final class OutputChecker {
  private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9][0-9]{0,17}");

  private OutputChecker() {}

  static RunOutcome of(Program program, RunResult run, long expected, RunLimits limits) {
    boolean limitsMemory = limits.memoryMb() != null;
    RunOutcome outcome =
        switch (run.ending()) {
          case OUT_OF_WALL_TIME, OUT_OF_CPU_TIME -> RunOutcome.TIMEOUT;
          case OUT_OF_MEMORY -> limitsMemory ? RunOutcome.TOO_LARGE : RunOutcome.RUNAWAY;
          case TOO_MUCH_OUTPUT, TOO_MUCH_IN_FILES -> RunOutcome.FLOOD;
          case EXITED -> run.exitCode() == 0 ? compare(run.output(), expected) : RunOutcome.CRASH;
        };
    // A wrong answer or a crash outranks a time or memory overrun.
    if (outcome == RunOutcome.RIGHT && limits.isOverCpu(run.usage())) {
      outcome = RunOutcome.TIMEOUT;
    }
    boolean isRightOrSlow = outcome == RunOutcome.RIGHT || outcome == RunOutcome.TIMEOUT;
    return (isRightOrSlow && limits.isOverMemory(run.usage()))
            || (outcome == RunOutcome.CRASH && limitsMemory && program.filledHeap(run))
        ? RunOutcome.TOO_LARGE
        : outcome;
  }

  private static RunOutcome compare(String output, long expected) {
    OptionalLong printed = number(output);
    if (printed.isEmpty()) {
      return output.isBlank() ? RunOutcome.NO_OUTPUT : RunOutcome.NOT_ONE_NUMBER;
    }
    long answer = printed.getAsLong();
    return answer == expected
        ? RunOutcome.RIGHT
        : answer < expected ? RunOutcome.TOO_LOW : RunOutcome.TOO_HIGH;
  }

  static OptionalLong number(String output) {
    String word = output.strip();
    return WHOLE_NUMBER.matcher(word).matches()
        ? OptionalLong.of(Long.parseLong(word))
        : OptionalLong.empty();
  }
}
