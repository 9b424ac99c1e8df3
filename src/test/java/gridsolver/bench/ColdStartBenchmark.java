package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import gridsolver.cases.BoardCases;
import gridsolver.cases.JudgeText;
import gridsolver.cases.MapCases;
import gridsolver.lambda.Game2048Handler;
import gridsolver.lambda.SafeZonesHandler;
import gridsolver.lambda.TestFunction;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times a JVM from its launch to its first response, under AWS's runtime client and against a
 * Runtime API on loopback. The handlers take turns, so that all meet the same noise.
 */
final class ColdStartBenchmark {
  private static final int LAUNCHES = 11;
  private static final String RUNTIME_CLIENT =
      "com.amazonaws.services.lambda.runtime.api.client.AWSLambda";

  private ColdStartBenchmark() {}

  static void run() throws Exception {
    race(
        "A sample board",
        Game2048Handler.class,
        Files.readString(Path.of("events/2048-solve.json")));
    race(
        "A sample map",
        SafeZonesHandler.class,
        Files.readString(Path.of("events/safe-zones-solve.json")));
    race(
        "20 x 20, 10 moves",
        Game2048Handler.class,
        new TestFunction("2048")
            .restEvent(
                "solve",
                JudgeText.of(BoardCases.generate("dense", "cold", 20, 10)),
                "maxMoves",
                "10")
            .toString());
    race(
        "1000 x 1000",
        SafeZonesHandler.class,
        new TestFunction("safe-zones")
            .restEvent("solve", JudgeText.of(MapCases.generate("random", "cold", 1000)))
            .toString());
  }

  private static void race(String name, Class<?> handler, String event) throws Exception {
    double[] hello = new double[LAUNCHES];
    double[] ours = new double[LAUNCHES];
    for (int round = 0; round < LAUNCHES; round++) {
      hello[round] = launch(HelloHandler.class, classPath("test-classes"), event.getBytes(UTF_8));
      ours[round] = launch(handler, Benchmarks.JAR, event.getBytes(UTF_8));
    }
    System.out.printf(
        Locale.ROOT,
        "%-18s %4.0f ms, hello world %4.0f ms%n",
        name,
        Benchmarks.median(ours),
        Benchmarks.median(hello));
  }

  private static double launch(Class<?> handler, String code, byte[] event) throws Exception {

    CompletableFuture<String> response = new CompletableFuture<>();
    HttpServer api = runtimeApi(event, response);
    ProcessBuilder command =
        new ProcessBuilder(
                Benchmarks.JAVA,
                "-Xmx1500m",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                String.join(
                    File.pathSeparator,
                    code,
                    classPath("aws-lambda-java-"),
                    classPath("joda-time")),
                RUNTIME_CLIENT,
                handler.getName() + "::handleRequest")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    command.environment().put("AWS_LAMBDA_RUNTIME_API", "127.0.0.1:" + api.getAddress().getPort());
    command.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    long started = System.nanoTime();
    Process function = command.start();
    try {
      String body = response.get(30, TimeUnit.SECONDS);
      double millis = (System.nanoTime() - started) / 1e6;
      assertThat(body).contains("\"statusCode\":200");
      return millis;
    } finally {
      function.destroyForcibly().waitFor();
      api.stop(0);
    }
  }

  /** Hands out one event, and takes the response to it. */
  private static HttpServer runtimeApi(byte[] event, CompletableFuture<String> response)
      throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    HttpServer api =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    api.createContext(
        "/",
        exchange -> {
          if (exchange.getRequestMethod().equals("POST")) {
            response.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            return;
          }
          // Without a type, the client's native code crashes.
          exchange.getResponseHeaders().add("Content-Type", "application/json");
          exchange.getResponseHeaders().add("Lambda-Runtime-Invoked-Function-Arn", "cold");
          exchange.getResponseHeaders().add("Lambda-Runtime-Aws-Request-Id", "cold");
          exchange
              .getResponseHeaders()
              .add(
                  "Lambda-Runtime-Deadline-Ms",
                  String.valueOf(System.currentTimeMillis() + 30_000));
          exchange.sendResponseHeaders(200, event.length);
          try (exchange) {
            exchange.getResponseBody().write(event);
          }
        });
    api.start();
    return api;
  }

  private static String classPath(String part) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> entry.contains(part))
        .collect(Collectors.joining(File.pathSeparator));
  }
}
