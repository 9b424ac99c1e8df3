package gridsolver.judge.diagnose;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Finds a simple rule that every output follows, such as being one more than the answer. */
final class OutputPattern {
  private static final int PROBES = 24;
  private static final int FEWEST_DIFFERENT_ANSWERS = 3;

  private OutputPattern() {}

  static <G> Optional<Message> of(JudgedProblem<G> problem, Prober<G> prober) {
    if (!prober.failure().outcome().isWrongNumber()) {
      return Optional.empty();
    }
    long printed = prober.failure().answer().orElseThrow();
    Map<Message, ToLongFunction<TestResult<G>>> rules = new LinkedHashMap<>();
    rules.put(Message.of("hint.always-the-same", printed), trial -> printed);
    rules.put(Message.of("hint.always-one-more"), trial -> trial.expected() + 1);
    rules.put(Message.of("hint.always-one-less"), trial -> trial.expected() - 1);
    rules.put(Message.of("hint.always-twice"), trial -> trial.expected() * 2);
    rules.put(Message.of("hint.always-half"), trial -> trial.expected() / 2);
    rules.put(Message.of("hint.always-the-cells"), trial -> prober.subject().cells(trial.grid()));
    Predicate<TestResult<G>> refutesAll =
        trial -> {
          rules
              .values()
              .removeIf(rule -> !trial.answer().equals(OptionalLong.of(rule.applyAsLong(trial))));
          return rules.isEmpty();
        };
    List<Supplier<G>> grids =
        IntStream.range(0, PROBES)
            .<Supplier<G>>mapToObj(index -> () -> problem.probeGrid(index))
            .toList();
    if (prober.evidence().stream().anyMatch(refutesAll)
        || prober.first(grids, refutesAll).isPresent()) {
      return Optional.empty();
    }
    long answers = prober.evidence().stream().map(TestResult::expected).distinct().count();
    return rules.keySet().stream().filter(rule -> answers >= FEWEST_DIFFERENT_ANSWERS).findFirst();
  }
}
