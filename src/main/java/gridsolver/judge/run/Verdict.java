package gridsolver.judge.run;

/** A program's overall result. If its cases get several verdicts, the first in this order wins. */
public enum Verdict {
  WA,
  RE,
  MLE,
  TLE,
  AC,
  CE,
  /** A submission that could not be judged. */
  SKIPPED
}
