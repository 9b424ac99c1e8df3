package gridsolver.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks and names the folders that check and pack write to. */
final class Folders {
  private static final int LONGEST_NAME = 4096;

  private Folders() {}

  /** Refuses a hopeless folder before any work is done, and creates nothing. */
  static void requireWritable(Path folder) {
    Path existing = folder.toAbsolutePath();
    while (existing.getParent() != null && !Files.exists(existing, NOFOLLOW_LINKS)) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      throw Problem.invalid(
          "Cannot write to %s: %s is %s. Choose another folder."
              .formatted(
                  name(folder),
                  name(existing),
                  Files.isDirectory(existing) ? "read-only" : "not a folder"));
    }
  }

  static Problem unwritable(Path folder, IOException failure) {
    return Problem.invalid(
        "Cannot write to " + name(folder) + ": " + Console.reason(failure) + ".");
  }

  static String name(Object path) {
    return Excerpt.printable(path.toString(), LONGEST_NAME);
  }
}
