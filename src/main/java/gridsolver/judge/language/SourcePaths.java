package gridsolver.judge.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Paths as text, with / between the names, and "" for the root. A {@link java.nio.file.Path} cannot
 * hold every name in a zip, nor a Korean name under LC_ALL=C.
 */
public final class SourcePaths {
  private SourcePaths() {}

  public static List<String> names(String path) {
    return path.isEmpty() ? List.of() : List.of(path.split("/", -1));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public static String folder(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String join(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  /** Empty if the other path is absolute, or leads above the root. */
  static Optional<String> resolve(String folder, String relative) {
    if (relative.matches("(?s)/.*|.:.*")) {
      return Optional.empty();
    }
    List<String> names = new ArrayList<>(names(folder));
    for (String name : relative.split("[/\\\\]", -1)) {
      if (name.equals("..")) {
        if (names.isEmpty()) {
          return Optional.empty();
        }
        names.remove(names.size() - 1);
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return Optional.of(String.join("/", names));
  }

  /** How many leading names the two paths share. */
  public static int sharedDepth(String one, String other) {
    int mismatch = Arrays.mismatch(names(one).toArray(), names(other).toArray());
    return mismatch < 0 ? names(one).size() : mismatch;
  }

  /** The path from a folder to a file. */
  public static String relative(String folder, String path) {
    int shared = sharedDepth(folder, path);
    List<String> names = names(path);
    List<String> way = new ArrayList<>(Collections.nCopies(names(folder).size() - shared, ".."));
    way.addAll(names.subList(shared, names.size()));
    return String.join("/", way);
  }
}
