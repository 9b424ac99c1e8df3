package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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

/**
 * The streams of one run. Results go to {@code out}, and everything else to {@code err}.
 *
 * @param isTerminal whether a person is watching, so that progress is worth showing
 */
record Console(InputStream in, PrintStream out, PrintStream err, boolean isTerminal) {
  static Console ofProcess() {
    return new Console(
        System.in,
        results(new FileOutputStream(FileDescriptor.out)),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        hasTerminal());
  }

  /** The bytes of a file, or of standard input for {@code -}. */
  InputStream open(String file) throws IOException {
    return file.equals("-") ? in : Files.newInputStream(Path.of(file));
  }

  /** Prints a problem, and returns the exit code that goes with it. */
  int report(String file, Problem problem) {
    String place = file.equals("-") ? "" : Excerpt.printable(file, 200) + ": ";
    err.println(place + problem.getMessage());
    return ExitCode.of(problem.code());
  }

  static Problem unreadable(Exception error) {
    return Problem.invalid("Cannot read it: " + reason(error) + ".");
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

  /**
   * Linux tells where standard error goes. Java alone knows only if input and output are both a
   * terminal.
   */
  private static boolean hasTerminal() {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return hasConsole();
    }
  }

  /** JDKs 22 to 24 have a console in a pipe too, and a method that says so. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    java.io.Console console = System.console();
    try {
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }
}
