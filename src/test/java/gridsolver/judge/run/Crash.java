package gridsolver.judge.run;

/**
 * The crash that a wrong program is meant to have. Tests count only this exception as catching the
 * program, so a bug in the harness fails the test.
 */
public final class Crash extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Crash(String cause) {
    super(cause, null, false, false);
  }

  /** Returns the index, or crashes as an array of this length would. */
  public static int checkIndex(long index, int length) {
    if (index < 0 || index >= length) {
      throw new Crash("index " + index + " is outside an array of " + length);
    }
    return (int) index;
  }
}
