package gridsolver.cli;

import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.cli.Workload.Call;
import gridsolver.cli.serve.LocalGateway;
import gridsolver.lambda.TestFunction;
import gridsolver.lambda.TestFunction.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/** Sends a {@link Workload} to warm handlers or to {@code serve}, and checks every response. */
public final class Load implements AutoCloseable {
  private static final int CLIENTS = 16;

  private final Map<String, TestFunction> functions =
      Map.of("2048", new TestFunction("2048"), "safe-zones", new TestFunction("safe-zones"));
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final AtomicLong checked = new AtomicLong();
  private final AtomicLong seeds = new AtomicLong();
  private final LocalGateway gateway;

  public Load() throws IOException {
    gateway =
        new LocalGateway(0, Puzzles.functions(new PrintStream(OutputStream.nullOutputStream())));
  }

  @Override
  public void close() {
    gateway.close();
  }

  public long checked() {
    return checked.get();
  }

  public void sendToHandlers(int requests) {
    Workload workload = new Workload(seeds.incrementAndGet());
    for (int count = 0; count < requests; count++) {
      Call call = workload.next();
      check(
          call,
          functions
              .get(call.puzzle())
              .http(call.action(), call.body(), call.query().toArray(String[]::new)));
    }
  }

  /** Sixteen clients at once, each with its share of the requests. */
  public void sendToServe(int requests) throws Exception {
    Callable<Void> oneClient =
        () -> {
          Workload workload = new Workload(seeds.incrementAndGet());
          for (int count = 0; count < requests / CLIENTS; count++) {
            Call call = workload.next();
            check(call, send(call));
          }
          return null;
        };
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    try {
      for (Future<Void> outcome : clients.invokeAll(Collections.nCopies(CLIENTS, oneClient))) {
        outcome.get();
      }
    } finally {
      clients.shutdownNow();
    }
  }

  private Response send(Call call) throws Exception {
    StringJoiner query = new StringJoiner("&");
    for (int index = 0; index < call.query().size(); index += 2) {
      query.add(call.query().get(index) + "=" + call.query().get(index + 1));
    }
    HttpRequest request =
        HttpRequest.newBuilder(
                URI.create(gateway.url() + "/" + call.puzzle() + "/" + call.action() + "?" + query))
            .timeout(Duration.ofMinutes(1))
            .method(
                call.action().equals("generate") ? "GET" : "POST",
                BodyPublishers.ofString(call.body()))
            .build();
    HttpResponse<String> response = client.send(request, BodyHandlers.ofString());
    return new Response(
        response.statusCode(), TestFunction.JSON.createObjectNode(), response.body());
  }

  private void check(Call call, Response response) {
    assertThat(response.status()).as(response.body()).isLessThan(500);
    call.check().accept(response);
    checked.incrementAndGet();
  }
}
