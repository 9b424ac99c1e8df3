package gridsolver.judge.zones;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.generate.MapCases;
import gridsolver.judge.JudgedProblem;
import gridsolver.judge.Programs;
import gridsolver.judge.language.Program;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import gridsolver.judge.run.Verdict;
import gridsolver.judge.zones.mutants.MapPrograms;
import gridsolver.zones.ArrowMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MapCheckTest {
  private static final JudgedProblem<ArrowMap> PROBLEM = Programs.maps();
  private static final List<TestCase<ArrowMap>> SUITE = Programs.suite(PROBLEM, null);
  private static final Map<String, String> HINTS =
      Map.of(
          "walk numbers in a byte", "zones up",
          "arrays too small", "only from 1000 rows up");

  static Set<String> listed() {
    return MapPrograms.listed().keySet();
  }

  static Set<String> unlisted() {
    return MapPrograms.unlisted().keySet();
  }

  @Test
  void acceptsARightProgramOnLegalCases() {
    assertThat(SUITE).allSatisfy(each -> assertThat(PROBLEM.illegalReason(each.grid())).isEmpty());
    assertThat(Programs.check(PROBLEM, SUITE, Programs.of(MapPrograms::right)).verdict())
        .isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @MethodSource("listed")
  void catchesShrinksAndNamesEachListedMistake(String mistake) {
    Report finding = Programs.check(PROBLEM, SUITE, Programs.of(MapPrograms.listed().get(mistake)));
    ArrowMap smallest = Programs.map(finding);

    assertThat(Programs.name(finding)).isEqualTo(mistake);
    assertThat(PROBLEM.illegalReason(smallest)).isEmpty();
    assertThat(Programs.keys(finding)).doesNotContain("report.shrinking-unfinished");
    if (mistake.equals("deep recursion")) {
      assertThat(smallest.rows() * smallest.columns()).isBetween(MapPrograms.STACK_DEPTH, 1200);
    } else {
      assertThat(Math.max(smallest.rows(), smallest.columns())).isLessThanOrEqualTo(6);
    }
  }

  @ParameterizedTest
  @MethodSource("unlisted")
  void catchesOtherMistakesAndGivesNoName(String mistake) {
    Report finding =
        Programs.check(PROBLEM, SUITE, Programs.of(MapPrograms.unlisted().get(mistake)));
    assertThat(Programs.name(finding)).isEmpty();
    assertThat(String.join(" ", Programs.hints(finding))).contains(HINTS.getOrDefault(mistake, ""));
  }

  @Test
  void twentyCasesHaveEveryKindAndTheLargestSizeOnce() {
    List<TestCase<ArrowMap>> few = Programs.suite(PROBLEM, 20);
    assertThat(few).filteredOn(each -> PROBLEM.cells(each.grid()) == 1_000_000).hasSize(1);
    for (var programs : List.of(MapPrograms.listed(), MapPrograms.unlisted())) {
      programs.forEach(
          (mistake, solver) ->
              assertThat(few)
                  .as(mistake)
                  .anyMatch(each -> fails(Programs.of(solver), each.grid())));
    }
    for (int size = 1; size < 25; size++) {
      assertThat(TestSuite.toRun(PROBLEM, "1", size)).hasSize(size);
    }
  }

  private static boolean fails(Program program, ArrowMap map) {
    return !program
        .run(PROBLEM.text(map), Programs.LIMITS)
        .output()
        .equals(PROBLEM.answer(map) + "\n");
  }

  @Test
  void offersAFreshCaseWhenNoStepShrinksALargeOne() {
    ArrowMap large = MapCases.generate("random", "1", 30);
    ArrowMap small = PROBLEM.freshGrids(large).get(2).get();
    Set<String> failing = Set.of(PROBLEM.text(large), PROBLEM.text(small));
    Program program = Programs.of(input -> failing.contains(input) ? 0 : MapPrograms.right(input));
    assertThat(Programs.map(Programs.check(PROBLEM, Programs.given(large), program)))
        .isEqualTo(small);
  }

  @Test
  void shrinksABugThatNeedsSomeHundredCellsInFewRuns() {
    AtomicLong cellsRead = new AtomicLong();
    ToLongFunction<String> wrong = MapPrograms.unlisted().get("walk numbers in a byte");
    Program program =
        Programs.of(
            input -> {
              cellsRead.addAndGet(input.length());
              return wrong.applyAsLong(input);
            });
    Report report =
        Programs.check(PROBLEM, Programs.given(MapCases.generate("random", "1", 500)), program);

    assertThat(PROBLEM.cells(Programs.map(report))).isLessThan(2000);
    assertThat(cellsRead).hasValueLessThan(3_000_000);
  }

  @Test
  void saysWhenLineBreaksAreReadAsArrows() {
    Program program =
        Programs.of(input -> input.lines().count() > 2 ? 0 : MapPrograms.right(inRows(input)));

    assertThat(Programs.hints(Programs.check(PROBLEM, SUITE, program)))
        .singleElement()
        .asString()
        .contains("line breaks");
  }

  /** Such a program crashes where a swapped arrow leaves the map. */
  @ParameterizedTest
  @CsvSource({"DULR, U/D", "UDRL, L/R", "DURL, 'U/D, L/R'"})
  void namesOppositeArrowsThatAreSwapped(String takenFor, String pairs) {
    Program program =
        Programs.of(
            input ->
                MapPrograms.right(
                    Pattern.compile("[UDLR]")
                        .matcher(input)
                        .replaceAll(arrow -> "" + takenFor.charAt("UDLR".indexOf(arrow.group())))));

    assertThat(Programs.name(Programs.check(PROBLEM, SUITE, program)))
        .isEqualTo("opposite arrows swapped (" + pairs + ")");
  }

  private static String inRows(String input) {
    String[] words = input.strip().split("\\s+|(?<=\\d)(?=[UDLR])", -1);
    return words[0] + " " + words[1] + "\n" + words[2].replaceAll(".{" + words[1] + "}", "$0\n");
  }

  @Test
  void keepsATimeoutThatHoldsUnderTheFullLimit() {
    // A second a row: many smaller maps outlast a brief run, but only 11 rows outlast the limit.
    Program slow =
        (input, limits) ->
            input.lines().count() - 1 > limits.wall().toSeconds()
                ? Programs.stopped(limits)
                : Programs.printing(Programs.zones(input));
    Report finding =
        Programs.check(PROBLEM, Programs.given(MapCases.generate("random", "1", 30)), slow);
    assertThat(finding.verdict()).isEqualTo(Verdict.TLE);
    assertThat(Programs.map(finding).rows()).isEqualTo(11);
    assertThat(Programs.name(finding)).isEmpty();
  }

  @Test
  void namesSlownessOnLongPathsOnlyWhereShortOnesAreQuick() {
    for (boolean byPath : List.of(true, false)) {
      Program slow =
          (input, limits) ->
              input.length() > 2000 && (!byPath || MapPrograms.right(input) == 1)
                  ? Programs.stopped(limits)
                  : Programs.printing(Programs.zones(input));
      Report finding =
          Programs.check(PROBLEM, Programs.given(MapCases.generate("row-snake", "1", 50)), slow);
      assertThat(Programs.name(finding).contains("slow on long paths")).isEqualTo(byPath);
    }
  }

  @Test
  void saysWhenEveryWrongAnswerIsOffByOne() {
    Program program = Programs.of(input -> MapPrograms.right(input) + 1);
    assertThat(Programs.hints(Programs.check(PROBLEM, SUITE, program)).get(0))
        .endsWith("one more than the answer.");
  }

  @Test
  void saysWhenAProgramIgnoresItsInput() {
    assertThat(Programs.hints(Programs.check(PROBLEM, SUITE, Programs.of(input -> 0))))
        .singleElement()
        .asString()
        .contains("standard input");
  }
}
