package gridsolver.judge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Saves a failing case as counterexample.in and counterexample.out. */
public final class Counterexample {
  private Counterexample() {}

  /** A different pair in the folder is kept under a numbered name. Returns its new paths. */
  public static List<Path> save(Path folder, Report.Failure failure) throws IOException {
    String input = failure.input();
    String answer = failure.expected() + "\n";
    List<Path> paths = paths(folder, "");
    if (hasContent(paths.get(0), input) && hasContent(paths.get(1), answer)) {
      return List.of();
    }
    List<Path> earlier = AtomicFiles.backUp(suffix -> paths(folder, suffix));
    AtomicFiles.write(folder, Map.of("counterexample.in", input, "counterexample.out", answer));
    return earlier;
  }

  /** The input file and the answer file. */
  public static List<Path> paths(Path folder, String suffix) {
    String name = "counterexample" + suffix;
    return List.of(folder.resolve(name + ".in"), folder.resolve(name + ".out"));
  }

  private static boolean hasContent(Path file, String text) throws IOException {
    return Files.isRegularFile(file)
        && Arrays.equals(Files.readAllBytes(file), text.getBytes(UTF_8));
  }
}
