package gridsolver.judge.zones;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.run.Crash;
import gridsolver.judge.run.KillCount;
import gridsolver.judge.run.Mutant;
import gridsolver.judge.run.Points;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.zones.mutants.MapMutants;
import gridsolver.judge.zones.mutants.MapPrograms;
import gridsolver.judge.zones.mutants.PreparedMap;
import gridsolver.zones.ArrowMap;
import java.util.HashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapCatalogueTest {
  private static final SafeZonesProblem PROBLEM = new SafeZonesProblem();
  private static final List<TestCase<ArrowMap>> CASES = TestSuite.toRun(PROBLEM, "1", null);
  private static final List<TestCase<ArrowMap>> SMALL =
      CASES.stream().filter(each -> PROBLEM.cells(each.grid()) <= 50_000).toList();

  /** The small maps come first, so that few programs are left for the largest. */
  @Test
  void catchesEveryWrongProgram() {
    var bySize = CASES.stream().sorted(comparing(each -> PROBLEM.cells(each.grid()))).toList();
    assertThat(KillCount.survivors(MapMutants.wrong(), bySize, PreparedMap::new)).isEmpty();
  }

  /** No map was made for these programs. docs/packs.md gives the rate. */
  @Test
  void catchesEveryHeldOutProgram() {
    assertThat(MapMutants.heldOut()).hasSize(32);
    assertThat(KillCount.survivors(MapMutants.heldOut(), CASES, PreparedMap::new)).isEmpty();
  }

  @Test
  void catchesNoRightProgram() {
    List<Mutant<PreparedMap>> right = MapMutants.right();
    assertThat(KillCount.survivors(right, SMALL, PreparedMap::new)).isEqualTo(right);
  }

  @Test
  void twentyCasesCatchEachListedMistake() {
    var programs = new HashMap<>(MapPrograms.listed());
    programs.putAll(MapPrograms.unlisted());
    List<TestCase<ArrowMap>> few = TestSuite.toRun(PROBLEM, "1", 20);
    programs.forEach(
        (mistake, program) ->
            assertThat(few)
                .as(mistake)
                .anyMatch(
                    each -> {
                      try {
                        return program.applyAsLong(PROBLEM.text(each.grid()))
                            != PROBLEM.answer(each.grid());
                      } catch (Crash crash) {
                        return true;
                      }
                    }));
  }

  @Test
  void holdsLegalMapsOfTwelveMillionCellsAtMost() {
    assertThat(CASES)
        .hasSize(123)
        .allSatisfy(each -> assertThat(PROBLEM.illegalReason(each.grid())).isEmpty());
    assertThat(CASES.stream().mapToLong(each -> PROBLEM.cells(each.grid())).sum())
        .isLessThan(12_100_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "a", "b"})
  void groupsAddUpAndGiveWhatAProgramEarns(String seed) {
    List<TestCase<ArrowMap>> cases =
        seed.equals("1") ? CASES : TestSuite.toRun(PROBLEM, seed, null);
    assertThat(Points.of(cases, map -> true)).isEqualTo(100);
    assertThat(Points.of(cases, map -> PROBLEM.side(map) <= 50)).as("a slow program").isEqualTo(70);
    assertThat(Points.of(cases, map -> PROBLEM.answer(map) == 1)).isEqualTo(5);
    assertThat(Points.of(cases, map -> PROBLEM.answer(map) == PROBLEM.cells(map) / 2)).isZero();
    assertThat(
            Points.of(
                cases, map -> PROBLEM.answer(map) == WrongCounts.facingPairs(Maps.targets(map))))
        .isLessThanOrEqualTo(10);
  }
}
