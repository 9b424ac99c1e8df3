package gridsolver.judge.grade;

import gridsolver.judge.language.Source;
import gridsolver.judge.language.SourcePaths;
import org.jspecify.annotations.Nullable;

/**
 * Something that was found under a path that the user gave. A zip counts as a folder.
 *
 * @param root the absolute path that {@code path} starts from
 * @param path ends in / for a folder
 * @param code null unless it is code, or may hold code and could not be read
 * @param note the key of the message on why it was not opened, if it may hold code
 */
record InputFile(String root, String path, @Nullable Source code, @Nullable String note) {
  String location() {
    return SourcePaths.join(root, path);
  }

  boolean mayBeCode() {
    return note != null || (code != null && !path.endsWith(".json"));
  }

  int closeness(InputFile other) {
    return SourcePaths.sharedDepth(location(), other.location());
  }

  /** The file, folder or zip at the top. A ".." stays with the name after it. */
  static String entry(String path) {
    return path.split("(?<!^\\.\\.|/\\.\\.)/", 2)[0];
  }
}
