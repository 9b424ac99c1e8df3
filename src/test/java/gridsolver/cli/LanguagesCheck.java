package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
  void rejectsACommandThatNeverReachesItsProgram(String command) {
    Typed check = Typed.run(MAP, "check 16724 - -- " + command);
    assertThat(check.err()).contains("never reached your program");
    assertThat(check.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"walks.c", "walks.java", "walks.py"})
  void takesASourceSavedAsUtf16(String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), Solutions.text(name, List.of()), UTF_16);
    assertThat(Typed.run(MAP, "check 16724", file, "-").out()).startsWith("AC");
  }

  @Test
  void doctorListsEveryLanguageWithItsVersion() {
    Typed doctor = Typed.run("", "doctor");
    for (String language : List.of("C", "C\\+\\+", "Java", "Python", "JavaScript", "Rust")) {
      assertThat(doctor.out())
          .containsPattern("(?m)^" + language + " +[^:]*[0-9]\\.[0-9].* \\(.*\\)$");
    }
    assertThat(doctor.out()).contains("PyPy");
    assertThat(doctor.exitCode()).isZero();
  }
}
