package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.judge.message.JudgeException;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** A command that works on a problem's test suite: pack, check or grade. */
abstract class SuiteCommand extends PuzzleCommand {
  @CommandLine.Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "Chooses the cases; the same seed gives the same ones (default 1).")
  String seed = "1";

  @Override
  final List<Option<?>> optionsOf(Puzzles.Entry<?> entry) {
    return entry.rules();
  }

  /** Runs the command on the problem that PUZZLE and the flags chose. */
  abstract <G> int run(Puzzles.Entry<G> entry, Options rules) throws IOException;

  @Override
  public final Integer call() throws IOException {
    return run(entry(), rules());
  }

  private Options rules() {
    flags.forEach(
        (option, flag) -> {
          if (flag.getValue() != null && !entry().rules().contains(option)) {
            throw JudgeException.of(
                "usage.not-for-this-puzzle", entry().name(), flag.longestName());
          }
        });
    try {
      Options.NONE.with(Option.SEED, seed); // Only validates the seed.
      return withFlags(entry().impliedOptions(puzzle));
    } catch (ApiException error) {
      throw JudgeException.of("usage.bad-value", error.detail());
    }
  }
}
