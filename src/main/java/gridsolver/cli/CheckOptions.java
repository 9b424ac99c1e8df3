package gridsolver.cli;

import gridsolver.api.Puzzle;
import gridsolver.api.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The options of check. A deeper search costs far more a case, so it gets fewer and longer runs.
 */
final class CheckOptions {
  private static final int MOST_CASES = 100_000;
  private static final int MOST_MILLIS = 900_000;

  @Mixin SuiteOptions suite;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "How many cases to try (default 200 boards, 100 past 5 moves, or 120 maps).")
  @Nullable Integer cases;

  @Option(
      names = "--time-limit-ms",
      paramLabel = "MS",
      description =
          "The program's wall time for one case, start-up included (default 10000; 30000 past 5 moves).")
  @Nullable Integer timeLimitMs;

  @Option(
      names = "--shrink-ms",
      paramLabel = "MS",
      description = "The time to spend on shrinking a failure (default 15000).")
  @Nullable Integer shrinkMs;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Save a failure as counterexample.in and .out. Earlier ones are kept.")
  @Nullable Path save;

  void validate() {
    requireRange("--cases", cases, 1, MOST_CASES);
    requireRange("--time-limit-ms", timeLimitMs, 1, MOST_MILLIS);
    requireRange("--shrink-ms", shrinkMs, 0, MOST_MILLIS);
    if (save != null) {
      Folders.requireWritable(save);
    }
  }

  private static void requireRange(String flag, @Nullable Integer value, int least, int most) {
    if (value != null && (value < least || value > most)) {
      throw Problem.invalid(flag + " is " + value + ", but must be " + least + " to " + most + ".");
    }
  }

  /** A count of zones shows a slip far more readily than a largest tile does. */
  int caseCount(Puzzle<?> puzzle) {
    int usual = puzzle.name().equals("2048") ? 200 : 120;
    return cases != null ? cases : isDeep() ? 100 : usual;
  }

  Duration timeLimit() {
    return Duration.ofMillis(timeLimitMs != null ? timeLimitMs : isDeep() ? 30_000 : 10_000);
  }

  Duration shrinkTime() {
    return Duration.ofMillis(shrinkMs != null ? shrinkMs : 15_000);
  }

  private boolean isDeep() {
    return suite.maxMoves() > SuiteOptions.USUAL_MOVES;
  }

  /** The options as arguments; those that choose the cases only if a suite is to be run. */
  List<String> arguments(boolean forSuite) {
    List<String> arguments = new ArrayList<>(suite.maxMovesArguments());
    add(arguments, "--seed", forSuite ? suite.seed : null);
    add(arguments, "--cases", forSuite ? cases : null);
    add(arguments, "--time-limit-ms", timeLimitMs);
    add(arguments, "--shrink-ms", shrinkMs);
    add(arguments, "--save", save);
    return arguments;
  }

  private static void add(List<String> arguments, String flag, @Nullable Object value) {
    if (value != null) {
      arguments.add(flag);
      arguments.add(value.toString());
    }
  }
}
