package gridsolver.lambda;

import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;

/** What a direct invocation throws. Its message is {@code CODE: DETAIL}, and its name is stable. */
public final class InvocationFailedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final ErrorCode code;

  InvocationFailedException(ApiException problem) {
    // The runtime would send a stack trace to the caller.
    super(problem.getMessage(), null, false, false);
    this.code = problem.code();
  }

  public ErrorCode code() {
    return code;
  }
}
