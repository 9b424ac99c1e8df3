package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.List;

/** A source file that its compiler rejected: the verdict CE. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient List<Message> advice;

  CompileError(String output, List<Message> advice) {
    super(output, null, false, false);
    this.advice = advice;
  }

  /** The compiler's message, which is not yet safe for a terminal. */
  public String compilerOutput() {
    return String.valueOf(getMessage());
  }

  public List<Message> advice() {
    return advice;
  }
}
