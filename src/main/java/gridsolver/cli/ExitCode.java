package gridsolver.cli;

import gridsolver.api.ErrorCode;

/** The exit codes of every command. */
final class ExitCode {
  static final int DONE = 0;
  static final int CHECK_FAILED = 1;
  static final int BAD_INPUT = 2;

  /** Out of time, or a failure that is not the input's. */
  static final int UNFINISHED = 3;

  private ExitCode() {}

  static int of(ErrorCode code) {
    return code == ErrorCode.OUT_OF_TIME || code == ErrorCode.INTERNAL ? UNFINISHED : BAD_INPUT;
  }
}
