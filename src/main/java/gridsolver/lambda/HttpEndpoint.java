package gridsolver.lambda;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.ApiService;
import gridsolver.api.ErrorCode;
import gridsolver.api.Excerpt;
import gridsolver.api.Format;
import gridsolver.api.JsonWritable;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.ReplyBuffer;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.api.RequestLimits;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Answers one HTTP event. Every failure becomes a response: a thrown one would be a bare 502. */
record HttpEndpoint<G>(Puzzle<G> puzzle, Invocation invocation, HttpEvent call) {
  // The API answers within 25 s. The last second is for writing the reply.
  private static final Duration SOLVING_TIME = Duration.ofSeconds(24);

  ReplyBuffer respond() {
    invocation.setHttpCaller(call.requestId());
    Map<String, String> headers = new LinkedHashMap<>();
    try {
      return route(headers);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      ApiException problem = invocation.recordFailure(failure);
      headers.put("Content-Type", ApiException.CONTENT_TYPE);
      return response(problem.code().status(), headers, problem.toJson(ReplyLimit.LAMBDA).text());
    }
  }

  private ReplyBuffer route(Map<String, String> headers) {
    Action action = actionAt(call.path());
    String allowed = methodOf(action);
    String method = call.method();
    if ((method.equals("HEAD") ? "GET" : method).equals(allowed)) {
      return answer(action, headers);
    }
    String allMethods = allowed + (allowed.equals("GET") ? ", HEAD" : "") + ", OPTIONS";
    headers.put("Allow", allMethods);
    if (!method.equals("OPTIONS")) {
      throw new ApiException(
          ErrorCode.METHOD_NOT_ALLOWED,
          pathOf(action) + " does not take " + Excerpt.of(method) + ". Use " + allowed + ".");
    }
    // The template's gateway answers a browser's preflight itself; a function URL and serve do not.
    headers.put("Access-Control-Allow-Methods", allMethods);
    headers.put("Access-Control-Allow-Headers", "Content-Type, Accept, X-Api-Key");
    return response(204, headers, "");
  }

  private Action actionAt(String path) {
    StringJoiner routes = new StringJoiner(", ");
    for (Action action : Action.values()) {
      if (puzzle.has(action)) {
        if (path.endsWith(pathOf(action))) {
          return action;
        }
        routes.add(methodOf(action) + " " + pathOf(action));
      }
    }
    throw new ApiException(
        ErrorCode.NOT_FOUND,
        "There is no route " + Excerpt.of(path) + ". This puzzle has " + routes + ".");
  }

  private String pathOf(Action action) {
    return "/" + puzzle.name() + "/" + action.label();
  }

  private static String methodOf(Action action) {
    return action == Action.GENERATE ? "GET" : "POST";
  }

  private ReplyBuffer answer(Action action, Map<String, String> headers) {
    RequestLimits limits =
        invocation.limits(ReplyLimit.HTTP).within(SOLVING_TIME.minus(invocation.elapsed()));
    Format usualFormat = call.acceptedFormat();
    Options options = call.options(puzzle.requests(), action);
    Request<G> request = puzzle.requests().fromBody(call.body(), action, options);
    invocation.recordRead(action);
    Reply reply = ApiService.answer(puzzle, request, usualFormat, limits);
    invocation.recordAnswer(reply.counts());
    headers.put("Content-Type", reply.format().contentType());
    headers.put("Server-Timing", invocation.serverTiming());
    if (reply.randomSeed() != null) {
      headers.put("Gridsolver-Seed", reply.randomSeed());
    }
    return response(200, headers, reply.body().text());
  }

  private ReplyBuffer response(int status, Map<String, String> headers, String body) {
    invocation.setStatus(status);
    String sent = call.method().equals("HEAD") ? "" : body;
    return new HttpResponse(status, headers, sent).toJson(ReplyLimit.LAMBDA);
  }

  /** A response as API Gateway takes it from a function. It answers any other key with a 502. */
  record HttpResponse(int status, Map<String, String> headers, String body)
      implements JsonWritable {
    @Override
    public void writeFields(JsonGenerator json) throws IOException {
      json.writeNumberField("statusCode", status);
      json.writeObjectFieldStart("headers");
      for (Map.Entry<String, String> header : headers.entrySet()) {
        json.writeStringField(header.getKey(), header.getValue());
      }
      // The gateway adds no CORS headers to a function's response.
      json.writeStringField("Access-Control-Allow-Origin", "*");
      json.writeStringField(
          "Access-Control-Expose-Headers", "Server-Timing, Gridsolver-Seed, x-amzn-RequestId");
      json.writeStringField("Timing-Allow-Origin", "*");
      json.writeStringField("Vary", "Accept");
      json.writeStringField("X-Content-Type-Options", "nosniff");
      json.writeEndObject();
      json.writeStringField("body", body);
      json.writeBooleanField("isBase64Encoded", false);
    }
  }
}
