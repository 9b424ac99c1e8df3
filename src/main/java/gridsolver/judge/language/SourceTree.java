package gridsolver.judge.language;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files in which a program's headers, classes and modules are looked for. */
public interface SourceTree {
  Optional<Source> file(String path);

  /** The names in a folder, sorted. */
  List<String> list(String folder);

  /** The files that exist at these relative paths. */
  default Stream<Source> named(String folder, String... paths) {
    return Stream.of(paths)
        .flatMap(path -> SourcePaths.resolve(folder, path).flatMap(this::file).stream());
  }

  /** The files of a folder whose names match. */
  default Stream<Source> matching(String folder, Pattern names) {
    return list(folder).stream()
        .filter(names.asMatchPredicate())
        .flatMap(name -> file(SourcePaths.join(folder, name)).stream());
  }
}
