package gridsolver.api;

import java.util.Locale;

/** The kinds of failure, each with its HTTP status. */
public enum ErrorCode {
  INVALID_INPUT(400, "Invalid input"),
  NOT_FOUND(404, "Not found"),
  METHOD_NOT_ALLOWED(405, "Method not allowed"),
  TOO_LARGE(413, "Too large"),
  OUT_OF_TIME(422, "Out of time"),
  INTERNAL(500, "Internal error");

  private final int status;
  private final String title;

  ErrorCode(int status, String title) {
    this.status = status;
    this.title = title;
  }

  /** The name that callers match on. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public int status() {
    return status;
  }

  public String title() {
    return title;
  }
}
