package gridsolver.judge.diagnose;

import gridsolver.judge.diagnose.Diagnosis.Tracing;
import gridsolver.judge.message.Message;
import gridsolver.judge.run.InconclusiveException;
import gridsolver.judge.run.RunOutcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Explains one shrunk failure, and claims only what a run showed. Each stage has its own budget, so
 * a slow stage cannot use up another's time.
 */
public record Diagnoser<G>(Prober<G> prober) {
  /** The CPU time for finding a plain cause and a known mistake. */
  public static final Duration MATCHING_BUDGET = Duration.ofSeconds(45);

  private static final Duration HINTS_BUDGET = Duration.ofSeconds(10);
  private static final Duration TRACING_BUDGET = Duration.ofSeconds(30);
  private static final int MAX_HINTS = 3;

  /**
   * Looks for a plain cause, then for a known mistake or else hints, and then for a trace.
   *
   * @param original the case that failed before shrinking, on which a sanitizer may find more
   * @param unstable whether one case gave two different outputs, which makes probes meaningless
   */
  public Diagnosis diagnose(G original, boolean unstable) {
    Mistake mistake = null;
    boolean finished = true;
    try {
      Optional<Diagnosis> plain = plainCause();
      if (plain.isPresent()) {
        return plain.get();
      }
      mistake = unstable ? null : new MistakeMatcher<>(prober).match().orElse(null);
    } catch (InconclusiveException cutShort) {
      finished = false;
    }
    List<Message> probed = new ArrayList<>();
    if (unstable) {
      probed.add(Message.of("hint.unstable"));
    } else if (mistake == null) {
      finished &= addHints(probed, prober.withBudget(HINTS_BUDGET));
    }
    List<String> inputs =
        Stream.of(prober.failure().grid(), original)
            .distinct()
            .map(prober.problem()::text)
            .toList();
    List<Message> hints =
        new ArrayList<>(prober.program().errorHints(prober.failure().run(), inputs));
    probed.stream().limit(Math.max(0, MAX_HINTS - hints.size())).forEach(hints::add);
    // The probes of a program that is over a limit are expected to overrun too.
    if (!finished && !prober.failure().outcome().isOverrun()) {
      hints.add(Message.of("hint.unfinished"));
    }
    return new Diagnosis(mistake, hints, false, unstable ? Tracing.NONE : trace());
  }

  private Optional<Diagnosis> plainCause() {
    Optional<Message> ofLanguage = prober.program().obviousCause(prober.failure().run());
    return ofLanguage
        .map(cause -> Diagnosis.plain(null, cause))
        .or(() -> prober.problem().plainCause(prober))
        .or(() -> CommonHints.plainCause(prober).map(cause -> Diagnosis.plain(null, cause)));
  }

  /** Returns whether every probe could be run. */
  private static <G> boolean addHints(List<Message> hints, Prober<G> prober) {
    CommonHints.ofUsage(prober).ifPresent(hints::add);
    try {
      // Any slow program is slow only above some size, which would be mistaken for an array bound.
      if (prober.failure().outcome() != RunOutcome.TIMEOUT) {
        CommonHints.ofOutputPattern(prober)
            .ifPresentOrElse(hints::add, () -> prober.problem().addHints(prober, hints));
      }
      return true;
    } catch (InconclusiveException cutShort) {
      return false;
    }
  }

  private Tracing trace() {
    try {
      return prober.problem().trace(prober.withBudget(TRACING_BUDGET));
    } catch (InconclusiveException cutShort) {
      return new Tracing(null, Message.of("hint.trace-unfinished"));
    }
  }
}
