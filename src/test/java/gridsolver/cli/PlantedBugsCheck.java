package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Judges real programs with learners' typical bugs. It needs their compilers, so .ci/languages runs
 * it.
 */
class PlantedBugsCheck {
  @TempDir Path folder;

  static Stream<List<String>> bugs() throws IOException {
    return Stream.of(Solutions.text("bugs.txt", List.of()).split("\n\n", -1))
        .skip(1)
        .map(paragraph -> paragraph.lines().toList());
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void catchesABugAndPointsAtIt(List<String> bug) throws IOException {
    String[] head = bug.get(0).split(" ", -1);
    String[] edits = bug.subList(2, bug.size()).toArray(String[]::new);
    Path file = Solutions.save(folder.resolve(head[0]), head[0], edits);
    String problem = "check " + Solutions.problem(head[0]);
    String report = Typed.run("", problem + " --cases 40 --save", folder, file).out();

    assertThat(report).containsPattern("\\A(" + head[1] + ")").containsPattern(bug.get(1));
    if (!bug.get(1).contains("Likely mistake")) {
      assertThat(report).doesNotContain("Likely mistake");
    }
  }
}
