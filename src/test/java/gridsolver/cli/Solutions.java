package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The sample programs: tiles.* solve 12100, and walks.* solve 16724. */
final class Solutions {
  private Solutions() {}

  static int problem(String name) {
    return name.startsWith("tiles") ? 12100 : 16724;
  }

  /** The program's text, after edits of the form {@code OLD => NEW}. */
  static String text(String name, List<String> edits) throws IOException {
    String text = IOUtils.resourceToString("/programs/" + name, UTF_8);
    for (String edit : edits) {
      String[] sides = edit.split(" => ", 2);
      assertThat(text).contains(sides[0]);
      text = text.replace(sides[0], sides[1]);
    }
    return text;
  }

  static Path save(Path file, String name, String... edits) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text(name, List.of(edits)));
  }
}
