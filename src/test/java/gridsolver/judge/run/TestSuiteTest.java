package gridsolver.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.game2048.Game2048Problem;
import gridsolver.judge.zones.SafeZonesProblem;
import gridsolver.zones.ArrowMap;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestSuiteTest {
  private static final Game2048Problem BOARDS = new Game2048Problem(5);
  private static final SafeZonesProblem MAPS = new SafeZonesProblem();

  @Test
  void runsThePacksCasesWithTheLeastFirstAndTheLargeOnesLast() {
    var cases = TestSuite.toRun(BOARDS, "1", null);
    assertThat(cases)
        .hasSize(200)
        .containsExactlyInAnyOrderElementsOf(TestSuite.ofPack(BOARDS, "1"));
    assertThat(BOARDS.text(cases.get(0).grid())).isEqualTo("1\n2\n");
    assertThat(cases).map(each -> each.group().name().equals("LARGE")).isSorted();
  }

  @Test
  void twentyCasesReachTheLeastAndTheLargest() {
    assertThat(TestSuite.toRun(BOARDS, "1", 20))
        .map(each -> BOARDS.answer(each.grid()))
        .contains(2L, 32_768L);
    assertThat(TestSuite.toRun(MAPS, "1", 20))
        .filteredOn(each -> MAPS.cells(each.grid()) == 1_000_000)
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 19, 20})
  void aFewCasesEndWithTheLargestSize(int size) {
    assertThat(BOARDS.side(TestSuite.toRun(BOARDS, "1", size).get(size - 1).grid())).isEqualTo(20);
    assertThat(MAPS.cells(TestSuite.toRun(MAPS, "1", size).get(size - 1).grid()))
        .isEqualTo(1_000_000);
  }

  @Test
  void givesAnySizeWithoutMakingACase() {
    for (int size : List.of(1, 2, 19, 21, 119, 121, 100_000)) {
      assertThat(TestSuite.toRun(MAPS, "1", size).size()).isEqualTo(size);
    }
  }

  @Test
  void goesOnWithOtherSeedsCasesPastTheCatalogue() {
    var usual = List.copyOf(TestSuite.toRun(BOARDS, "1", null));
    assertThat(TestSuite.toRun(BOARDS, "1", 380))
        .containsAll(usual)
        .filteredOn(each -> !usual.contains(each))
        .hasSizeGreaterThan(50);
  }

  @Test
  void makesACaseOnceForAllThreads() {
    List<TestCase<ArrowMap>> cases = TestSuite.toRun(MAPS, "1", null);
    assertThat(IntStream.range(0, 16).parallel().mapToObj(thread -> cases.get(50)).toList())
        .allSatisfy(each -> assertThat(each).isSameAs(cases.get(50)));
  }
}
