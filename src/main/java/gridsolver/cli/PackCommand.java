package gridsolver.cli;

import gridsolver.api.problem.Problem;
import gridsolver.check.Pack;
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
    description = "Write a test suite: NAME.in, NAME.out, and a note on what each case is for.",
    footer = {"%nExample:", "  gridsolver pack 2048 test && oj test -c ./a.out"})
final class PackCommand implements Callable<Integer> {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = Selection.HELP)
  String puzzle;

  @Parameters(index = "1", paramLabel = "DIR", description = "The folder to write to or create.")
  Path folder;

  @Mixin SuiteOptions suite;

  @Option(names = "--force", description = "Replace files that have the pack's names.")
  boolean force;

  @Override
  public Integer call() {
    Folders.requireWritable(folder);
    Pack pack = new Pack(suite.choose(puzzle).subject(), suite.seed);
    List<String> clashes = pack.clashes(folder);
    if (!force && !clashes.isEmpty()) {
      throw Problem.invalid(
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
    main.console()
        .out()
        .println(
            "Wrote %s cases to %s. %s there says what each is for."
                .formatted(Pack.CASES, Folders.name(folder), Pack.NOTE));
    return ExitCode.DONE;
  }
}
