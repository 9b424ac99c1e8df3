package gridsolver.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.zones.SafeZonesPuzzle;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The safe-zones function. It takes API Gateway events, direct invocations, schedules and jobs. */
public final class SafeZonesHandler implements RequestStreamHandler {
  private final EventDispatcher<?> dispatcher;

  /** The constructor that Lambda calls. */
  public SafeZonesHandler() {
    this(System.out);
    EventDispatcher.preloadJsonWriter();
  }

  /** A handler that writes its log lines to {@code log} instead of standard output. */
  public SafeZonesHandler(PrintStream log) {
    dispatcher = new EventDispatcher<>(SafeZonesPuzzle.INSTANCE, log);
  }

  @Override
  public void handleRequest(InputStream event, OutputStream response, Context context)
      throws IOException {
    dispatcher.handle(event, response, context);
  }
}
