package gridsolver.cli;

import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The options that choose the cases, which check, grade and pack share. */
final class SuiteOptions {
  @CommandLine.Option(
      names = "--max-moves",
      paramLabel = "N",
      description = "2048: the most moves, 0 to 20 (default 5, or 10 for 12094).")
  @Nullable String maxMoves;

  @CommandLine.Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "Chooses the cases; the same seed gives the same ones (default 1).")
  String seed = "1";

  /** Refuses options that are out of range, or not for this puzzle. */
  Selection<?> choose(String puzzle) {
    Options.NONE.with(Option.SEED, seed);
    return Selection.of(puzzle).with("maxMoves", maxMoves);
  }
}
