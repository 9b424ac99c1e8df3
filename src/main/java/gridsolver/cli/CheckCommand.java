package gridsolver.cli;

import gridsolver.api.problem.Problem;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    customSynopsis = "gridsolver check PUZZLE [FILE...] [OPTIONS] -- COMMAND...",
    description = {
      "Test your program, then shrink and explain the input that breaks it.",
      "COMMAND reads a case on standard input and prints the answer. It runs on this machine, with no shell."
    },
    footer = {
      "%nExamples:",
      "  gridsolver check 2048 -- ./a.out",
      "  gridsolver check 2048 --max-moves 10 --save found -- java Main",
      "  gridsolver check safe-zones from-a-blog.txt -- python3 main.py"
    })
final class CheckCommand implements Callable<Integer> {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = Selection.HELP)
  String puzzle;

  @Parameters(
      index = "1..*",
      paramLabel = "FILE",
      description = "Cases to try in place of the suite (-: standard input).")
  List<String> filesAndCommand = List.of();

  @Mixin CheckOptions options;

  @Override
  public Integer call() throws IOException {
    // picocli drops the "--", so the command is counted off the end of the original arguments.
    List<String> arguments = spec.root().commandLine().getParseResult().originalArgs();
    int words = arguments.size() - arguments.indexOf("--") - 1;
    int files = filesAndCommand.size() - words;
    if (words == 0 || files < 0) {
      throw Problem.invalid(
          "Name the program to test after --, as in: check " + puzzle + " -- ./a.out");
    }
    if (files > 0 && options.cases != null) {
      throw Problem.invalid("--cases sizes the suite, but files are tried in its place. Drop one.");
    }
    options.validate();
    List<String> command = filesAndCommand.subList(files, filesAndCommand.size());
    return new CheckRunner<>(main.console(), options.suite.choose(puzzle), options, command)
        .run(filesAndCommand.subList(0, files));
  }
}
