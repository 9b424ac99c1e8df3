package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/**
 * The streams of one run. Results go to {@code out}, and everything else to {@code err}.
 *
 * @param isTerminal whether a person is watching, so that progress is worth showing
 * @param showsResults whether {@code out} is a terminal
 */
record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean isTerminal,
    BooleanSupplier showsResults) {
  Console(InputStream in, PrintStream out, PrintStream err, boolean isTerminal) {
    this(in, out, err, isTerminal, () -> isTerminal);
  }

  static Console ofProcess() {
    return new Console(
        System.in,
        results(ConsoleStream.of(FileDescriptor.out)),
        new PrintStream(ConsoleStream.of(FileDescriptor.err), true, UTF_8),
        Terminal.surelyShows(Terminal.ERR),
        () -> Terminal.shows(Terminal.OUT));
  }

  /** The bytes of a file, or of standard input for {@code -}. */
  InputStream open(String file) throws IOException {
    return file.equals("-") ? in : Files.newInputStream(Path.of(file));
  }

  /** Prints a problem, and returns the exit code that goes with it. */
  int report(String file, ApiException problem) {
    String place = file.equals("-") ? "" : Excerpt.printable(file, 200) + ": ";
    err.println(place + problem.getMessage());
    return ExitCode.of(problem.code());
  }

  static ApiException unreadable(Exception error) {
    return ApiException.invalid("Cannot read it: " + reason(error) + ".");
  }

  /** Why a file could not be used. Java gives the two commonest reasons only as a class. */
  static String reason(Exception error) {
    return error instanceof NoSuchFileException
        ? "there is no such file"
        : error instanceof AccessDeniedException
            ? "permission is denied"
            : Excerpt.printable(
                String.valueOf(
                    error instanceof FileSystemException named
                        ? named.getReason()
                        : error.getMessage()),
                200);
  }

  /**
   * A stream whose failure stops the work, with its cause: a closed pipe, or a full disk. A plain
   * PrintStream would swallow it.
   */
  static PrintStream results(OutputStream target) {
    OutputStream strict =
        new FilterOutputStream(target) {
          @Override
          public void write(byte[] bytes, int offset, int length) {
            try {
              out.write(bytes, offset, length);
            } catch (IOException failure) {
              throw new UncheckedIOException(
                  new IOException("standard output failed: " + failure.getMessage(), failure));
            }
          }
        };
    return new PrintStream(new BufferedOutputStream(strict, 1 << 16), false, UTF_8);
  }
}
