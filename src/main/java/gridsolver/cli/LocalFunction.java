package gridsolver.cli;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.Puzzle;
import gridsolver.api.problem.ApiException;
import gridsolver.api.reply.ReplyLimit;
import gridsolver.lambda.LocalContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;

/** One of the real handlers, run in this process with the template's memory and timeout. */
final class LocalFunction {
  private final Puzzle<?> puzzle;
  private final RequestStreamHandler handler;

  LocalFunction(Puzzles.Entry<?> row, PrintStream log) {
    this.puzzle = row.puzzle();
    this.handler = row.handler().apply(log);
  }

  /** What the handler returns. An event that Lambda would not deliver is rejected here too. */
  byte[] invoke(byte[] event) throws IOException {
    checkEventSize(event.length);
    ByteArrayOutputStream response = new ByteArrayOutputStream();
    handler.handleRequest(
        new ByteArrayInputStream(event),
        response,
        new LocalContext(puzzle.name(), Duration.ofMinutes(15)));
    return response.toByteArray();
  }

  static void checkEventSize(long bytes) {
    if (bytes > ReplyLimit.LAMBDA.bytes()) {
      throw ApiException.tooLarge(
          "The request passes Lambda's limit of "
              + ReplyLimit.LAMBDA.bytes()
              + " bytes for an event. Use the solve command, or a job with an S3 input.");
    }
  }
}
