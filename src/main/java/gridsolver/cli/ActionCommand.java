package gridsolver.cli;

import gridsolver.api.request.Action;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The commands solve, play and generate. Their flags are the options of the puzzles in the table,
 * and are checked as a query string is.
 */
final class ActionCommand implements Callable<Integer> {
  private final Console console;
  private final Action action;
  private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this);
  private final Map<Option<?>, OptionSpec> flags = new LinkedHashMap<>();

  private ActionCommand(Console console, Action action, String description, String example) {
    this.console = console;
    this.action = action;
    spec.name(action.label())
        .usageMessage()
        .description(description)
        .footer("%nExample:", "  " + example);
    spec.addPositional(
        PositionalParamSpec.builder()
            .index("0")
            .required(true)
            .paramLabel("PUZZLE")
            .description(Selection.names() + ".")
            .build());
    for (Puzzles.Row<?> row : Puzzles.ALL) {
      for (Option<?> option : row.puzzle().options(action)) {
        if (!flags.containsKey(option)) {
          addFlag(option);
        }
      }
    }
  }

  static CommandSpec solve(Console console) {
    return new ActionCommand(
            console,
            Action.SOLVE,
            "Solve grids given in the judge's text, JSON or JSON Lines.",
            "printf '2\\n2 2\\n0 4\\n' | gridsolver solve 2048 --explain")
        .withFiles("1..*")
        .addOption(
            OptionSpec.builder("--lines")
                .description("Read JSON Lines, whatever the file's name.")
                .build());
  }

  static CommandSpec play(Console console) {
    return new ActionCommand(
            console,
            Action.PLAY,
            "Play moves on a board, and print the board that they leave.",
            "printf '2\\n2 2\\n0 4\\n' | gridsolver play 2048 --moves RD")
        .withFiles("1");
  }

  static CommandSpec generate(Console console) {
    StringBuilder example =
        new StringBuilder("gridsolver generate safe-zones --family maze --size 8 --seed monday");
    for (Puzzles.Row<?> row : Puzzles.ALL) {
      example.append(
          "%n%nFamilies of "
              + row.puzzle().name()
              + ": "
              + String.join(", ", row.puzzle().families())
              + ".");
    }
    return new ActionCommand(
            console,
            Action.GENERATE,
            "Print a seeded case in the judge's format; with --format json, its solution too.",
            example.toString())
        .spec.addOption(
            OptionSpec.builder("--count")
                .type(Integer.class)
                .paramLabel("N")
                .description("Write N cases as JSON Lines, which solve reads.")
                .build());
  }

  /** An option's label in kebab case. */
  static String flag(String label) {
    StringBuilder flag = new StringBuilder("--");
    for (int index = 0; index < label.length(); index++) {
      char letter = label.charAt(index);
      flag.append(Character.isUpperCase(letter) ? "-" : "").append(Character.toLowerCase(letter));
    }
    return flag.toString();
  }

  private void addFlag(Option<?> option) {
    StringJoiner takers = new StringJoiner(", ", "", ": ");
    boolean isForAll = true;
    for (Puzzles.Row<?> row : Puzzles.ALL) {
      if (row.puzzle().options(action).contains(option)) {
        takers.add(row.puzzle().name());
      } else {
        isForAll = false;
      }
    }
    OptionSpec flag =
        OptionSpec.builder(flag(option.label()))
            .type(option.absent() instanceof Boolean ? boolean.class : String.class)
            .paramLabel(
                option.absent() instanceof Integer ? "N" : option.label().toUpperCase(Locale.ROOT))
            .description((isForAll ? "" : takers) + option.help())
            .build();
    flags.put(option, flag);
    spec.addOption(flag);
  }

  private CommandSpec withFiles(String indexes) {
    return spec.addPositional(
        PositionalParamSpec.builder()
            .index(indexes)
            .arity("0..1")
            .type(String[].class)
            .paramLabel("FILE")
            .description("The input (default and -: standard input).")
            .build());
  }

  private @Nullable Object valueOf(String flag) {
    OptionSpec found = spec.findOption(flag);
    return found == null ? null : found.getValue();
  }

  @Override
  public Integer call() throws IOException {
    Selection<?> selection = Selection.of(spec.positionalParameters().get(0).getValue());
    // A problem's number sets the moves to search, which mean nothing to play.
    Options options = action == Action.PLAY ? Options.NONE : selection.options();
    for (Map.Entry<Option<?>, OptionSpec> flag : flags.entrySet()) {
      Object value = flag.getValue().getValue();
      options = options.with(flag.getKey(), value == null ? null : value.toString());
    }
    ActionRunner<?> runner = new ActionRunner<>(console, selection.puzzle(), action, options);
    if (action == Action.GENERATE) {
      runner.generate((Integer) valueOf("--count"));
      return ExitCode.DONE;
    }
    List<String> files = spec.positionalParameters().get(1).stringValues();
    return runner.runOn(
        files.isEmpty() ? List.of("-") : files, Boolean.TRUE.equals(valueOf("--lines")));
  }
}
