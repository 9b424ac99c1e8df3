package gridsolver.judge.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Looks for programs as a shell does. */
final class Executables {
  private Executables() {}

  /** The executable files for a name on the PATH, or for a path, with any of these endings. */
  static List<Path> named(String program, List<String> endings) {
    boolean isPath = new File(program).getParent() != null;
    String folders = isPath ? "" : Objects.requireNonNullElse(System.getenv("PATH"), "");
    List<Path> found = new ArrayList<>();
    for (String folder : folders.split(File.pathSeparator, -1)) {
      for (String ending : endings) {
        try {
          Path file = Path.of(folder.replace("\"", ""), program + ending);
          // The Microsoft Store's programs are links that Java cannot follow.
          boolean runs =
              Platform.isWindows()
                  ? Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                  : Files.isExecutable(file);
          if (runs && !Files.isDirectory(file)) {
            found.add(file.toAbsolutePath());
          }
        } catch (InvalidPathException unnameable) {
          // One bad folder on the PATH must not hide the others.
        }
      }
    }
    return found;
  }
}
