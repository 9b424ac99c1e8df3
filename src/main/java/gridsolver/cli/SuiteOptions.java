package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.judge.message.JudgeException;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** The options that choose the cases, which check, grade and pack share. */
final class SuiteOptions {
  @CommandLine.Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "Chooses the cases; the same seed gives the same ones (default 1).")
  String seed = "1";

  private final Map<String, OptionSpec> rules = new LinkedHashMap<>();

  /** Gives the command a flag for each option that changes a puzzle's problem. */
  @Spec
  void addRules(CommandSpec spec) {
    for (Puzzles.Entry<?> row : Puzzles.ALL) {
      for (Option<?> rule : row.rules()) {
        OptionSpec flag =
            OptionSpec.builder(ActionCommand.flag(rule.label()))
                .type(String.class)
                .paramLabel("N")
                .description(
                    row.puzzle().name() + ": " + rule.help() + " A problem's number sets it.")
                .build();
        rules.put(rule.label(), flag);
        spec.addOption(flag);
      }
    }
  }

  /** Rejects options that are out of range, or not for this puzzle. */
  PuzzleSelection<?> choose(String puzzle) {
    PuzzleSelection<?> choice = PuzzleSelection.of(puzzle);
    try {
      Options.NONE.with(Option.SEED, seed);
      for (Map.Entry<String, OptionSpec> rule : rules.entrySet()) {
        choice = choice.with(rule.getKey(), rule.getValue().<String>getValue());
      }
      return choice;
    } catch (ApiException problem) {
      throw JudgeException.of("usage.bad-value", problem.detail());
    }
  }
}
