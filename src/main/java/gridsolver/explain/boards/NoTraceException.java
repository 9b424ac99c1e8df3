package gridsolver.explain.boards;

/** What a program printed cannot support a trace. */
final class NoTraceException extends Exception {
  private static final long serialVersionUID = 1L;

  final BoardLead reason;

  NoTraceException(BoardLead reason) {
    super(reason.name(), null, false, false);
    this.reason = reason;
  }
}
