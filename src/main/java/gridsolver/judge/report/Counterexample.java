package gridsolver.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A failing case on disk.
 *
 * @param earlier where the input that had this one's name was moved to, if there was one
 */
public record Counterexample(Path input, @Nullable Path earlier) {
  private static final String NAME = "counterexample";
  private static final List<String> ENDINGS = List.of(".in", ".out");

  /** Writes counterexample.in and .out. A different pair there is kept under a numbered name. */
  public static Counterexample save(Path folder, String input, long answer) throws IOException {
    Path inputFile = folder.resolve(NAME + ".in");
    Path answerFile = folder.resolve(NAME + ".out");
    if (holds(inputFile, input) && holds(answerFile, answer + "\n")) {
      return new Counterexample(inputFile, null);
    }
    Path earlier = moveAside(folder);
    AtomicFiles.write(folder, Map.of(NAME + ".in", input, NAME + ".out", answer + "\n"));
    return new Counterexample(inputFile, earlier);
  }

  /** Renames the folder's counterexample, if it has one, and returns its input's new name. */
  public static @Nullable Path moveAside(Path folder) throws IOException {
    return AtomicFiles.moveAside(folder, NAME, ENDINGS);
  }

  private static boolean holds(Path file, String text) throws IOException {
    return Files.isRegularFile(file)
        && Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8));
  }
}
