package gridsolver.judge.game2048;

/** What a program printed cannot support a trace. */
final class NoTraceException extends Exception {
  private static final long serialVersionUID = 1L;

  final String reason;

  NoTraceException(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }
}
