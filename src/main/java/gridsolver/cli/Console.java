package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.judge.report.Messages;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.output.ProxyOutputStream;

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

  /** Prints an error, and returns the exit code that goes with it. */
  int report(String file, ApiException error) {
    String place = file.equals("-") ? "" : Excerpt.printable(file, 200) + ": ";
    err.println(place + error.getMessage());
    return ExitCode.of(error.code());
  }

  int reportUnreadable(String file, Exception error) {
    String reason = Messages.ENGLISH.format(FileErrors.reason(error));
    return report(file, ApiException.invalid("Cannot read it: " + reason + "."));
  }

  /**
   * A stream whose failure stops the work, with its cause: a closed pipe, or a full disk. A plain
   * PrintStream would swallow it.
   */
  static PrintStream results(OutputStream target) {
    OutputStream strict =
        new ProxyOutputStream(target) {
          @Override
          protected void handleIOException(IOException error) {
            String message = "standard output failed: " + error.getMessage();
            throw new UncheckedIOException(new IOException(message, error));
          }
        };
    return new PrintStream(new BufferedOutputStream(strict, 1 << 16), false, UTF_8);
  }
}
