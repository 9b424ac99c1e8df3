package gridsolver.api;

/** The kinds of failure, each with its HTTP status. */
public enum ErrorCode {
  INVALID_INPUT("invalid-input", 400, "Invalid input"),
  NOT_FOUND("not-found", 404, "Not found"),
  METHOD_NOT_ALLOWED("method-not-allowed", 405, "Method not allowed"),
  TOO_LARGE("too-large", 413, "Too large"),
  OUT_OF_TIME("out-of-time", 422, "Out of time"),
  INTERNAL("internal", 500, "Internal error");

  private final String label;
  private final int status;
  private final String title;

  ErrorCode(String label, int status, String title) {
    this.label = label;
    this.status = status;
    this.title = title;
  }

  /** The name that callers match on. */
  public String label() {
    return label;
  }

  public int status() {
    return status;
  }

  public String title() {
    return title;
  }
}
