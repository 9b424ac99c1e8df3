package gridsolver.cli;

import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** A command whose first argument is a puzzle. It may take the puzzle's options as flags. */
abstract class PuzzleCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Parameters(
      index = "0",
      paramLabel = "PUZZLE",
      description = "A puzzle's name or a problem's number; gridsolver --help lists them.")
  String puzzle;

  final Map<Option<?>, OptionSpec> flags = new LinkedHashMap<>();

  /** The options of a puzzle that this command has flags for. */
  List<Option<?>> optionsOf(Puzzles.Entry<?> entry) {
    return List.of();
  }

  @Spec
  void addFlags(CommandSpec spec) {
    for (Puzzles.Entry<?> entry : Puzzles.ALL) {
      optionsOf(entry).forEach(option -> flags.computeIfAbsent(option, this::toFlag));
    }
    flags.values().forEach(spec::addOption);
  }

  private OptionSpec toFlag(Option<?> option) {
    List<String> puzzles = new ArrayList<>();
    StringBuilder help = new StringBuilder(option.help());
    for (Puzzles.Entry<?> entry : Puzzles.ALL) {
      Puzzle<?> each = entry.puzzle();
      if (optionsOf(entry).contains(option)) {
        puzzles.add(each.name());
      }
      if (option.equals(Option.FAMILY)) {
        help.append("%n" + each.name() + ": " + String.join(", ", each.families()) + ".");
      }
    }
    String only = puzzles.size() == Puzzles.ALL.size() ? "" : String.join(", ", puzzles) + ": ";
    String label = option.label();
    return OptionSpec.builder("--" + label.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT))
        .type(option.defaultValue() instanceof Boolean ? boolean.class : String.class)
        .paramLabel(option.defaultValue() instanceof Integer ? "N" : label.toUpperCase(Locale.ROOT))
        .description(only + help)
        .build();
  }

  /** Adds the values of the flags that were given, checked as those of a query string are. */
  final Options withFlags(Options base) {
    Options options = base;
    for (Map.Entry<Option<?>, OptionSpec> flag : flags.entrySet()) {
      Object value = flag.getValue().getValue();
      options = options.with(flag.getKey(), value == null ? null : value.toString());
    }
    return options;
  }

  final Puzzles.Entry<?> entry() {
    return Puzzles.find(puzzle);
  }
}
