package gridsolver.cli;

import gridsolver.course.Statement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "statement",
    description = "Print a problem as Markdown: rules, input, output, limits and samples.",
    footer = {"%nExample:", "  gridsolver statement 16724 --lang ko"})
final class StatementCommand implements Runnable {
  @ParentCommand Main main;

  @Parameters(index = "0", paramLabel = "PUZZLE", description = Selection.HELP)
  String puzzle;

  @Option(
      names = "--lang",
      paramLabel = "en|ko",
      description = "English (the default), or Korean, which is model-written.")
  String language = "en";

  @Override
  public void run() {
    int number = Selection.of(puzzle).contest().number();
    main.console().out().print(Statement.markdown(number, language));
  }
}
