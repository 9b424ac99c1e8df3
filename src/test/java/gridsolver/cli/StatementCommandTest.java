package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.export.Statement;
import gridsolver.judge.export.Statement.Sample;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatementCommandTest {
  static Stream<Puzzles.BaekjoonProblem> contests() {
    return Puzzles.ALL.stream().flatMap(row -> row.problems().stream());
  }

  @ParameterizedTest
  @MethodSource("contests")
  void bothLanguagesGiveTheLimitAndTwoSamplesThatTheSolverConfirms(
      Puzzles.BaekjoonProblem contest) {
    int number = contest.number();
    List<Sample> samples = Statement.samples(number);
    assertThat(samples).hasSize(2);
    for (Sample sample : samples) {
      assertThat(Typed.run(sample.input(), "solve " + number).out()).isEqualTo(sample.output());
      assertIsLegal(PuzzleSelection.of(Integer.toString(number)), sample.input());
      for (String language : List.of("en", "ko")) {
        assertThat(Typed.run("", "statement " + number + " --lang " + language).out())
            .contains("(" + number + ")", contest.memoryMb() + " MB")
            .contains("```input\n" + sample.input() + "```\n\n```output\n" + sample.output());
      }
    }
  }

  private static <G> void assertIsLegal(PuzzleSelection<G> choice, String input) {
    G grid = choice.puzzle().readGrid(input);
    assertThat(choice.problem().illegalReason(grid)).isEmpty();
    assertThat(choice.problem().text(grid)).isEqualTo(input);
  }

  @Test
  void aPuzzlesNameMeansItsFirstProblemInEnglish() {
    assertThat(Typed.run("", "statement 2048").out()).contains("(12100)", "## Input");
  }

  @Test
  void refusesAnotherLanguage() {
    Typed refused = Typed.run("", "statement 2048 --lang ../x");
    assertThat(refused.err()).contains("Use en or ko");
    assertThat(refused.exitCode()).isEqualTo(2);
  }
}
