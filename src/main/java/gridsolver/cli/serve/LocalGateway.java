package gridsolver.cli.serve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.fasterxml.jackson.jr.ob.JSON;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.Excerpt;
import gridsolver.api.Json;
import gridsolver.api.ReplyLimit;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Emulates API Gateway on loopback: each request becomes an event for a real handler. */
public final class LocalGateway implements AutoCloseable {
  // Enough that a few long searches do not hold up the other clients.
  private static final int MAX_INVOCATIONS = 32;

  /** The time that a client has to send its request, and again to take its response. */
  private static final Duration CLIENT_TIMEOUT = Duration.ofSeconds(60);

  private static final JSON EVENTS = JSON.builder(Json.FACTORY).build();

  private final Map<String, LocalFunction> functions;
  // A thread for each client, so that one that stalls holds up nobody.
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Semaphore invocations = new Semaphore(MAX_INVOCATIONS, true);
  private final ScheduledThreadPoolExecutor timeouts = new ScheduledThreadPoolExecutor(1);
  private final Duration sendingTime;
  private final HttpServer server;

  /** Serves each function under its name, which is the first segment of a path. */
  public LocalGateway(int port, Map<String, LocalFunction> functions) throws IOException {
    this(port, functions, CLIENT_TIMEOUT);
  }

  LocalGateway(int port, Map<String, LocalFunction> functions, Duration sendingTime)
      throws IOException {
    this.sendingTime = sendingTime;
    timeouts.setRemoveOnCancelPolicy(true);
    this.functions = functions;
    // Headers and body leave in two writes; without this the second waits 40 ms for an ACK.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", Long.toString(CLIENT_TIMEOUT.toSeconds()));
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
    timeouts.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String requestId = UUID.randomUUID().toString();
      exchange.getResponseHeaders().set("x-amzn-RequestId", requestId);
      APIGatewayProxyResponseEvent response = respond(exchange, requestId);
      // A client that is still sending would see a reset instead of the rejection.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
      send(response, exchange);
    }
  }

  /**
   * Drops a client that stops reading: an interrupt closes the channel that a thread waits on. The
   * server's own maxRspTime would also count the solving, and the wait for a turn to solve.
   */
  private void send(APIGatewayProxyResponseEvent response, HttpExchange exchange)
      throws IOException {
    response.getHeaders().forEach(exchange.getResponseHeaders()::set);
    byte[] body = response.getBody().getBytes(UTF_8);
    boolean hasBody = body.length > 0 && !exchange.getRequestMethod().equals("HEAD");
    Future<?> alarm =
        timeouts.schedule(
            Thread.currentThread()::interrupt, sendingTime.toNanos(), TimeUnit.NANOSECONDS);
    try {
      exchange.sendResponseHeaders(response.getStatusCode(), hasBody ? body.length : -1);
      if (hasBody) {
        exchange.getResponseBody().write(body);
        exchange.getResponseBody().close();
      }
    } finally {
      alarm.cancel(false);
    }
  }

  private APIGatewayProxyResponseEvent respond(HttpExchange exchange, String requestId)
      throws IOException {
    String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
    boolean reads = List.of("GET", "HEAD").contains(exchange.getRequestMethod());
    APIGatewayProxyResponseEvent file = reads ? PageFiles.at(path, url()) : null;
    if (file != null) {
      return file;
    }
    try {
      LocalFunction function = functionAt(path);
      byte[] event = toEvent(exchange, requestId);
      invocations.acquireUninterruptibly();
      try {
        return EVENTS.beanFrom(APIGatewayProxyResponseEvent.class, function.invoke(event));
      } finally {
        invocations.release();
      }
    } catch (ApiException problem) {
      return new APIGatewayProxyResponseEvent()
          .withStatusCode(problem.code().status())
          .withHeaders(
              Map.of("Content-Type", ApiException.CONTENT_TYPE, "Access-Control-Allow-Origin", "*"))
          .withBody(problem.toJson(ReplyLimit.LAMBDA).text());
    }
  }

  private LocalFunction functionAt(String path) {
    String[] segments = path.split("/", 3);
    LocalFunction function = segments.length == 3 ? functions.get(segments[1]) : null;
    if (function == null) {
      throw new ApiException(
          ErrorCode.NOT_FOUND,
          "There is no route "
              + Excerpt.of(path)
              + ". Routes start with a puzzle, as in POST /2048/solve and POST /safe-zones/solve.");
    }
    return function;
  }

  /** The event in payload format 2.0, which leaves the query string for the handler to decode. */
  private static byte[] toEvent(HttpExchange exchange, String requestId) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes((int) ReplyLimit.LAMBDA.bytes() + 1);
    LocalFunction.checkEventSize(body.length);
    Map<String, String> headers = new HashMap<>();
    exchange
        .getRequestHeaders()
        .forEach((name, values) -> headers.put(name, String.join(",", values)));
    APIGatewayV2HTTPEvent.RequestContext.Http http =
        APIGatewayV2HTTPEvent.RequestContext.Http.builder()
            .withMethod(exchange.getRequestMethod())
            .build();
    // The JDK's server takes each byte of the request line for a character.
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    return EVENTS.asBytes(
        APIGatewayV2HTTPEvent.builder()
            .withVersion("2.0")
            .withRequestContext(
                APIGatewayV2HTTPEvent.RequestContext.builder()
                    .withRequestId(requestId)
                    .withHttp(http)
                    .build())
            .withRawPath(exchange.getRequestURI().getRawPath())
            .withRawQueryString(new String(query.getBytes(ISO_8859_1), UTF_8))
            .withHeaders(headers)
            .withBody(new String(body, UTF_8))
            .build());
  }
}
