package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.api.Options;
import gridsolver.judge.export.Statement;
import gridsolver.judge.export.Statement.Sample;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StatementCommandTest {
  static Stream<Puzzles.BaekjoonProblem> problems() {
    return Puzzles.ALL.stream().flatMap(row -> row.problems().stream());
  }

  @ParameterizedTest
  @MethodSource("problems")
  void bothLanguagesGiveTheLimitAndTwoSamplesThatTheSolverConfirms(
      Puzzles.BaekjoonProblem problem) {
    int number = problem.number();
    List<Sample> samples = Statement.samples(number);
    assertThat(samples).hasSize(2);
    for (Sample sample : samples) {
      assertThat(Typed.run(sample.input(), "solve " + number).out()).isEqualTo(sample.output());
      assertIsLegal(Puzzles.find(Integer.toString(number)), problem.options(), sample.input());
      for (String language : List.of("en", "ko")) {
        assertThat(Typed.run("", "statement " + number + " --lang " + language).out())
            .contains("(" + number + ")", problem.memoryMb() + " MB")
            .contains("```input\n" + sample.input() + "```\n\n```output\n" + sample.output());
      }
    }
  }

  private static <G> void assertIsLegal(Puzzles.Entry<G> entry, Options rules, String input) {
    G grid = entry.puzzle().readGrid(input);
    assertThat(entry.judgedProblem().apply(rules).illegalReason(grid)).isEmpty();
    assertThat(entry.judgedProblem().apply(rules).text(grid)).isEqualTo(input);
  }

  @Test
  void aPuzzlesNameMeansItsFirstProblemInEnglish() {
    assertThat(Typed.run("", "statement 2048").out()).contains("(12100)", "## Input");
  }

  @Test
  void rejectsAnotherLanguage() {
    Typed rejected = Typed.run("", "statement 2048 --lang ../x");
    assertThat(rejected.err()).contains("Use en or ko");
    assertThat(rejected.exitCode()).isEqualTo(2);
  }
}
