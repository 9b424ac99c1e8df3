package gridsolver.cli;

import gridsolver.judge.export.Statement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "statement",
    description = "Print a problem as Markdown: rules, input, output, limits and samples.",
    footer = {"%nExample:", "  gridsolver statement 16724 --lang ko"})
final class StatementCommand implements Runnable {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = PuzzleSelection.HELP)
  String puzzle;

  @Mixin LanguageOption language;

  @Override
  public void run() {
    int number = PuzzleSelection.of(puzzle).baekjoonProblem().number();
    main.console().out().print(Statement.markdown(number, main.messages().code()));
  }
}
