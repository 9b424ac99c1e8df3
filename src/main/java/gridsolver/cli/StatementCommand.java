package gridsolver.cli;

import gridsolver.judge.export.Statement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "statement",
    description = "Print a problem as Markdown: rules, input, output, limits and samples.",
    footer = {"%nExample:", "  gridsolver statement 16724 --lang ko"})
final class StatementCommand extends PuzzleCommand {

  @Mixin LanguageOption language;

  @Override
  public Integer call() {
    int number = entry().baekjoonProblem(entry().impliedOptions(puzzle)).number();
    main.console.out().print(Statement.markdown(number, main.messages().code()));
    return ExitCode.DONE;
  }
}
