package gridsolver.api.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Asserts on the problem that some input causes. */
public final class ErrorAssertions {
  private ErrorAssertions() {}

  public static Problem problemOf(ThrowingCallable reading) {
    Problem problem = catchThrowableOfType(Problem.class, reading);
    assertThat(problem).as("the input is refused").isNotNull();
    return problem;
  }

  public static Problem assertInvalid(ThrowingCallable reading, String says) {
    return assertRejected(reading, ProblemCode.INVALID_INPUT, says);
  }

  public static Problem assertRejected(ThrowingCallable reading, ProblemCode code, String says) {
    Problem problem = problemOf(reading);
    assertThat(problem.getMessage())
        .startsWith(code.label() + ": ")
        .contains(says)
        .hasSizeLessThan(1000);
    return problem;
  }

  public static void assertInvalidAt(ThrowingCallable reading, int line, int column, String says) {
    Problem problem = assertInvalid(reading, says);
    assertThat(problem.line() + ":" + problem.column())
        .as(problem.detail())
        .isEqualTo(line + ":" + column);
  }
}
