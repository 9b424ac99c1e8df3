package gridsolver.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.game2048.Game2048Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The 2048 function. It takes API Gateway events, direct invocations, schedules and jobs. */
public final class Game2048Handler implements RequestStreamHandler {
  private final EventDispatcher<?> dispatcher;

  /** The constructor that Lambda calls. */
  public Game2048Handler() {
    this(System.out);
    EventDispatcher.preloadJsonWriter();
  }

  /** A handler that writes its log lines to {@code log} instead of standard output. */
  public Game2048Handler(PrintStream log) {
    dispatcher = new EventDispatcher<>(Game2048Puzzle.INSTANCE, log);
  }

  @Override
  public void handleRequest(InputStream event, OutputStream response, Context context)
      throws IOException {
    dispatcher.handle(event, response, context);
  }
}
