package gridsolver.judge.diagnose;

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

/**
 * Names the known mistake that gives a program's answers.
 *
 * <p>One wrong answer fits many mistakes by chance. So a model must predict every output seen, and
 * then a full set of probes: a spread of the catalogue's cases, and cases that it would itself get
 * wrong. If the budget runs out first, the program gets no name.
 */
final class MistakeMatcher<G> {
  private static final int SPREAD_PROBES = 48;
  private static final int MAX_CANDIDATES = 3000;
  private static final int WANTED_HITS = 12;
  private static final int MIN_HITS = 3;

  private final Prober<G> prober;

  /** The models that still fit, and the grids on which each predicted a wrong answer. */
  private final Map<MistakeModel<G>, Set<G>> hits = new LinkedHashMap<>();

  MistakeMatcher(Prober<G> prober) {
    this.prober = prober;
  }

  Optional<Mistake> match() {
    if (prober.failure().outcome().isWrongNumber()) {
      prober.problem().mistakeModels().forEach(model -> hits.put(model, new HashSet<>()));
      // Failures eliminate the most models, and large cases cost the most to predict.
      eliminateByEvidence(result -> prober.isSmall(result.grid()) && !result.passed());
      eliminateByEvidence(result -> prober.isSmall(result.grid()) && result.passed());
      probeSpread();
      probeModels();
      eliminateByEvidence(result -> !prober.isSmall(result.grid()));
    }
    return provenMistake().or(() -> prober.problem().symptom(prober));
  }

  private void eliminateByEvidence(Predicate<TestResult<G>> chosen) {
    prober.evidence().stream()
        .filter(chosen)
        .filter(result -> !result.outcome().isOverrun())
        .forEach(this::eliminate);
  }

  private void probeSpread() {
    if (!hits.isEmpty()) {
      List<TestCase<G>> cases = TestSuite.toRun(prober.problem(), "probe", null);
      prober.firstOf(SPREAD_PROBES, index -> cases.get(index).grid(), this::eliminate);
    }
  }

  private void probeModels() {
    for (int index = 0; index < MAX_CANDIDATES && isUnsettled(); index++) {
      G grid = prober.problem().probeGrid(index);
      if (prober.budget().spendOn(() -> isInformative(grid))) {
        prober.first(List.of(() -> grid), this::eliminate);
      }
    }
  }

  private boolean isUnsettled() {
    return hits.values().stream().anyMatch(grids -> grids.size() < WANTED_HITS)
        || hits.keySet().stream().map(model -> model.mistake().what()).distinct().count() > 1;
  }

  /** Whether the grid tells two models apart, or tests one that is not yet proven. */
  private boolean isInformative(G grid) {
    long right = prober.problem().answer(grid);
    Set<Long> answers = new HashSet<>();
    for (Map.Entry<MistakeModel<G>, Set<G>> model : hits.entrySet()) {
      long answer = model.getKey().answers().apply(grid).orElse(right);
      answers.add(answer);
      if (answers.size() > 1 || (answer != right && model.getValue().size() < WANTED_HITS)) {
        return true;
      }
    }
    return false;
  }

  /** Drops the models that the result contradicts. Returns whether none is left. */
  private boolean eliminate(TestResult<G> result) {
    for (MistakeModel<G> model : List.copyOf(hits.keySet())) {
      OptionalLong prediction = prober.budget().spendOn(() -> model.answers().apply(result.grid()));
      if (prediction.isPresent() && !prediction.equals(result.answer())) {
        hits.remove(model);
      } else if (prediction.isPresent() && !result.passed()) {
        Objects.requireNonNull(hits.get(model)).add(result.grid());
      }
    }
    return hits.isEmpty();
  }

  /**
   * Of two mistakes that both fit, neither is proven. A scope is dropped if the models disagree.
   */
  private Optional<Mistake> provenMistake() {
    hits.values().removeIf(grids -> grids.size() < MIN_HITS);
    List<Mistake> forms = hits.keySet().stream().map(MistakeModel::mistake).distinct().toList();
    if (forms.stream().map(Mistake::what).distinct().count() != 1) {
      return Optional.empty();
    }
    return Optional.of(forms.size() == 1 ? forms.get(0) : new Mistake(forms.get(0).what(), null));
  }
}
