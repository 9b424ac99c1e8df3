package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.List;

/** A source file that its compiler refused: the verdict CE. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1L;

  private final String said;
  private final transient List<Message> advice;

  CompileError(String said, List<Message> advice) {
    super(said, null, false, false);
    this.said = said;
    this.advice = advice;
  }

  /** The compiler's message, which is not yet safe for a terminal. */
  public String said() {
    return said;
  }

  public List<Message> advice() {
    return advice;
  }
}
