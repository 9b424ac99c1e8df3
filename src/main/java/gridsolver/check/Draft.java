package gridsolver.check;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A file that gets its name only once it is whole, so that a full disk leaves none cut short. */
public final class Draft implements AutoCloseable {
  private final Path file;

  public Draft(Path folder, String text) throws IOException {
    file = folder.resolve("." + UUID.randomUUID() + ".part");
    try {
      Files.writeString(file, text, CREATE_NEW);
    } catch (IOException failure) {
      close();
      throw failure;
    }
  }

  public void publish(Path name) throws IOException {
    Files.move(file, name, ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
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
