package gridsolver.cli.serve;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import gridsolver.api.ApiException;
import gridsolver.api.ReplyLimit;
import gridsolver.lambda.LocalContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;

/** One of the real handlers, run in this process with the template's memory and timeout. */
public record LocalFunction(String name, RequestStreamHandler handler) {
  /** What the handler returns. An event that Lambda would not deliver is rejected here too. */
  public byte[] invoke(byte[] event) throws IOException {
    checkEventSize(event.length);
    ByteArrayOutputStream response = new ByteArrayOutputStream();
    handler.handleRequest(
        new ByteArrayInputStream(event), response, new LocalContext(name, Duration.ofMinutes(15)));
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
