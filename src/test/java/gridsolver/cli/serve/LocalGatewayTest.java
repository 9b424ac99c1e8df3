package gridsolver.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalGatewayTest {
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ByteArrayOutputStream log = new ByteArrayOutputStream();
  private LocalGateway gateway;

  @BeforeEach
  void start() throws IOException {
    gateway = new LocalGateway(0, Functions.loggingTo(log));
  }

  @AfterEach
  void stop() {
    gateway.close();
  }

  private HttpResponse<String> send(String method, String path, String body) throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(gateway.url() + path))
            .header("Accept", "text/plain")
            .method(method, BodyPublishers.ofString(body))
            .build();
    return client.send(request, BodyHandlers.ofString());
  }

  @Test
  void passesBodyQueryAndHeadersToTheHandlers() throws Exception {
    assertThat(send("POST", "/2048/solve?maxMoves=1", "[[2,2,4]]").body()).isEqualTo("4\n");
    HttpResponse<String> response = send("POST", "/safe-zones/solve", "→←\n→←");
    assertThat(response.body()).isEqualTo("2\n");
    assertThat(response.headers().firstValue("Server-Timing")).isPresent();
    assertThat(send("GET", "/2048/generate?seed=%EA%B0%80&format=json", "").body())
        .contains("\"seed\":\"가\"");
  }

  @ParameterizedTest
  @CsvSource({
    "POST,/,404",
    "GET,/lost.js,404",
    "GET,/../page/openapi.yaml,404",
    "GET,/statements/12100.ko.md,200",
    "HEAD,/openapi.yaml,200",
    "POST,/sudoku/solve,404",
    "POST,/2048/win,404",
    "HEAD,/2048/solve,405",
    "HEAD,/2048/generate,200",
    "GET,/2048/generate?seed=%E9,400",
    "OPTIONS,/2048/solve,204",
    "POST,/2048/solve,400"
  })
  void answersOtherCallsWithTheirStatus(String method, String path, int status) throws Exception {
    assertThat(send(method, path, "").statusCode()).isEqualTo(status);
  }

  private Socket open(String request) throws IOException {
    Socket client =
        new Socket(InetAddress.getLoopbackAddress(), URI.create(gateway.url()).getPort());
    client.getOutputStream().write(request.getBytes(UTF_8));
    return client;
  }

  @Test
  void offersTheDescriptionOfTheApi() throws Exception {
    assertThat(send("GET", "/openapi.yaml", "").body())
        .isEqualTo(
            Files.readString(Path.of("docs/openapi.yaml"))
                .replace("http://127.0.0.1:3000", gateway.url()))
        .contains("- url: " + gateway.url());
  }

  @Test
  void returnsTheRequestIdThatTheLogHas() throws Exception {
    String id =
        send("POST", "/2048/solve", "[[3]]").headers().firstValue("x-amzn-RequestId").orElseThrow();

    assertThat(log.toString(UTF_8)).contains("\"gatewayRequestId\":\"" + id + "\"");
  }

  @Test
  void readsARawQueryAsUtf8() throws IOException {
    try (Socket client = open("GET /2048/generate?seed=é HTTP/1.0\r\n\r\n")) {
      assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
          .contains("\"seed\":\"é\"");
    }
  }

  @Test
  @Timeout(50)
  void answersBesideClientsThatStall() throws Exception {
    List<Socket> stalled = new ArrayList<>();
    while (stalled.size() < 40) {
      stalled.add(open("POST /2048/solve HTTP/1.1\r\nContent-Length: 9\r\n\r\n2"));
    }
    assertThat(send("POST", "/2048/solve", "[[2,2]]").body()).isEqualTo("4\n");
    for (Socket client : stalled) {
      client.close();
    }
  }

  @Test
  @Timeout(120)
  void dropsAClientThatStopsReading() throws Exception {
    gateway.close();
    gateway =
        new LocalGateway(
            0, Functions.loggingTo(OutputStream.nullOutputStream()), Duration.ofMillis(200));
    String request = "GET /safe-zones/generate?size=1000&seed=1 HTTP/1.1\r\n\r\n";

    // The replies fill the socket's buffers. Only a dropped connection ends this.
    try (Socket stalled = open(request)) {
      assertThatThrownBy(
              () -> {
                while (true) {
                  stalled.getOutputStream().write(request.getBytes(UTF_8));
                  Thread.sleep(20);
                }
              })
          .isInstanceOf(SocketException.class);
    }
  }

  @Test
  void rejectsWhatLambdaWouldNotTake() throws Exception {
    assertThat(send("POST", "/safe-zones/solve", "R".repeat(7_000_000)).body())
        .contains("too-large", "S3 input");
    assertThat(send("POST", "/safe-zones/solve", "R\n".repeat(2_200_000)).statusCode())
        .as("line breaks cost two bytes")
        .isEqualTo(413);
  }
}
