package gridsolver.judge.message;

/** An error that stops the work, and that the judged program did not cause. */
public final class JudgeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;
  private final boolean isMachineError;

  private JudgeException(Message reason, boolean isMachineError) {
    super(reason.toString(), null, true, false);
    this.reason = reason;
    this.isMachineError = isMachineError;
  }

  /** The user must give something else, or install something. */
  public static JudgeException of(String key, Object... arguments) {
    return new JudgeException(Message.of(key, arguments), false);
  }

  /** The machine failed, as with a full disk. Another try may succeed. */
  public static JudgeException ofMachine(String key, Object... arguments) {
    return new JudgeException(Message.of(key, arguments), true);
  }

  public Message reason() {
    return reason;
  }

  public boolean isMachineError() {
    return isMachineError;
  }
}
