package gridsolver.api.problem;

import org.jspecify.annotations.Nullable;

/** A failure to show the caller. Its detail names the value, the rule and the fix. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final ProblemCode code;
  private final String detail;
  private final long line;
  private final int column;

  public Problem(ProblemCode code, String detail) {
    this(code, detail, 0, 0, null);
  }

  private Problem(
      ProblemCode code, String detail, long line, int column, @Nullable Throwable cause) {
    // No stack trace: a batch can hold thousands of these, and none is a fault in the code.
    super(code.label() + ": " + detail, cause, true, false);
    this.code = code;
    this.detail = detail;
    this.line = line;
    this.column = column;
  }

  public static Problem invalid(String detail) {
    return new Problem(ProblemCode.INVALID_INPUT, detail);
  }

  /** Invalid input at a place in a text. The detail repeats the place, for plain messages. */
  public static Problem invalidAt(long line, int column, String detail) {
    String place = "Line " + line + ", column " + column + ": ";
    return new Problem(ProblemCode.INVALID_INPUT, place + detail, line, column, null);
  }

  public static Problem tooLarge(String detail) {
    return new Problem(ProblemCode.TOO_LARGE, detail);
  }

  public static Problem outOfTime(String detail) {
    return new Problem(ProblemCode.OUT_OF_TIME, detail);
  }

  /** Our fault, or that of a service that we use. */
  public static Problem internal(String detail, Throwable cause) {
    return new Problem(ProblemCode.INTERNAL, detail, 0, 0, cause);
  }

  /** The same problem, with a cause for the log. */
  public Problem causedBy(Throwable cause) {
    return new Problem(code, detail, line, column, cause);
  }

  /** The same problem with one more sentence of advice. */
  public Problem withHint(String hint) {
    return new Problem(code, detail + " " + hint, line, column, getCause());
  }

  public ProblemCode code() {
    return code;
  }

  public String detail() {
    return detail;
  }

  /** The line at fault, from 1; or 0 if the fault has no place in a text. */
  public long line() {
    return line;
  }

  /** The column at fault, from 1; or 0 if the fault has no place in a text. */
  public int column() {
    return column;
  }
}
