package gridsolver.cli;

import gridsolver.api.read.WholeNumber;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that choose a suite, which check and pack share. */
final class SuiteOptions {
  static final int USUAL_MOVES = 5;

  @CommandLine.Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "2048: the most moves, 0 to 20 (default 5; Baekjoon 12094 has 10).")
  @Nullable String maxMovesText;

  @CommandLine.Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "Chooses the cases; the same seed gives the same ones (default 1).")
  String seed = "1";

  /** Refuses options that are out of range, or not for this puzzle. */
  Selection<?> choose(String puzzle) {
    Options.NONE.with(Option.SEED, seed);
    return Selection.of(puzzle).with("maxMoves", maxMovesText);
  }

  int maxMoves() {
    return maxMovesText == null ? USUAL_MOVES : (int) WholeNumber.parse(maxMovesText);
  }

  /** The move count as arguments, if the user gave one. */
  List<String> maxMovesArguments() {
    return maxMovesText == null ? List.of() : List.of("--max-moves", Integer.toString(maxMoves()));
  }
}
