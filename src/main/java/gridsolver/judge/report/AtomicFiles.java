package gridsolver.judge.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOFunction;

/** Writes files so that a full disk neither leaves a partial file nor destroys an earlier one. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /**
   * Replaces files of the same names, and touches no others. Every file is written to a temporary
   * folder before the first is moved into place.
   *
   * @param files the contents by relative path
   */
  public static void write(Path folder, Map<String, String> files) throws IOException {
    withStagingFolder(
        folder,
        staging -> {
          Map<Path, Path> moves = new LinkedHashMap<>();
          for (Map.Entry<String, String> file : files.entrySet()) {
            Path staged = staging.resolve(moves.size() + ".part");
            moves.put(Files.writeString(staged, file.getValue()), folder.resolve(file.getKey()));
          }
          for (Path target : moves.values()) {
            createParents(target.toAbsolutePath());
          }
          for (Map.Entry<Path, Path> move : moves.entrySet()) {
            // This replaces a link, where writing through it would change a file outside the
            // folder.
            Files.move(move.getKey(), move.getValue(), ATOMIC_MOVE);
          }
          return moves;
        });
  }

  /** Runs the work with a temporary folder inside {@code folder}, which is deleted afterwards. */
  @SuppressWarnings("try") // The resource is there for its close.
  public static <T> T withStagingFolder(Path folder, IOFunction<Path, T> work) throws IOException {
    Path staging = Files.createTempDirectory(Files.createDirectories(folder), ".unfinished");
    try (Closeable cleanUp = () -> PathUtils.deleteDirectory(staging)) {
      return work.apply(staging);
    }
  }

  private static void createParents(Path file) throws IOException {
    if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      throw new IOException(file + " is a folder, where a file must go");
    }
    try {
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
    } catch (FileAlreadyExistsException clash) {
      throw new IOException(clash.getFile() + " is a file, where a folder must go", clash);
    }
  }

  /**
   * Renames a set of files with the first free suffix of -1, -2 and so on. Returns their new paths.
   *
   * @param paths gives the set's paths for a suffix; the empty suffix gives the current ones
   */
  public static List<Path> backUp(Function<String, List<Path>> paths) throws IOException {
    int number = 1;
    while (paths.apply("-" + number).stream()
        .anyMatch(path -> Files.exists(path, NOFOLLOW_LINKS))) {
      number++;
    }
    return moveAll(paths.apply(""), paths.apply("-" + number));
  }

  /** Moves all that exist, or none: Windows cannot move a file that another program has open. */
  public static List<Path> moveAll(List<Path> from, List<Path> to) throws IOException {
    List<Path> moved = new ArrayList<>();
    try {
      for (int index = 0; index < from.size(); index++) {
        if (Files.exists(from.get(index), NOFOLLOW_LINKS)) {
          moved.add(Files.move(from.get(index), to.get(index)));
        }
      }
    } catch (IOException error) {
      for (Path path : moved) {
        Files.move(path, from.get(to.indexOf(path)));
      }
      throw error;
    }
    return moved;
  }
}
