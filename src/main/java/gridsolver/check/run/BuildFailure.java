package gridsolver.check.run;

import java.util.List;

/** A source file that its compiler refused: the verdict CE. */
public final class BuildFailure extends Exception {
  private static final long serialVersionUID = 1L;

  private final String said;
  private final transient List<String> advice;

  BuildFailure(String said, List<String> advice) {
    super(said, null, false, false);
    this.said = said;
    this.advice = advice;
  }

  /** The compiler's message, which is not yet safe for a terminal. */
  public String said() {
    return said;
  }

  public List<String> advice() {
    return advice;
  }
}
