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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one run. Its standard streams are among them: unlike a pipe, a file blocks nobody
 * when the program ignores its input or a child keeps the output open.
 */
final class RunDirectory implements AutoCloseable {
  static final String REPORT = "report";

  private static final int MAX_OUTPUT_BYTES = 8 << 20;
  private static final int MAX_FILE_BYTES = 64 << 20;
  private static final int MAX_FILES = 10_000;
  private static final int EXCESS_OUTPUT_KEPT_BYTES = 32 << 10;
  private static final int MIN_FREE_BYTES = 1 << 20;

  private final Path folder;
  private final Path work;
  private final File output;
  final StderrCapture errors;
  final Path report;

  RunDirectory(Path folder, RunLimits limits) {
    this.folder = folder;
    report = folder.resolve(REPORT);
    work = folder.resolve("work");
    output = folder.resolve("output").toFile();
    errors = new StderrCapture(folder.resolve("errors").toFile(), limits);
  }

  /** Creates the files, and connects the command to them. */
  void prepare(ProcessBuilder builder, String input) throws IOException {
    // Baekjoon ran programs in the root folder, so many read ./dev/stdin.
    Path devices = work.resolve("dev");
    Files.createDirectory(folder);
    Files.createDirectories(devices);
    builder
        .directory(Objects.requireNonNullElse(builder.directory(), work.toFile()))
        .redirectInput(Files.writeString(devices.resolve("stdin"), input).toFile())
        .redirectOutput(Redirect.appendTo(output))
        .redirectError(Redirect.appendTo(errors.file));
    // Opened here, so that a full disk is not mistaken for a program that cannot start.
    Files.createFile(output.toPath());
    Files.createFile(errors.file.toPath());
  }

  static boolean isDiskFull(Path folder) {
    return folder.toFile().getUsableSpace() < MIN_FREE_BYTES && Files.exists(folder);
  }

  /** Whether the run has written too much. On a small disk, it cannot reach the usual limits. */
  Optional<Ending> checkOutputLimits(boolean diskFull) {
    if (output.length() > (diskFull ? MIN_FREE_BYTES : MAX_OUTPUT_BYTES)) {
      return Optional.of(Ending.TOO_MUCH_OUTPUT);
    }
    try (Stream<Path> files = Files.walk(work)) {
      long[] sizes = files.limit(MAX_FILES).mapToLong(file -> file.toFile().length()).toArray();
      long max = diskFull ? MAX_OUTPUT_BYTES : MAX_FILE_BYTES;
      return sizes.length == MAX_FILES || Arrays.stream(sizes).sum() > max
          ? Optional.of(Ending.TOO_MUCH_IN_FILES)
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
      int max = ending == Ending.TOO_MUCH_OUTPUT ? EXCESS_OUTPUT_KEPT_BYTES : MAX_OUTPUT_BYTES;
      return new String(stream.readNBytes(max), UTF_8);
    }
  }

  @Override
  public void close() {
    delete(folder);
  }

  /** Deletes what it can. Unlike a File, a Path keeps a name that the locale cannot encode. */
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
