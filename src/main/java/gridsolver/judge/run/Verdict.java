package gridsolver.judge.run;

/** What is said of a whole program. Of the verdicts that its cases get, the first here holds. */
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
