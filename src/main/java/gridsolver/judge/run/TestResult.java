package gridsolver.judge.run;

import gridsolver.judge.process.RunResult;
import java.util.OptionalLong;

/**
 * One judged run of the program.
 *
 * @param run its output is cut to an excerpt that is safe to show
 * @param alone whether no other run overlapped with it
 */
public record TestResult<G>(
    G grid, long expected, RunOutcome outcome, RunResult run, boolean alone) {
  public boolean passed() {
    return outcome == RunOutcome.RIGHT;
  }

  /** The program's answer, if it exited normally with one number, right or wrong. */
  public OptionalLong answer() {
    return run.succeeded() ? RunOutcome.number(run.output()) : OptionalLong.empty();
  }

  public boolean printedTheAnswer() {
    return RunOutcome.number(run.output()).equals(OptionalLong.of(expected));
  }

  public boolean wasStopped() {
    return run.ending() != RunResult.Ending.EXITED;
  }

  /** A run that is only just too slow may pass next time, so it is not like any failure. */
  boolean failsLike(TestResult<G> other) {
    return outcome == other.outcome
        && (outcome != RunOutcome.CRASH || run.exitCode() == other.run.exitCode())
        && (outcome != RunOutcome.TIMEOUT || wasStopped());
  }
}
