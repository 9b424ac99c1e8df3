package gridsolver.judge.grade;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.judge.message.JudgeException;
import gridsolver.judge.report.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionTest {
  private static final String C = "int main() { scanf(); }";
  private static final String PYTHON = "print(input())";

  @TempDir Path folder;

  /** The program's file, or why there is none. */
  private String program(Path bundle) throws IOException {
    try {
      return Submission.onlyProgram(bundle).main().location();
    } catch (JudgeException rejection) {
      assertThat(rejection.isMachineError()).isFalse();
      return Messages.ENGLISH.format(rejection.reason());
    }
  }

  private String program(String... namesAndContents) throws IOException {
    return program(Zips.save(folder.resolve("a.zip"), namesAndContents)).replace("a.zip/", "");
  }

  private static String[] numbered(int count, String ending) {
    return IntStream.range(0, count)
        .boxed()
        .flatMap(number -> Stream.of(number + ending, ""))
        .toArray(String[]::new);
  }

  @Test
  void identicalCopiesAreOneProgram() throws IOException {
    assertThat(program("main (1).c", C, "main.c", C, "old/b.c", C, "hw.zip", Zips.of("main.c", C)))
        .isEqualTo("main.c");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test_main.py",
        "main_test.py",
        "test.py",
        "test/a.py",
        "tests/a.py",
        "MainTest.py",
        "venv/a.py",
        "node_modules/a/a.js",
        ".idea/a.py",
        "cmake-build-debug/a.py",
        "target/doc/a.js",
        "stress.py",
        "run_samples.py",
        "screen.png"
      })
  void testsLibrariesAndScreenshotsAreNotTheProgram(String other) throws IOException {
    assertThat(
            program("coding-test/main.py", PYTHON, "coding-test/" + other, "import main; input()"))
        .isEqualTo("coding-test/main.py");
  }

  @Test
  void aModuleIsPartOfTheProgramThatUsesIt() throws IOException {
    assertThat(program("solve.py", "import io_", "io_.py", "def read(): return input()"))
        .isEqualTo("solve.py");
  }

  @Test
  void aCopyOfAUnitIsNotLinkedTwice() throws IOException {
    String include = "#include \"board.h\"\n";
    Path zip =
        Zips.save(
            folder.resolve("a.zip"),
            "main.c",
            include + C,
            "board.h",
            "",
            "board.c",
            include,
            "board (1).c",
            include);
    assertThat(Submission.onlyProgram(zip).sha256().keySet())
        .containsExactly("main.c", "board.h", "board.c");
  }

  @Test
  void theSameMainWithAnotherHeaderIsAnotherProgram() throws IOException {
    String main = "#include \"a.h\"\n" + C;
    assertThat(program("a.c", main, "a.h", "2", "new/a.c", main, "new/a.h", "1"))
        .endsWith("the program: a.c, new/a.c");
  }

  @Test
  void anEnvironmentIsKnownByItsSettings() throws IOException {
    assertThat(program("main.py", PYTHON, "mine/pyvenv.cfg", "", "mine/bin/a.py", "input()"))
        .isEqualTo("main.py");
    assertThat(program("hw/main.py", PYTHON, "hw/pyvenv.cfg", "")).isEqualTo("hw/main.py");
    assertThat(program("src/a.py", PYTHON, "pyvenv.cfg", "", "Scripts/b.py", "input()"))
        .isEqualTo("src/a.py");
  }

  @Test
  void aProgramMayBeNamedLikeATest() throws IOException {
    assertThat(program("test/test.c", C)).isEqualTo("test/test.c");
    assertThat(program("test.py", "import board; input()", "board.py", "")).isEqualTo("test.py");
    assertThat(program("coding_test.py", PYTHON, "test_it.py", "import coding_test"))
        .isEqualTo("coding_test.py");
  }

  @Test
  void whatHasNoMainOrReadsNoInputGivesWay() throws IOException {
    assertThat(program("2048.py", PYTHON, "main.py", "print('Hi, PyCharm')")).isEqualTo("2048.py");
    assertThat(program("a.c", "void read() { scanf(); }", "b.c", C)).isEqualTo("b.c");
    assertThat(program("a.py", PYTHON, "page.js", "getContext(targets)")).isEqualTo("a.py");
    assertThat(program("a.c", "int mian() {}")).isEqualTo("a.c");
  }

  @Test
  void anUnclearOrMissingProgramNamesTheFiles() throws IOException {
    assertThat(program("one.c", C, "two.py", PYTHON)).endsWith("the program: one.c, two.py");
    assertThat(program("a.c", C, "a.cpp", C)).endsWith("the program: a.c, a.cpp");
    assertThat(program("notes.pdf", "", "a.h", "", "tests/a.py", ""))
        .startsWith("There is no source file")
        .contains("a.h, notes.pdf, tests/ (a folder of tests");
    assertThat(program(numbered(11, ".png"))).endsWith("and 3 more");
    assertThat(program("hw.7z", "")).contains("hw.7z (an archive, but not a zip");
    assertThat(program(".hidden.c", C)).contains("empty");
  }

  @Test
  void aModuleIsFoundUnderTheNameThatMacOsGaveIt() throws IOException {
    String source = new String("import 보드".getBytes(UTF_8), ISO_8859_1);
    String module = Normalizer.normalize("보드.py", Normalizer.Form.NFD);
    assertThat(program("a.py", source, module, "N = input()")).isEqualTo("a.py");
  }

  @Test
  void noDamageToAZipIsTakenForAnErrorOfOurs() throws IOException {
    String whole = Zips.of("hw/main.c", C);
    for (int place = 0; place < whole.length(); place++) {
      StringBuilder damaged = new StringBuilder(whole);
      damaged.setCharAt(place, (char) (whole.charAt(place) ^ 0xff));
      assertThat(program("b.zip", damaged.toString()))
          .as("byte %s", place)
          .containsAnyOf("b.zip", "empty");
    }
  }

  @Test
  void zipsNestThreeDeep() throws IOException {
    String two = Zips.of("c.zip", Zips.of("main.c", C));
    assertThat(program("b.zip", two)).isEqualTo("b.zip/c.zip/main.c");
    assertThat(program("z.zip", Zips.of("b.zip", two))).contains("more than 3 deep");
  }

  @Test
  void whatIsPastALimitIsRejectedByName() throws IOException {
    String megabyte = " ".repeat(1 << 20);
    assertThat(program("main.c", megabyte, "data.txt", megabyte + " ", "data.json", megabyte + " "))
        .isEqualTo("main.c");
    assertThat(program("main.c", megabyte + " ")).contains("main.c: it is over 1 MiB");
    assertThat(program(numbered(100_001, ".txt"))).contains("more than 100000 files");
    assertThat(program("a/".repeat(300) + "main.c", C)).contains("more than 500 characters");
    assertThat(program("main.c", C, "b.zip", "PK")).startsWith("b.zip cannot be unpacked");
  }

  @Test
  void aZipBombIsReadNoFurtherThanTheLimit() throws IOException {
    String large = " ".repeat(2 << 20);
    String bomb =
        Zips.of(
            IntStream.range(0, 10)
                .boxed()
                .flatMap(number -> Stream.of(number + ".h", large))
                .toArray(String[]::new));
    String[] bombs = numbered(21, ".zip");
    Arrays.setAll(bombs, index -> index % 2 == 0 ? bombs[index] : bomb);
    assertThat(program(bombs)).contains("more than 200 MB");
  }

  @Test
  void noNameLeadsOutOfTheFolder() throws IOException {
    assertThat(program("../../main.c", C)).endsWith("leads out of its folder: ../../main.c");
    assertThat(program("hw\\..\\..\\main.c", C)).contains("leads out of its folder");
    for (String name :
        List.of("etc/main.c", "C:/main.c", "a\0b.c", "가".repeat(100) + ".c", "aux.c")) {
      assertThat(program("/" + name, C)).isEqualTo(name);
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A link takes a privilege there.")
  void aStudentsLinksAreNotFollowed() throws IOException {
    Path own = Files.createDirectory(folder.resolve("kim"));
    Files.createSymbolicLink(own.resolve("main.c"), Files.writeString(folder.resolve("lee.c"), C));
    Files.createSymbolicLink(own.resolve("up"), folder);
    assertThat(program(own)).contains("main.c (a link", "up (a link");
    assertThat(program(Files.createSymbolicLink(folder.resolve("mine"), folder.resolve("kim/up"))))
        .isEqualTo("mine/lee.c");
  }
}
