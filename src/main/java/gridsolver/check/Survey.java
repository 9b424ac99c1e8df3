package gridsolver.check;

import gridsolver.check.Clues.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tries the program on a spread of small cases, and looks for a trait that all its failures share.
 *
 * <p>The cases met while shrinking are near copies of one another, and would make any trait look
 * telling. So only the survey's own are counted, though any failure without the trait refutes it.
 */
final class Survey<G> {
  private static final int MOST_PROBES = 160;
  private static final int ENOUGH_PROBES = 60;
  private static final int ENOUGH_FAILURES = 10;
  private static final int MOST_TRAITS_TOLD = 2;

  /** The most likely that a trait which is told may be to have fitted by chance. */
  private static final double MOST_CHANCE = 0.005;

  private record Fit<G>(Trait<G> trait, List<G> passedWithIt, double chance) {}

  private final Subject<G> subject;
  private final Lab<G> lab;
  private final Trial<G> failure;
  private final List<G> passed = new ArrayList<>();
  private final List<G> failed = new ArrayList<>();

  Survey(Subject<G> subject, Lab<G> lab, Trial<G> failure) {
    this.subject = subject;
    this.lab = lab;
    this.failure = failure;
  }

  List<String> leads() {
    probe(lab.deadline().share(0.8));

    List<Trait<G>> shared = subject.clues().traits().stream().filter(this::isShared).toList();
    List<String> leads = new ArrayList<>();
    while (leads.size() < MOST_TRAITS_TOLD) {
      Optional<Fit<G>> best =
          shared.stream()
              .map(this::fit)
              .filter(fit -> fit.chance <= MOST_CHANCE)
              .min(Comparator.comparingDouble(Fit::chance));
      if (best.isEmpty()) {
        break;
      }
      leads.add(describe(best.get(), leads.isEmpty()));
      // A second trait must add something, and not merely come along with the first.
      passed.retainAll(best.get().passedWithIt);
    }
    return leads;
  }

  /** What there is to say when no trait fits. */
  String summary() {
    return "Of %s other small cases, %s failed in this way."
        .formatted(passed.size() + failed.size(), failed.size());
  }

  private String describe(Fit<G> fit, boolean isFirst) {
    return "%s on %s of the %s probes that %s, and on none of the other %s. %s"
        .formatted(
            isFirst ? "Wrong" : "Among those, wrong",
            failed.size(),
            failed.size() + fit.passedWithIt.size(),
            fit.trait.description(),
            passed.size() - fit.passedWithIt.size(),
            fit.trait.advice());
  }

  private void probe(Deadline deadline) {
    Set<G> seen = new HashSet<>(Set.of(failure.grid()));
    for (int index = 0; index < MOST_PROBES && !deadline.passed(); index++) {
      if (index >= ENOUGH_PROBES && failed.size() >= ENOUGH_FAILURES) {
        break;
      }
      // Tricky cases bring failures, and plain ones lack the traits.
      G grid =
          index % 2 == 0
              ? subject.smallCase(Diagnosis.PROBE_SEED, index / 2).grid()
              : subject.freshGrid(2 + index % 3, index);
      Trial<G> trial = seen.add(grid) ? lab.tryOn(grid).orElse(null) : null;
      if (trial != null && (trial.passed() || trial.failsLike(failure))) {
        (trial.passed() ? passed : failed).add(grid);
      }
    }
  }

  private boolean isShared(Trait<G> trait) {
    return !failed.isEmpty()
        && lab.failures().stream()
            .filter(trial -> trial.failsLike(failure))
            .allMatch(trial -> !lab.deadline().passed() && trait.holds().test(trial.grid()));
  }

  private Fit<G> fit(Trait<G> trait) {
    List<G> passedWithIt = passed.stream().filter(trait.holds()).toList();
    // The chance that as many cases as failed, drawn at random, would all have it.
    double chance = 1;
    for (int left = 1; left <= failed.size(); left++) {
      chance *= (double) (passedWithIt.size() + left) / (passed.size() + left);
    }
    return new Fit<>(trait, passedWithIt, chance);
  }
}
