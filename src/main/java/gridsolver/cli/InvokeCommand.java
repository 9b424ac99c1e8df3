package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.TextFiles;
import gridsolver.cli.serve.LocalFunction;
import gridsolver.lambda.InvocationFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "invoke",
    description = "Give a Lambda event to the real handler, and print what it returns.",
    footer = {"%nExample:", "  gridsolver invoke 2048 events/2048-solve.json"})
final class InvokeCommand extends PuzzleCommand {

  @Parameters(
      index = "1",
      paramLabel = "EVENT_FILE",
      defaultValue = "-",
      description = "The event (default and -: standard input).")
  String file;

  @Override
  public Integer call() throws IOException {
    Console console = main.console;
    LocalFunction function = entry().function(console.err());
    byte[] event;
    try (InputStream bytes = console.open(file)) {
      event = TextFiles.read(bytes).getBytes(UTF_8);
    } catch (IOException | InvalidPathException error) {
      return console.reportUnreadable(file, error);
    }
    try {
      console.out().write(function.invoke(event));
      console.out().write('\n');
      return ExitCode.DONE;
    } catch (InvocationFailedException failure) {
      console.err().println(failure.getMessage());
      return ExitCode.of(failure.code());
    }
  }
}
