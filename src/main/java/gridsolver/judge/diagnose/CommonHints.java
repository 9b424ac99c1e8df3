package gridsolver.judge.diagnose;

import gridsolver.judge.language.Program;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.RunResult;
import gridsolver.judge.run.TestResult;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** The hints that apply to any puzzle and any language. */
final class CommonHints {
  private static final Set<String> NO_VALUE = Set.of("None", "undefined", "NaN", "null");

  /** A shell reports death by a signal as 128 plus its number, and Windows as a negative code. */
  private static final int FIRST_SIGNAL = 129;

  private static final int LAST_SIGNAL = 159;

  /** A walk or a search of a small case nests no deeper than this. */
  private static final int CALLS_FOR_A_SMALL_CASE = 200;

  /** Writing less than this to standard error takes negligible time. */
  private static final int COSTLY_ERROR_CHARS = 30_000;

  private static final int PATTERN_PROBES = 24;
  private static final int MIN_DISTINCT_ANSWERS = 3;

  private CommonHints() {}

  /** A cause that the failing run shows by itself. */
  static <G> Optional<Message> plainCause(Prober<G> prober) {
    TestResult<G> failure = prober.failure();
    String output = failure.run().output().strip();
    boolean answeredOnErrors =
        failure.run().errors().strip().equals(Long.toString(failure.expected()));
    return switch (failure.outcome()) {
      case NO_OUTPUT -> hint(answeredOnErrors ? "hint.answer-on-errors" : "hint.no-output");
      case FLOOD -> hint("hint.extra-output");
      case NOT_ONE_NUMBER ->
          NO_VALUE.contains(output)
              ? hint("hint.no-value", output)
              : hint(output.matches("[-+.,eE0-9]+") ? "hint.not-whole" : "hint.extra-output");
      case CRASH -> ofCrash(prober);
      default -> Optional.empty();
    };
  }

  private static <G> Optional<Message> ofCrash(Prober<G> prober) {
    RunResult run = prober.failure().run();
    int code = run.exitCode();
    boolean wasKilled = code < 0 || (code >= FIRST_SIGNAL && code <= LAST_SIGNAL);
    if (prober.failure().printedTheAnswer() && !wasKilled && run.errors().isBlank()) {
      return hint("hint.stray-exit-code", code);
    }
    Program program = prober.program();
    return program.overflowedStack(run) && prober.isSmall(prober.failure().grid())
        ? program.adviceOnDepth(CALLS_FOR_A_SMALL_CASE).or(() -> hint("hint.endless-recursion"))
        : Optional.empty();
  }

  /** What the failing run's time and memory show. */
  static <G> Optional<Message> ofUsage(Prober<G> prober) {
    TestResult<G> failure = prober.failure();
    RunResult run = failure.run();
    Long cpuMs = run.usage().cpuMs();
    String size = prober.problem().size(failure.grid());
    boolean isSmall = prober.isSmall(failure.grid());
    return switch (failure.outcome()) {
      case CRASH ->
          prober.compiled().limits().mayHaveOverflowed(run.usage()) && run.errors().isEmpty()
              ? hint("hint.full-stack")
              : Optional.empty();
      case TOO_LARGE, RUNAWAY -> hint(isSmall ? "hint.large-when-small" : "hint.large", size);
      case TIMEOUT -> {
        if (run.errors().length() > COSTLY_ERROR_CHARS) {
          yield hint("hint.slow-printing", size);
        }
        if (cpuMs != null && cpuMs * 20 < run.time().toMillis() && failure.wasStopped()) {
          yield hint("hint.waiting");
        }
        yield hint("hint.slow-when-small", size).filter(hint -> isSmall && failure.wasStopped());
      }
      default -> Optional.empty();
    };
  }

  /** A simple rule that every output follows, such as being one more than the answer. */
  static <G> Optional<Message> ofOutputPattern(Prober<G> prober) {
    if (!prober.failure().outcome().isWrongNumber()) {
      return Optional.empty();
    }
    long printed = prober.failure().answer().orElseThrow();
    Map<Message, ToLongFunction<TestResult<G>>> rules = new LinkedHashMap<>();
    rules.put(Message.of("hint.always-the-same", printed), result -> printed);
    rules.put(Message.of("hint.always-one-more"), result -> result.expected() + 1);
    rules.put(Message.of("hint.always-one-less"), result -> result.expected() - 1);
    rules.put(Message.of("hint.always-twice"), result -> result.expected() * 2);
    rules.put(Message.of("hint.always-half"), result -> result.expected() / 2);
    rules.put(Message.of("hint.always-the-cells"), result -> prober.problem().cells(result.grid()));
    Predicate<TestResult<G>> refutesAll =
        result -> {
          OptionalLong answer = result.answer();
          rules
              .values()
              .removeIf(rule -> !answer.equals(OptionalLong.of(rule.applyAsLong(result))));
          return rules.isEmpty();
        };
    if (prober.evidence().stream().anyMatch(refutesAll)
        || prober.firstOf(PATTERN_PROBES, prober.problem()::probeGrid, refutesAll).isPresent()) {
      return Optional.empty();
    }
    long answers = prober.evidence().stream().map(TestResult::expected).distinct().count();
    return rules.keySet().stream().filter(rule -> answers >= MIN_DISTINCT_ANSWERS).findFirst();
  }

  private static Optional<Message> hint(String key, Object... arguments) {
    return Optional.of(Message.of(key, arguments));
  }
}
