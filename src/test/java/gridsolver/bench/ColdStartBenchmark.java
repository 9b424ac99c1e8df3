package gridsolver.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import gridsolver.generate.BoardCases;
import gridsolver.generate.JudgeText;
import gridsolver.generate.MapCases;
import gridsolver.lambda.TestFunction;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Times a JVM from its launch to its first response, as near to Lambda as this machine gets: AWS's
 * runtime client loads what {@code sam build} ships through its own class loader, with the
 * template's flags, and calls a Runtime API on loopback. This tree, an earlier commit and a hello
 * world take turns, so that all meet the same noise.
 */
final class ColdStartBenchmark {
  private static final int LAUNCHES = 11;
  private static final String EARLIER_COMMIT = "fb853a2";
  private static final File LOG = new File("target/bench/cold.log");
  private static final String RUNTIME_CLIENT =
      "com.amazonaws.services.lambda.runtime.api.client.AWSLambda";

  private final Deployment earlier;
  private final Deployment current;

  private ColdStartBenchmark(Deployment earlier, Deployment current) {
    this.earlier = earlier;
    this.current = current;
  }

  static void run() throws Exception {
    new ColdStartBenchmark(Deployment.ofCommit(EARLIER_COMMIT), Deployment.ofThisTree()).raceAll();
  }

  private void raceAll() throws Exception {
    String board = JudgeText.of(BoardCases.generate("dense", "cold", 20, 10));
    String map = JudgeText.of(MapCases.generate("random", "cold", 1000));
    race("A sample board", "Game2048", Files.readString(Path.of("events/2048-solve.json")));
    race("A sample map", "SafeZones", Files.readString(Path.of("events/safe-zones-solve.json")));
    race(
        "20 x 20, 10 moves",
        "Game2048",
        new TestFunction("2048").restEvent("solve", board, "maxMoves", "10").toString());
    race(
        "1000 x 1000",
        "SafeZones",
        new TestFunction("safe-zones").restEvent("solve", map).toString());
  }

  private void race(String name, String puzzle, String event) throws Exception {
    String handler = "gridsolver.lambda." + puzzle + "Handler";
    String function = puzzle + "Function";
    double[] now = new double[LAUNCHES];
    double[] before = new double[LAUNCHES];
    double[] hello = new double[LAUNCHES];
    for (int round = 0; round < LAUNCHES; round++) {
      now[round] = launch(runtime(handler, current.code(function), current.javaOptions()), event);
      before[round] =
          launch(runtime(handler, earlier.code(function), earlier.javaOptions()), event);
      hello[round] = launch(helloWorld(), event);
    }
    System.out.printf(
        Locale.ROOT,
        "%-18s %4.0f ms, at %s %4.0f ms, hello world %4.0f ms%n",
        name,
        Benchmarks.median(now),
        EARLIER_COMMIT,
        Benchmarks.median(before),
        Benchmarks.median(hello));
  }

  /** With Lambda's default, which stops the JIT at C1. */
  private static ProcessBuilder helloWorld() {
    return runtime(
        HelloHandler.class.getName(),
        Path.of(classPath("test-classes")),
        "-XX:TieredStopAtLevel=1",
        classPath("aws-lambda-java-events"),
        classPath("joda-time"));
  }

  /** The client reads the function from its working folder, and not from the class path. */
  private static ProcessBuilder runtime(
      String handler, Path code, String options, String... libraries) {
    List<String> jars = new ArrayList<>(List.of(libraries));
    for (String part : List.of("runtime-interface-client", "core", "serialization")) {
      jars.add(classPath("aws-lambda-java-" + part));
    }
    ProcessBuilder command =
        new ProcessBuilder(
                Benchmarks.JAVA,
                "-Xmx1500m",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                String.join(File.pathSeparator, jars),
                RUNTIME_CLIENT,
                handler + "::handleRequest")
            .directory(code.toFile())
            .redirectErrorStream(true)
            .redirectOutput(LOG);
    command.environment().put("JAVA_TOOL_OPTIONS", options);
    command.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    return command;
  }

  private static double launch(ProcessBuilder command, String event) throws Exception {
    CompletableFuture<String> response = new CompletableFuture<>();
    HttpServer api = runtimeApi(event.getBytes(UTF_8), response);
    command.environment().put("AWS_LAMBDA_RUNTIME_API", "127.0.0.1:" + api.getAddress().getPort());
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
