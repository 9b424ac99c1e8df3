package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.List;

/** The verdict CE. Its message is the compiler's, which is not yet safe for a terminal. */
public final class CompileError extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient List<Message> advice;

  CompileError(String output, List<Message> advice) {
    super(output, null, false, false);
    this.advice = advice;
  }

  public List<Message> advice() {
    return advice;
  }
}
