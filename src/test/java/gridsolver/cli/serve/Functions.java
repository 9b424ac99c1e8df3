package gridsolver.cli.serve;

import gridsolver.lambda.Game2048Handler;
import gridsolver.lambda.SafeZonesHandler;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Both handlers, for a gateway under test. */
final class Functions {
  private Functions() {}

  static Map<String, LocalFunction> loggingTo(OutputStream bytes) {
    PrintStream log = new PrintStream(bytes, true, StandardCharsets.UTF_8);
    return Map.of(
        "2048", new LocalFunction("2048", new Game2048Handler(log)),
        "safe-zones", new LocalFunction("safe-zones", new SafeZonesHandler(log)));
  }
}
