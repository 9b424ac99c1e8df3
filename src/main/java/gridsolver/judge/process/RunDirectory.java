package gridsolver.judge.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.process.RunResult.Ending;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one run. Its standard streams are among them: unlike a pipe, a file blocks nobody
 * when the program ignores its input or a child keeps the output open.
 */
final class RunDirectory implements AutoCloseable {
  static final String RECEIPT = "receipt";

  private static final int MOST_OUTPUT_BYTES = 8 << 20;
  private static final int MOST_FILE_BYTES = 64 << 20;
  private static final int MOST_FILES = 10_000;
  private static final int SHOWN_BYTES_OF_A_FLOOD = 32 << 10;
  private static final int LEAST_FREE_BYTES = 1 << 20;

  private final Path folder;
  private final Path work;
  private final File output;
  private final StderrCapture errors;

  RunDirectory(Path folder, RunLimits limits) {
    this.folder = folder;
    work = folder.resolve("work");
    output = folder.resolve("output").toFile();
    errors = new StderrCapture(folder.resolve("errors"), limits);
  }

  ProcessBuilder prepare(RunRequest launch, String input) throws IOException {
    // The old judge ran programs in the root folder, so many read ./dev/stdin.
    Path devices = work.resolve("dev");
    for (Path each : List.of(folder, work, devices)) {
      Files.createDirectory(each);
    }
    ProcessBuilder builder =
        new ProcessBuilder(launch.words())
            .directory(Objects.requireNonNullElse(launch.folder(), work).toFile())
            .redirectInput(Files.writeString(devices.resolve("stdin"), input).toFile())
            .redirectOutput(Redirect.appendTo(output))
            .redirectError(Redirect.appendTo(errors.file()));
    // Opened here, so that a full disk does not pass for a program that cannot start.
    Files.createFile(output.toPath());
    Files.createFile(errors.file().toPath());
    builder.environment().keySet().removeIf(launch.inherits().negate());
    builder.environment().putAll(launch.variables());
    return builder;
  }

  Path receipt() {
    return folder.resolve(RECEIPT);
  }

  StderrCapture errors() {
    return errors;
  }

  static boolean isDiskFull(Path folder) {
    return folder.toFile().getUsableSpace() < LEAST_FREE_BYTES && Files.exists(folder);
  }

  /** Whether the run has written too much. On a small disk, it cannot reach the usual limits. */
  Optional<Ending> flood(boolean diskFull) {
    if (output.length() > (diskFull ? LEAST_FREE_BYTES : MOST_OUTPUT_BYTES)) {
      return Optional.of(Ending.FLOODED);
    }
    try (Stream<Path> files = Files.walk(work)) {
      long[] sizes = files.limit(MOST_FILES).mapToLong(file -> file.toFile().length()).toArray();
      long most = diskFull ? MOST_OUTPUT_BYTES : MOST_FILE_BYTES;
      return sizes.length == MOST_FILES || Arrays.stream(sizes).sum() > most
          ? Optional.of(Ending.WROTE_FILES)
          : Optional.empty();
    } catch (IOException | UncheckedIOException changedMeanwhile) {
      return Optional.empty();
    }
  }

  String output(Ending ending) throws IOException {
    if (!output.isFile()) {
      return "";
    }
    try (InputStream stream = Files.newInputStream(output.toPath())) {
      int most = ending == Ending.FLOODED ? SHOWN_BYTES_OF_A_FLOOD : MOST_OUTPUT_BYTES;
      return new String(stream.readNBytes(most), UTF_8);
    }
  }

  @Override
  public void close() {
    delete(folder);
  }

  /** As much as it can. Unlike a File, a Path keeps a name that the locale cannot spell. */
  static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> entries = Files.list(path)) {
        entries.toList().forEach(RunDirectory::delete);
      } catch (IOException | UncheckedIOException unreadable) {
        // It may still be empty.
      }
    }
    try {
      Files.deleteIfExists(path);
    } catch (IOException inUse) {
      // It is in the temporary folder, which the system clears.
    }
  }
}
