package gridsolver.judge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFilesTest {
  private final Map<String, String> files =
      new TreeMap<>(Map.of("a", "new", "b", "new", "c/d", "new"));

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacesALinkAndNotWhatItPointsAt(@TempDir Path folder) throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "mine");
    Files.createSymbolicLink(folder.resolve("a"), other);

    AtomicFiles.write(folder, files);

    assertThat(other).hasContent("mine");
    assertThat(folder.resolve("a")).hasContent("new");
    assertThat(folder.resolve("c/d")).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b", "c", "other");
  }

  /** A folder stands where the file b goes, or a file where the folder c goes. */
  @ParameterizedTest
  @ValueSource(strings = {"b/mine", "c"})
  void replacesNothingIfOneFileCannotTakeItsPlace(String obstacle, @TempDir Path folder)
      throws IOException {
    Path earlier = Files.writeString(folder.resolve("a"), "old");
    Files.createDirectories(folder.resolve(obstacle).getParent());
    Files.writeString(folder.resolve(obstacle), "mine");

    assertThatIOException()
        .isThrownBy(() -> AtomicFiles.write(folder, files))
        .withMessageContaining(folder.resolve(obstacle.substring(0, 1)) + " is a ");

    assertThat(earlier).hasContent("old");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", obstacle.substring(0, 1));
  }
}
