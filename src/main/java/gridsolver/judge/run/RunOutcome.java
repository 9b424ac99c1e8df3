package gridsolver.judge.run;

/** How a run went: the judge's verdict, and finer, so that shrinking keeps to one failure. */
public enum RunOutcome {
  RIGHT(Verdict.AC),
  TOO_LOW(Verdict.WA),
  TOO_HIGH(Verdict.WA),
  NOT_ONE_NUMBER(Verdict.WA),
  NO_OUTPUT(Verdict.WA),
  FLOOD(Verdict.WA),
  CRASH(Verdict.RE),
  /** Stopped for the machine's sake, with no memory limit to break. */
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

  /** Whether the program only took too much, and gave no wrong answer. */
  public boolean isOverrun() {
    return this == TIMEOUT || this == TOO_LARGE;
  }
}
