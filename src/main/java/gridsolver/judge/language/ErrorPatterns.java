package gridsolver.judge.language;

import gridsolver.judge.process.RunResult;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a language's runtime words a failure, as patterns. An empty one matches nothing.
 *
 * @param exception its first group that matches is what was thrown
 * @param innermostLast whether a trace ends with the innermost call
 * @param neverReached that a command's runtime found no program to run
 */
record ErrorPatterns(
    String exception,
    boolean innermostLast,
    String overflow,
    String heapFull,
    String neverReached) {

  /** The exit code STATUS_STACK_OVERFLOW. */
  private static final int WINDOWS_OVERFLOW = 0xC00000FD;

  static Stream<MatchResult> find(String pattern, String errors) {
    return pattern.isEmpty()
        ? Stream.empty()
        : Pattern.compile(pattern, Pattern.MULTILINE).matcher(errors).results();
  }

  boolean overflowed(RunResult failure) {
    return failure.exitCode() == WINDOWS_OVERFLOW
        || find(overflow, failure.errors()).findAny().isPresent();
  }

  boolean filledHeap(RunResult failure) {
    return find(heapFull, failure.errors()).findAny().isPresent();
  }

  /** Any before the last were caught, or are its cause. */
  Optional<MatchResult> thrown(RunResult failure) {
    return find(exception, failure.errors()).reduce((earlier, later) -> later);
  }
}
