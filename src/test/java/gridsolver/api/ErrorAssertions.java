package gridsolver.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Asserts on the problem that some input causes. */
public final class ErrorAssertions {
  private ErrorAssertions() {}

  public static ApiException problemOf(ThrowingCallable reading) {
    ApiException problem = catchThrowableOfType(ApiException.class, reading);
    assertThat(problem).as("the input is refused").isNotNull();
    return problem;
  }

  public static ApiException assertInvalid(ThrowingCallable reading, String says) {
    return assertRejected(reading, ErrorCode.INVALID_INPUT, says);
  }

  public static ApiException assertRejected(ThrowingCallable reading, ErrorCode code, String says) {
    ApiException problem = problemOf(reading);
    assertThat(problem.getMessage())
        .startsWith(code.label() + ": ")
        .contains(says)
        .hasSizeLessThan(1000);
    return problem;
  }

  public static void assertInvalidAt(ThrowingCallable reading, int line, int column, String says) {
    ApiException problem = assertInvalid(reading, says);
    assertThat(problem.line() + ":" + problem.column())
        .as(problem.detail())
        .isEqualTo(line + ":" + column);
  }
}
