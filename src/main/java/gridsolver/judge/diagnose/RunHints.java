package gridsolver.judge.diagnose;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.TestResult;
import java.util.Optional;
import java.util.Set;

/** What the failing run shows by itself, in any puzzle. */
final class RunHints {
  private static final Set<String> NO_VALUE = Set.of("None", "undefined", "NaN", "null");

  /** A shell reports death by a signal as 128 plus its number, and Windows as a negative code. */
  private static final int FIRST_SIGNAL = 129;

  private static final int LAST_SIGNAL = 159;

  /** A walk or a search of a small case nests no deeper than this. */
  private static final int CALLS_FOR_A_SMALL_CASE = 200;

  /** Less on standard error costs no time to speak of. */
  private static final int COSTLY_ERROR_CHARS = 30_000;

  private RunHints() {}

  static <G> Optional<Message> plainCause(Prober<G> prober) {
    TestResult<G> failure = prober.failure();
    RunResult run = failure.run();
    return switch (failure.outcome()) {
      case NO_OUTPUT ->
          Optional.of(
              run.errors().strip().equals(Long.toString(failure.expected()))
                  ? Message.of("hint.answer-on-errors")
                  : Message.of("hint.no-output"));
      case FLOOD -> Optional.of(Message.of("hint.extra-output"));
      case NOT_ONE_NUMBER -> Optional.of(notOneNumber(run.output().strip()));
      case CRASH -> crash(prober);
      default -> Optional.empty();
    };
  }

  private static Message notOneNumber(String output) {
    if (NO_VALUE.contains(output)) {
      return Message.of("hint.no-value", output);
    }
    return output.matches("[-+.,eE0-9]+")
        ? Message.of("hint.not-whole")
        : Message.of("hint.extra-output");
  }

  private static <G> Optional<Message> crash(Prober<G> prober) {
    RunResult run = prober.failure().run();
    int code = run.exitCode();
    boolean wasKilled = code < 0 || (code >= FIRST_SIGNAL && code <= LAST_SIGNAL);
    if (prober.failure().printedTheAnswer() && !wasKilled && run.errors().isBlank()) {
      return Optional.of(Message.of("hint.stray-exit-code", code));
    }
    return prober.program().overflowedStack(run) && prober.isSmall(prober.failure().grid())
        ? prober
            .program()
            .adviceOnDepth(CALLS_FOR_A_SMALL_CASE)
            .or(() -> Optional.of(Message.of("hint.endless-recursion")))
        : Optional.empty();
  }

  /** What the run's time and memory show. */
  static <G> Optional<Message> ofCost(Prober<G> prober) {
    TestResult<G> failure = prober.failure();
    RunResult run = failure.run();
    Long cpuMs = run.usage().cpuMs();
    String size = prober.subject().size(failure.grid());
    boolean isSmall = prober.isSmall(failure.grid());
    String lead =
        switch (failure.outcome()) {
          case CRASH ->
              prober.built().limits().mayHaveOverflowed(run.usage()) && run.errors().isEmpty()
                  ? "hint.full-stack"
                  : null;
          case TOO_LARGE, RUNAWAY -> isSmall ? "hint.large-when-small" : "hint.large";
          case TIMEOUT -> {
            if (run.errors().length() > COSTLY_ERROR_CHARS) {
              yield "hint.slow-printing";
            }
            if (cpuMs != null && cpuMs * 20 < run.time().toMillis() && failure.wasStopped()) {
              yield "hint.waiting";
            }
            yield isSmall && failure.wasStopped() ? "hint.slow-when-small" : null;
          }
          default -> null;
        };
    return lead == null ? Optional.empty() : Optional.of(Message.of(lead, size));
  }
}
