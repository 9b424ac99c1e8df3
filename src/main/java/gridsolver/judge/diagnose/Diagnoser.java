package gridsolver.judge.diagnose;

import gridsolver.judge.JudgedProblem;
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
 * Explains one shrunk failure, and says only what a run showed. Each stage has a budget of its own,
 * so that tracing a program never costs it a name or a hint.
 */
public record Diagnoser<G>(JudgedProblem<G> problem, Prober<G> probes) {
  /** The CPU time for finding a plain cause and a known mistake. */
  public static final Duration NAMING_BUDGET = Duration.ofSeconds(45);

  private static final Duration HINTS_BUDGET = Duration.ofSeconds(10);
  private static final Duration TRACING_BUDGET = Duration.ofSeconds(30);
  private static final int MAX_LEADS = 3;

  /**
   * Looks for a plain cause, then for a known mistake or else hints, and then for a trace.
   *
   * @param first the case that failed before shrinking, on which a sanitizer may see more
   * @param unstable whether one case gave two outputs, so that no probe shows anything
   */
  public Diagnosis explain(G first, boolean unstable) {
    Mistake mistake = null;
    boolean finished = true;
    try {
      Optional<Diagnosis> plain = plainCause();
      if (plain.isPresent()) {
        return plain.get();
      }
      mistake = unstable ? null : new MistakeMatcher<>(problem, probes).mistake().orElse(null);
    } catch (InconclusiveException cutShort) {
      finished = false;
    }
    List<Message> hints = new ArrayList<>();
    if (unstable) {
      hints.add(Message.of("hint.unstable"));
    } else if (mistake == null) {
      finished &= addHints(hints, probes.withBudget(HINTS_BUDGET));
    }
    List<String> inputs =
        Stream.of(probes.failure().grid(), first).distinct().map(probes.subject()::text).toList();
    List<Message> leads = new ArrayList<>(probes.program().blame(probes.failure().run(), inputs));
    hints.stream().limit(Math.max(0, MAX_LEADS - leads.size())).forEach(leads::add);
    // The probes of a program that is over a limit are expected to overrun too.
    if (!finished && !probes.failure().outcome().isOverrun()) {
      leads.add(Message.of("hint.unfinished"));
    }
    return new Diagnosis(mistake, leads, false, unstable ? Tracing.NONE : trace());
  }

  private Optional<Diagnosis> plainCause() {
    return probes
        .program()
        .plainCause(probes.failure().run())
        .map(cause -> Diagnosis.plain(null, cause))
        .or(() -> problem.plainCause(probes))
        .or(() -> RunHints.plainCause(probes).map(cause -> Diagnosis.plain(null, cause)));
  }

  /** Returns whether every probe could be run. */
  private boolean addHints(List<Message> hints, Prober<G> fresh) {
    RunHints.ofCost(fresh).ifPresent(hints::add);
    try {
      // Every slow program is slow only from some size up, which would read as an array's size.
      if (fresh.failure().outcome() != RunOutcome.TIMEOUT) {
        OutputPattern.of(problem, fresh)
            .ifPresentOrElse(hints::add, () -> problem.addHints(fresh, hints));
      }
      return true;
    } catch (InconclusiveException cutShort) {
      return false;
    }
  }

  private Tracing trace() {
    try {
      return problem.trace(probes.withBudget(TRACING_BUDGET));
    } catch (InconclusiveException cutShort) {
      return new Tracing(null, Message.of("hint.trace-unfinished"));
    }
  }
}
