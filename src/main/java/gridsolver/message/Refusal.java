package gridsolver.message;

/** Work that cannot go on, for a cause that is not a judged program's. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Message reason;
  private final boolean isMachineFault;

  private Refusal(Message reason, boolean isMachineFault) {
    super(reason.toString(), null, true, false);
    this.reason = reason;
    this.isMachineFault = isMachineFault;
  }

  /** The user must give something else, or install something. */
  public static Refusal of(String key, Object... arguments) {
    return new Refusal(Message.of(key, arguments), false);
  }

  /** The machine failed, as with a full disk. Another try may succeed. */
  public static Refusal ofMachine(String key, Object... arguments) {
    return new Refusal(Message.of(key, arguments), true);
  }

  public Message reason() {
    return reason;
  }

  public boolean isMachineFault() {
    return isMachineFault;
  }
}
