package gridsolver.judge.export;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.game2048.Game2048Problem;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no compiler. .ci/packs builds and runs the programs, with verifyproblem. */
class KattisLayoutTest {
  @Test
  void keepsSecretTheCasesOfTheDefaultLayout() throws IOException {
    Game2048Problem problem = new Game2048Problem(5);
    Map<String, String> files = new KattisLayout("2048", 12100, 512).pack(problem, "a");
    Map<String, String> plain = OjLayout.pack(problem, "a");

    assertThat(plain.keySet())
        .filteredOn(name -> !name.equals(OjLayout.NOTE))
        .hasSize(400)
        .allSatisfy(
            name ->
                assertThat(files)
                    .containsEntry("data/secret/" + name.replace(".out", ".ans"), plain.get(name)));
    assertThat(files.get("problem.yaml")).contains("(12100)\"\n", "memory: 512\n");
    assertThat(files.get("data/sample/2.ans")).isEqualTo(Statement.samples(12100).get(1).output());
    assertThat(files.get("problem_statement/problem.txt"))
        .contains("## Output", "## Samples")
        .doesNotContain("512 MB");
    assertThat(files.get("attachments/statement.ko.md")).contains("## 예제").doesNotContain("512 MB");
  }

  @ParameterizedTest
  @CsvSource({
    "2048, 12100, MOVES = 5;, 8",
    "2048, 12094, MOVES = 10;, 8",
    "safe-zones, 16724, zones, 5"
  })
  void fitsEverySolutionToItsProblem(String puzzle, int number, String line, int programs)
      throws IOException {
    Map<String, String> files = new KattisLayout(puzzle, number, 512).programs();

    assertThat(files).hasSize(programs);
    assertThat(files.keySet())
        .filteredOn(name -> name.startsWith("submissions/"))
        .allMatch(name -> files.getOrDefault(name, "").contains(line));
  }

  @Test
  void turnsMarkdownIntoLatex() {
    String markdown =
        """
        # Title

        ## Rules

        - Read `N`.
        - Keep 5%.

        ### Sample 1

        ```input
        1
        ```

        ```text
        - a_b
        ```
        """;

    assertThat(Statement.latex(markdown))
        .isEqualTo(
            """
            \\problemname{Title}

            \\section*{Rules}

            \\begin{itemize}
            \\item Read \\texttt{N}.
            \\item Keep 5\\%.
            \\end{itemize}

            \\subsection*{Sample 1}

            \\begin{verbatim}
            - a_b
            \\end{verbatim}
            """);
  }

  @ParameterizedTest
  @ValueSource(ints = {12100, 12094, 16724})
  void statementsUseNoMarkdownThatItDoesNotKnow(int number) {
    String prose =
        Statement.latex(Statement.markdown(number, "en"))
            .replaceAll("(?s)\\\\begin\\{verbatim}.*?\\\\end\\{verbatim}", "")
            .replace("section*", "");

    assertThat(prose).contains("{Input}").doesNotContainPattern("[#*`^~<>|\\[]");
  }
}
