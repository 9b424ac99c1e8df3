package gridsolver.course;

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

/**
 * A teacher's suite as files, in one of the layouts.
 *
 * @param files the contents by relative path, in the order of the cases
 */
public record Pack(Map<String, String> files, int cases) {
  /** The pack's names that are already taken in the folder. */
  public List<String> clashes(Path folder) {
    return files.keySet().stream()
        .filter(name -> Files.exists(folder.resolve(name), NOFOLLOW_LINKS))
        .toList();
  }

  /**
   * Replaces files of the same names, and touches no others. Every file is written aside before the
   * first takes its name, so a full disk leaves no part of a pack and costs no earlier file.
   */
  @SuppressWarnings("try") // The resource is there for its close.
  public void write(Path folder) throws IOException {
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
      throw new IOException(place + " is a folder, where the pack has a file");
    }
    try {
      Files.createDirectories(Objects.requireNonNull(place.getParent()));
    } catch (FileAlreadyExistsException file) {
      throw new IOException(file.getFile() + " is a file, where the pack has a folder", file);
    }
  }
}
