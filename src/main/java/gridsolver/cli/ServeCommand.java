package gridsolver.cli;

import gridsolver.api.ApiException;
import gridsolver.cli.serve.LocalGateway;
import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "serve",
    description =
        "Serve the web page and the HTTP API on 127.0.0.1, with no Docker and no API key.",
    footer = {"%nExample:", "  curl 127.0.0.1:3000/2048/solve -d '{\"grid\": [[2,2],[0,4]]}'"})
final class ServeCommand implements Callable<Integer> {
  private static final int MAX_PORT = 65_535;

  @ParentCommand Main main;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The port, or 0 for any free one (default 3000).")
  int port = 3000;

  @Override
  public Integer call() {
    JudgeCommand.requireRange("--port", port, 0, MAX_PORT);
    PrintStream err = main.console.err();
    try (LocalGateway gateway = new LocalGateway(port, Puzzles.functions(err))) {
      err.println("Serving on " + gateway.url() + "/ (open it in a browser). Stop with Ctrl-C.");
      new CountDownLatch(1).await();
    } catch (IOException error) {
      throw ApiException.invalid(
          "Cannot listen on port %s: %s. Choose another with --port."
              .formatted(port, error.getMessage()));
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
    return ExitCode.DONE;
  }
}
