package gridsolver.cli;

import gridsolver.api.Action;
import gridsolver.api.Option;
import gridsolver.api.Options;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands solve, play and generate. */
abstract class ActionCommand extends PuzzleCommand {
  private static final String FILE_HELP = "The input (default and -: standard input).";

  @Command(
      name = "solve",
      description = "Solve grids given in the judge's text, JSON or JSON Lines.",
      footer = {"%nExample:", "  printf '2\\n2 2\\n0 4\\n' | gridsolver solve 2048 --explain"})
  static final class Solve extends ActionCommand {
    @Parameters(index = "1..*", paramLabel = "FILE", defaultValue = "-", description = FILE_HELP)
    List<String> files;

    @CommandLine.Option(names = "--lines", description = "Read JSON Lines, whatever the name.")
    boolean lines;

    Solve() {
      super(Action.SOLVE);
    }

    @Override
    public Integer call() {
      return runner().runOn(files, lines);
    }
  }

  @Command(
      name = "play",
      description = "Play moves on a board, and print the board that they leave.",
      footer = {"%nExample:", "  printf '2\\n2 2\\n0 4\\n' | gridsolver play 2048 --moves RD"})
  static final class Play extends ActionCommand {
    @Parameters(index = "1", paramLabel = "FILE", defaultValue = "-", description = FILE_HELP)
    String file;

    Play() {
      super(Action.PLAY);
    }

    @Override
    public Integer call() {
      return runner().runOn(List.of(file), false);
    }
  }

  @Command(
      name = "generate",
      description =
          "Print a seeded case in the judge's format; with --format json, its solution too.",
      footer = {
        "%nExample:",
        "  gridsolver generate safe-zones --family maze --size 8 --seed monday"
      })
  static final class Generate extends ActionCommand {
    @CommandLine.Option(
        names = "--count",
        paramLabel = "N",
        description = "Write N cases as JSON Lines, which solve reads.")
    @Nullable Integer count;

    Generate() {
      super(Action.GENERATE);
    }

    @Override
    public Integer call() throws IOException {
      runner().generate(count);
      return ExitCode.DONE;
    }
  }

  private final Action action;

  private ActionCommand(Action action) {
    this.action = action;
  }

  @Override
  final List<Option<?>> optionsOf(Puzzles.Entry<?> entry) {
    return entry.puzzle().options(action);
  }

  final ActionRunner<?> runner() {
    // A problem's number sets the moves to search, which mean nothing to play.
    Options implied = action == Action.PLAY ? Options.NONE : entry().impliedOptions(puzzle);
    return new ActionRunner<>(main.console, entry().puzzle(), action, withFlags(implied));
  }
}
