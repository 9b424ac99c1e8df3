package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gridsolver.lambda.InvocationFailedException;
import gridsolver.lambda.TestFunction;
import gridsolver.template.Template;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import software.amazon.awssdk.services.sqs.model.Message;

/**
 * As much of a deployed stack as runs here. moto has the outputs, the key, the logs, the bucket and
 * the queues; serve has the routes. This class checks the key, polls the queues and ships the logs.
 */
final class ServedStack implements AutoCloseable {
  static final String MOTO = System.getProperty("moto.endpoint");

  final MotoStack files = new MotoStack();
  final String name = files.bucket;

  /** Which requests the gateway lets through. */
  volatile Predicate<HttpExchange> admits = this::hasKeyOrIsPreflight;

  private final Template template = Template.load(Map.of("AWS::StackName", name));
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer gateway =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final String key = "key-of-" + name;
  private final Process serve;

  ServedStack(String javaToolOptions) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = System.getProperty("java.class.path");
    ProcessBuilder builder =
        new ProcessBuilder(java, "-cp", classPath, "gridsolver.cli.Main", "serve", "--port", "0");
    builder.environment().put("JAVA_TOOL_OPTIONS", javaToolOptions);
    createResources();
    serve = builder.start();
    BufferedReader log = serve.errorReader(UTF_8);
    String greeting =
        log.lines().filter(line -> line.contains("http://")).findFirst().orElseThrow();
    String url = greeting.replaceFirst(".*?(http://[0-9.]+:\\d+).*", "$1");
    gateway.createContext("/", exchange -> forward(exchange, url));
    gateway.start();
    threads.execute(() -> log.lines().forEach(this::ship));
    threads.execute(this::poll);
  }

  private void createResources() {
    for (String puzzle : Template.PUZZLES) {
      logs("CreateLogGroup", Map.of("logGroupName", logGroup(puzzle)));
      logs("CreateLogStream", Map.of("logGroupName", logGroup(puzzle), "logStreamName", "all"));
    }
    String created =
        moto("apigateway", "/apikeys", "", JobEvents.text(Map.of("name", name, "value", key)));
    Map<String, Object> outputs = new HashMap<>();
    Map.of(
            "ApiUrl",
            "http://127.0.0.1:" + gateway.getAddress().getPort(),
            "ApiKeyId",
            TestFunction.parse(created).required("id").asText(),
            "BucketName",
            files.bucket)
        .forEach((output, value) -> outputs.put(output, Map.of("Value", value)));
    assertThat(template.at("/Outputs").fieldNames()).toIterable().containsAll(outputs.keySet());
    String body = JobEvents.text(Map.of("Resources", Map.of(), "Outputs", outputs));
    moto(
        "cloudformation",
        "/",
        "",
        "Action=CreateStack&StackName=" + name + "&TemplateBody=" + URLEncoder.encode(body, UTF_8));
  }

  private boolean hasKeyOrIsPreflight(HttpExchange exchange) {
    return key.equals(exchange.getRequestHeaders().getFirst("X-Api-Key"))
        || exchange.getRequestMethod().equals("OPTIONS");
  }

  private void forward(HttpExchange exchange, String url) throws IOException {
    try (exchange) {
      if (!admits.test(exchange)) {
        exchange.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
        Interruptions.refuse(exchange, 403, "Forbidden");
        return;
      }
      byte[] request = exchange.getRequestBody().readAllBytes();
      HttpResponse<String> response =
          send(
              HttpRequest.newBuilder(URI.create(url + exchange.getRequestURI()))
                  .method(exchange.getRequestMethod(), BodyPublishers.ofByteArray(request)));
      byte[] body = response.body().getBytes(UTF_8);
      exchange.getResponseHeaders().putAll(response.headers().map());
      exchange.sendResponseHeaders(response.statusCode(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }

  /** Tries each message once: the next try would be 90 minutes later. */
  private void poll() {
    try {
      while (!threads.isShutdown()) {
        for (String puzzle : Template.PUZZLES) {
          for (Message message : files.receive(puzzle)) {
            TestFunction function = new TestFunction(puzzle);
            try {
              function.invoke(JobEvents.queueEvent(message.body()));
            } catch (InvocationFailedException failure) {
              ship(function.log().strip());
            }
          }
        }
        Thread.sleep(200);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void ship(String line) {
    if (line.startsWith("{")) {
      String group = logGroup(TestFunction.parse(line).required("puzzle").asText());
      Map<String, ?> event =
          Map.of("timestamp", System.currentTimeMillis(), "message", line + "\n");
      logs(
          "PutLogEvents",
          Map.of("logGroupName", group, "logStreamName", "all", "logEvents", List.of(event)));
    }
  }

  private String logGroup(String puzzle) {
    String resource = template.function(puzzle).requiredAt("/LoggingConfig/LogGroup").asText();
    return template.properties(resource).required("LogGroupName").asText();
  }

  private void logs(String action, Map<String, ?> request) {
    moto("logs", "/", "Logs_20140328." + action, JobEvents.text(request));
  }

  /** moto takes the service from the signature, which it does not check. */
  private String moto(String service, String path, String target, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(MOTO + path))
            .header(
                "Authorization",
                "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/" + service + "/aws4_request")
            .header(
                "Content-Type",
                body.startsWith("{") ? "application/json" : "application/x-www-form-urlencoded")
            .POST(BodyPublishers.ofString(body));
    HttpResponse<String> response =
        send(target.isEmpty() ? request : request.header("X-Amz-Target", target));
    assertThat(response.statusCode()).as(response.body()).isLessThan(300);
    return response.body();
  }

  private HttpResponse<String> send(HttpRequest.Builder request) {
    return client.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }

  @Override
  public void close() {
    threads.shutdownNow();
    serve.toHandle().destroy();
    gateway.stop(0);
    files.close();
  }
}
