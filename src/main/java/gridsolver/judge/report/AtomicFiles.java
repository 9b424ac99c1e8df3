package gridsolver.judge.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/** Writes files so that a full disk leaves none cut short, and costs no earlier one. */
public final class AtomicFiles {
  private AtomicFiles() {}

  /**
   * Replaces files of the same names, and touches no others. Every file is written aside before the
   * first takes its name.
   *
   * @param files the contents by relative path
   */
  @SuppressWarnings("try") // The resource is there for its close.
  public static void write(Path folder, Map<String, String> files) throws IOException {
    Path drafts = Files.createTempDirectory(Files.createDirectories(folder), ".unfinished");
    try (Closeable cleanUp = () -> PathUtils.deleteDirectory(drafts)) {
      Map<Path, Path> places = new LinkedHashMap<>();
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path draft = drafts.resolve(places.size() + ".part");
        places.put(Files.writeString(draft, file.getValue()), folder.resolve(file.getKey()));
      }
      for (Path place : places.values()) {
        makeRoom(place.toAbsolutePath());
      }
      for (Map.Entry<Path, Path> move : places.entrySet()) {
        // This replaces a link, where writing through it would change a file outside the folder.
        Files.move(move.getKey(), move.getValue(), ATOMIC_MOVE);
      }
    }
  }

  private static void makeRoom(Path place) throws IOException {
    if (Files.isDirectory(place, NOFOLLOW_LINKS)) {
      throw new IOException(place + " is a folder, where a file must go");
    }
    try {
      Files.createDirectories(Objects.requireNonNull(place.getParent()));
    } catch (FileAlreadyExistsException file) {
      throw new IOException(file.getFile() + " is a file, where a folder must go", file);
    }
  }

  /** Frees a name by numbering the files that have it. Returns where the first went, if any did. */
  public static @Nullable Path moveAside(Path folder, String name, List<String> endings)
      throws IOException {
    if (!isTaken(folder, name, endings)) {
      return null;
    }
    int number = 1;
    while (isTaken(folder, name + "-" + number, endings)) {
      number++;
    }
    for (String ending : endings) {
      if (isTaken(folder, name, List.of(ending))) {
        Files.move(folder.resolve(name + ending), folder.resolve(name + "-" + number + ending));
      }
    }
    return folder.resolve(name + "-" + number + endings.get(0));
  }

  private static boolean isTaken(Path folder, String name, List<String> endings) {
    return endings.stream()
        .anyMatch(ending -> Files.exists(folder.resolve(name + ending), NOFOLLOW_LINKS));
  }
}
