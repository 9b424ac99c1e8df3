package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackCommandTest {
  @Test
  void overwritesOnlyWhenForced(@TempDir Path folder) throws IOException {
    Path note = Files.writeString(folder.resolve("README"), "mine");
    Typed rejected = Typed.run("", "pack 2048", folder);
    assertThat(rejected.exitCode()).isEqualTo(2);
    assertThat(rejected.err()).contains("README", "--force");
    assertThat(folder.toFile().list()).containsExactly("README");
    assertThat(note).hasContent("mine");

    assertThat(Typed.run("", "pack 2048 --force", folder).exitCode()).isZero();
    assertThat(note).content().contains("| 01-single-cell | no_move | 1 x 1 |");
    assertThat(folder.resolve("01-single-cell.in")).content().startsWith("1\n");
    assertThat(folder.resolve("01-single-cell.out")).isNotEmptyFile();
    assertThat(folder.toFile().list()).hasSize(401);
  }

  /** A limit on the size of a file fails a write part-way, as a full disk does. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFailedWriteNamesItsCauseAndChangesNothing(@TempDir Path folder) throws Exception {
    Path earlier = Files.writeString(folder.resolve("README"), "mine");
    String script =
        "ulimit -f 200; LC_ALL=C exec \"$0\" -cp \"$1\" gridsolver.cli.Main pack 16724 \"$2\" --force";
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                "sh", "-c", script, java, System.getProperty("java.class.path"), folder.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .contains("Cannot write to " + folder, "File too large")
        .doesNotContain("\tat ");
    assertThat(process.waitFor()).isEqualTo(3);
    assertThat(folder.toFile().list()).containsExactly("README");
    assertThat(earlier).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource({"2048, 12100", "2048 --max-moves 10, 12094"})
  void packagesTheProblemThatTheOptionsMean(String puzzle, String number, @TempDir Path folder) {
    assertThat(Typed.run("", "pack --layout kattis " + puzzle, folder).exitCode()).isZero();

    assertThat(folder.resolve("problem.yaml")).content().contains(number);
    assertThat(folder.resolve("data/secret/01-single-cell.ans")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"--layout zip, Use oj or kattis", "--layout kattis --max-moves 7, at most 7 moves"})
  void rejectsALayoutThatItCannotWrite(String flags, String cause, @TempDir Path folder) {
    Typed rejected = Typed.run("", "pack 2048 " + flags, folder);

    assertThat(rejected.exitCode()).isEqualTo(2);
    assertThat(rejected.err()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
