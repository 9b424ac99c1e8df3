package gridsolver.judge.run;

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
}
