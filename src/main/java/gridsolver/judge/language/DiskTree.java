package gridsolver.judge.language;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The disk around one source file. Each file is read when it is first asked for. */
public final class DiskTree implements SourceTree {
  private final Path given;
  private final Source main;
  private final Map<String, Optional<Source>> files = new HashMap<>();

  public DiskTree(Path given) {
    this.given = given;
    main = read(FileNames.absolute(given), given);
    files.put(main.path(), Optional.of(main));
  }

  public Source main() {
    return main;
  }

  @Override
  public Optional<Source> file(String path) {
    return files.computeIfAbsent(
        path,
        key -> Optional.of(onDisk(key)).filter(Files::isRegularFile).map(file -> read(key, file)));
  }

  @Override
  public List<String> list(String folder) {
    try (Stream<Path> listing = Files.list(onDisk(folder).toAbsolutePath())) {
      return listing.map(FileNames::of).sorted().toList();
    } catch (IOException | UncheckedIOException noFolder) {
      return List.of();
    }
  }

  private Path onDisk(String path) {
    return FileNames.resolvePath(
        given.resolveSibling(""), SourcePaths.relative(main.folder(), path));
  }

  private static Source read(String location, Path file) {
    String shown = Excerpt.printable(file.toString(), 400);
    try (InputStream stream = Files.newInputStream(file)) {
      return Source.of(location, shown, stream.readNBytes(Source.MAX_BYTES + 1));
    } catch (IOException failure) {
      String cause = Files.exists(file) ? "setup.source-unreadable" : "setup.no-source";
      return Source.unreadable(location, JudgeException.of(cause, shown));
    }
  }
}
