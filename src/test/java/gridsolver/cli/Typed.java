package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.stream.Stream;

/** What came of a command line. */
record Typed(int exitCode, String out, String err) {
  /** Splits {@code words} at spaces, and takes each of {@code more} whole. */
  static Typed run(String input, String words, Object... more) {
    return run(false, input, words, more);
  }

  static Typed run(boolean onTerminal, String input, String words, Object... more) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Console console =
        new Console(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            onTerminal,
            () -> onTerminal);
    String[] arguments =
        Stream.concat(Arrays.stream(words.split(" ", -1)), Arrays.stream(more).map(String::valueOf))
            .toArray(String[]::new);
    int exitCode = Main.run(console, arguments);
    return new Typed(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }
}
