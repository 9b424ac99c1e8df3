package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Judges real programs in every language. It needs their compilers, so .ci/languages runs it. */
class LanguagesCheck {
  private static final String MAP = "1 2\nRL\n";

  @TempDir Path folder;

  /** Each of the walks recurses a million deep. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "tiles.cpp",
        "tiles.py",
        "tiles.java",
        "walks.c",
        "walks.py",
        "walks.java",
        "walks.js",
        "walks.rs"
      })
  void acceptsARightProgramWithAByteOrderMark(String name) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("my try (2) " + name), "\uFEFF" + Solutions.text(name, List.of()));
    Typed check = Typed.run("", "check " + Solutions.problem(name) + " --cases 20", file);
    assertThat(check.out() + check.err()).startsWith("AC").contains("CPU time", "MB at the peak");
  }

  @ParameterizedTest
  @CsvSource({
    "walks.c, AC",
    "walks.java, AC",
    "walks.js, AC",
    "walks.py, Save it as UTF-8",
    "walks.rs, Save it as UTF-8"
  })
  void takesCommentsInCp949WhereTheLanguageDoes(String name, String says) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(name),
            Solutions.text(name, List.of()),
            Charset.forName("x-windows-949"));
    assertThat(Typed.run(MAP, "check 16724", file, "-").out()).contains(says);
  }

  @ParameterizedTest
  @CsvSource({"node, walks.js", "java, walks.java"})
  void givesACommandALargeStack(String interpreter, String name) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(name), Solutions.text(name, List.of()).replace("package boj.gold;", ""));
    String snake = Typed.run("", "generate 16724 --family row-snake --size 1000 --seed 1").out();
    assertThat(Typed.run(snake, "check 16724 - --", interpreter, file).out()).startsWith("AC");
  }

  @ParameterizedTest
  @ValueSource(strings = {"python3 typo.py", "node typo.js", "java Typo", "bash typo.sh"})
  void refusesACommandThatNeverReachesItsProgram(String command) {
    Typed check = Typed.run(MAP, "check 16724 - -- " + command);
    assertThat(check.err()).contains("never reached your program");
    assertThat(check.exitCode()).isEqualTo(2);
  }

  static Stream<List<String>> slips() throws IOException {
    return Stream.of(Solutions.text("slips.txt", List.of()).split("\n\n", -1))
        .skip(1)
        .map(paragraph -> paragraph.lines().toList());
  }

  @ParameterizedTest
  @MethodSource("slips")
  void catchesASlipAndPointsAtIt(List<String> slip) throws IOException {
    String[] head = slip.get(0).split(" ", -1);
    String[] edits = slip.subList(2, slip.size()).toArray(String[]::new);
    Path file = Solutions.save(folder.resolve(head[0]), head[0], edits);
    String problem = "check " + Solutions.problem(head[0]);
    String report = Typed.run("", problem + " --cases 40 --save", folder, file).out();
    assertThat(report).containsPattern("\\A(" + head[1] + ")").containsPattern(slip.get(1));
    if (!slip.get(1).contains("Likely mistake")) {
      assertThat(report).doesNotContain("Likely mistake");
    }
  }
}
