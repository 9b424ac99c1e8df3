package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import gridsolver.judge.export.KattisLayout;
import gridsolver.judge.export.OjLayout;
import gridsolver.judge.export.Pack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "pack",
    description = "Write a test suite, as NAME.in and NAME.out or as a package for another judge.",
    footer = {
      "%nExamples:",
      "  gridsolver pack 2048 test && oj test -c ./a.out",
      "  gridsolver pack 16724 safezones --layout kattis"
    })
final class PackCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = PuzzleSelection.HELP)
  String puzzle;

  @Parameters(index = "1", paramLabel = "DIR", description = "The folder to write to or create.")
  Path folder;

  @Mixin SuiteOptions suite;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "oj (default), or kattis for a package that Kattis and DOMjudge import.")
  String layout = "oj";

  @Option(names = "--force", description = "Replace files that have the pack's names.")
  boolean force;

  @Override
  public Integer call() throws IOException {
    Folders.requireWritable(folder);
    Pack pack = pack(suite.choose(puzzle));
    List<String> clashes = pack.clashes(folder);
    if (!force && !clashes.isEmpty()) {
      throw ApiException.invalid(
          "%s already has %s%s, so nothing was written. Choose another folder, or add --force to replace."
              .formatted(
                  Folders.name(folder),
                  clashes.get(0),
                  clashes.size() == 1
                      ? ""
                      : " and " + (clashes.size() - 1) + " more of the pack's names"));
    }
    try {
      pack.write(folder);
    } catch (IOException failure) {
      throw Folders.unwritable(folder, failure);
    }
    String advice =
        layout.equals("oj")
            ? OjLayout.NOTE + " there says what each is for."
            : "Zip its contents for DOMjudge. Kattis needs a folder name of only a-z and 0-9.";
    main.console()
        .out()
        .println("Wrote %s cases to %s. %s".formatted(pack.cases(), Folders.name(folder), advice));
    return ExitCode.DONE;
  }

  private Pack pack(PuzzleSelection<?> selection) throws IOException {
    return switch (layout) {
      case "oj" -> OjLayout.pack(selection.problem(), suite.seed);
      case "kattis" -> kattis(selection).pack(selection.problem(), suite.seed);
      default ->
          throw ApiException.invalid("--layout is " + Excerpt.of(layout) + ". Use oj or kattis.");
    };
  }

  private static KattisLayout kattis(PuzzleSelection<?> selection) {
    Puzzles.BaekjoonProblem contest = selection.baekjoonProblem();
    if (!contest.options().containsAll(selection.options())) {
      throw ApiException.invalid(
          "A kattis package needs a statement, and there is none for %s. Use %s without --max-moves."
              .formatted(selection.problem().title(), PuzzleSelection.names()));
    }
    return new KattisLayout(selection.puzzle().name(), contest.number(), contest.memoryMb());
  }
}
