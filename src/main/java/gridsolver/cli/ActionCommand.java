package gridsolver.cli;

import gridsolver.api.Action;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * The commands solve, play and generate. Their flags are the options of the puzzles in the table,
 * and are checked as a query string is.
 */
abstract class ActionCommand implements Callable<Integer> {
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

  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = PuzzleSelection.HELP)
  String puzzle;

  private final Action action;
  private final Map<Option<?>, OptionSpec> flags = new LinkedHashMap<>();

  private ActionCommand(Action action) {
    this.action = action;
  }

  /** An option's label in kebab case. */
  static String flag(String label) {
    return "--" + label.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
  }

  @Spec
  void addFlags(CommandSpec spec) {
    for (Puzzles.Entry<?> row : Puzzles.ALL) {
      for (Option<?> option : row.puzzle().options(action)) {
        flags.computeIfAbsent(option, this::toFlag);
      }
    }
    flags.values().forEach(spec::addOption);
  }

  private OptionSpec toFlag(Option<?> option) {
    List<String> puzzles = new ArrayList<>();
    StringBuilder help = new StringBuilder(option.help());
    for (Puzzles.Entry<?> row : Puzzles.ALL) {
      Puzzle<?> each = row.puzzle();
      if (each.options(action).contains(option)) {
        puzzles.add(each.name());
      }
      if (option.equals(Option.FAMILY)) {
        help.append("%n" + each.name() + ": " + String.join(", ", each.families()) + ".");
      }
    }
    String only = puzzles.size() == Puzzles.ALL.size() ? "" : String.join(", ", puzzles) + ": ";
    return OptionSpec.builder(flag(option.label()))
        .type(option.defaultValue() instanceof Boolean ? boolean.class : String.class)
        .paramLabel(
            option.defaultValue() instanceof Integer
                ? "N"
                : option.label().toUpperCase(Locale.ROOT))
        .description(only + help)
        .build();
  }

  final ActionRunner<?> runner() {
    PuzzleSelection<?> selection = PuzzleSelection.of(puzzle);
    // A problem's number sets the moves to search, which mean nothing to play.
    Options options = action == Action.PLAY ? Options.NONE : selection.options();
    for (Map.Entry<Option<?>, OptionSpec> flag : flags.entrySet()) {
      Object value = flag.getValue().getValue();
      options = options.with(flag.getKey(), value == null ? null : value.toString());
    }
    return new ActionRunner<>(main.console(), selection.puzzle(), action, options);
  }
}
