package gridsolver.judge.diagnose;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestResult;
import gridsolver.judge.run.TestSuite;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Names the known mistake that gives a program's answers.
 *
 * <p>One wrong answer fits many mistakes by chance. So a suspect must predict every output seen,
 * and then a full set of probes: a spread of the catalogue's cases, and cases that it would itself
 * get wrong. If the budget runs out first, the program gets no name.
 */
final class MistakeMatcher<G> {
  private static final int SPREAD_PROBES = 48;
  private static final int MOST_CANDIDATES = 3000;
  private static final int WANTED_HITS = 12;
  private static final int FEWEST_HITS = 3;

  private final JudgedProblem<G> problem;
  private final Prober<G> prober;

  /** The wrong solvers that still fit, and the grids whose wrong answers each has foretold. */
  private final Map<MistakeModel<G>, Set<G>> hits = new LinkedHashMap<>();

  MistakeMatcher(JudgedProblem<G> problem, Prober<G> prober) {
    this.problem = problem;
    this.prober = prober;
  }

  Optional<Mistake> mistake() {
    if (prober.failure().outcome().isWrongNumber()) {
      problem.mistakeModels().forEach(suspect -> hits.put(suspect, new HashSet<>()));
      // Failures clear the most suspects, and large cases cost the most to predict.
      weighEvidence(trial -> prober.isSmall(trial.grid()) && !trial.passed());
      weighEvidence(trial -> prober.isSmall(trial.grid()) && trial.passed());
      probeSpread();
      probeSuspects();
      weighEvidence(trial -> !prober.isSmall(trial.grid()));
    }
    return convicted().or(() -> problem.symptom(prober));
  }

  private void weighEvidence(Predicate<TestResult<G>> chosen) {
    prober.evidence().stream()
        .filter(chosen)
        .filter(trial -> !trial.outcome().isOverrun())
        .forEach(this::weigh);
  }

  private void probeSpread() {
    if (!hits.isEmpty()) {
      List<TestCase<G>> cases = TestSuite.toRun(prober.subject(), "probe", null);
      prober.first(
          IntStream.range(0, SPREAD_PROBES)
              .<Supplier<G>>mapToObj(index -> () -> cases.get(index).grid())
              .toList(),
          this::weigh);
    }
  }

  private void probeSuspects() {
    for (int index = 0; index < MOST_CANDIDATES && isUnsettled(); index++) {
      G grid = problem.probeGrid(index);
      if (prober.budget().spendOn(() -> isTelling(grid))) {
        prober.first(List.of(() -> grid), this::weigh);
      }
    }
  }

  private boolean isUnsettled() {
    return hits.values().stream().anyMatch(grids -> grids.size() < WANTED_HITS)
        || hits.keySet().stream().map(suspect -> suspect.mistake().what()).distinct().count() > 1;
  }

  /** Whether the grid tells two suspects apart, or tests one that is not yet proven. */
  private boolean isTelling(G grid) {
    long right = prober.subject().answer(grid);
    Set<Long> answers = new HashSet<>();
    for (Map.Entry<MistakeModel<G>, Set<G>> suspect : hits.entrySet()) {
      long answer = suspect.getKey().answer(grid).orElse(right);
      answers.add(answer);
      if (answers.size() > 1 || (answer != right && suspect.getValue().size() < WANTED_HITS)) {
        return true;
      }
    }
    return false;
  }

  /** Drops the suspects that the trial contradicts. Returns whether none is left. */
  private boolean weigh(TestResult<G> trial) {
    for (MistakeModel<G> suspect : List.copyOf(hits.keySet())) {
      OptionalLong prediction = prober.budget().spendOn(() -> suspect.answer(trial.grid()));
      if (prediction.isPresent() && !prediction.equals(trial.answer())) {
        hits.remove(suspect);
      } else if (prediction.isPresent() && !trial.passed()) {
        Objects.requireNonNull(hits.get(suspect)).add(trial.grid());
      }
    }
    return hits.isEmpty();
  }

  /** Of two mistakes that both fit, neither is proven. Nor is a scope that its forms differ on. */
  private Optional<Mistake> convicted() {
    hits.values().removeIf(grids -> grids.size() < FEWEST_HITS);
    List<Mistake> forms = hits.keySet().stream().map(MistakeModel::mistake).distinct().toList();
    if (forms.stream().map(Mistake::what).distinct().count() != 1) {
      return Optional.empty();
    }
    return Optional.of(forms.size() == 1 ? forms.get(0) : new Mistake(forms.get(0).what(), null));
  }
}
