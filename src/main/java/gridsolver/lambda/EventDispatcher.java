package gridsolver.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import gridsolver.api.Action;
import gridsolver.api.ApiService;
import gridsolver.api.Format;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.ReplyBuffer;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.lambda.jobs.JobService;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs one invocation: finds out who is calling, has the request answered, and logs it. */
final class EventDispatcher<G> {
  private final Puzzle<G> puzzle;
  private final PrintStream log;
  private @Nullable JobService<G> jobs;

  EventDispatcher(Puzzle<G> puzzle, PrintStream log) {
    this.puzzle = puzzle;
    this.log = log;
  }

  /**
   * Loads Jackson's writer by using it once. That takes as long as a first solve, and nothing needs
   * it until the reply, so a new runtime does it while it fetches and solves its first event.
   */
  static void preloadJsonWriter() {
    Thread loader =
        new Thread() {
          @Override
          public void run() {
            new HttpEndpoint.HttpResponse(204, Map.of(), "").toJson(ReplyLimit.LAMBDA);
          }
        };
    loader.setDaemon(true);
    loader.start();
  }

  void handle(InputStream event, OutputStream response, Context context) throws IOException {
    Invocation invocation = new Invocation(puzzle.name(), context);
    try {
      respond(EventReader.read(event.readAllBytes()), invocation).writeTo(response);
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      // Thrown, so that retries and failure destinations see it. An Error would end the runtime.
      throw new InvocationFailedException(invocation.recordFailure(failure));
    } finally {
      invocation.writeLog(log);
    }
  }

  private ReplyBuffer respond(Event event, Invocation invocation) throws IOException {
    if (event instanceof HttpEvent http) {
      return new HttpEndpoint<>(puzzle, invocation, http).respond();
    }
    Reply reply = answer(event, invocation);
    invocation.recordAnswer(reply.counts());
    return reply.format() == Format.JSON ? reply.body() : quoted(reply.body().text());
  }

  /** Lambda's callers expect JSON, so text and SVG are a string. */
  private static ReplyBuffer quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, quoted);
    return new ReplyBuffer(ReplyLimit.LAMBDA).append(quoted.append('"').toString());
  }

  private Reply answer(Event event, Invocation invocation) throws IOException {
    if (!(event instanceof Event.Direct direct)) {
      invocation.setCaller("sqs");
      invocation.recordRead(Action.SOLVE);
      return jobs().runQueue(((Event.Records) event).json(), invocation.jobCall());
    }
    invocation.setCaller(direct.caller());
    Request<G> request = puzzle.requests().fromEvent(direct.request());
    invocation.recordRead(request.action());
    return request.input() == null && request.output() == null
        ? ApiService.answer(puzzle, request, Format.JSON, invocation.limits(ReplyLimit.LAMBDA))
        : jobs().runRequest(request, direct.request(), invocation.jobCall());
  }

  /** Made for the first job, so that other requests never load the AWS SDK. */
  private synchronized JobService<G> jobs() {
    if (jobs == null) {
      jobs = new JobService<>(puzzle, System.getenv(), log);
    }
    return jobs;
  }
}
