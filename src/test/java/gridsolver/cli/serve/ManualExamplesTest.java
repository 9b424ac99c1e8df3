package gridsolver.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Sends each {@code curl} that the manual shows with its reply to {@code serve}. */
class ManualExamplesTest {
  private static final Pattern CURL =
      Pattern.compile("\\$ curl '?127.0.0.1:3000([^' ]+)'? \\S+ \\$?'(.*)'\\R(.*)");

  static List<Arguments> examples() throws IOException {
    String manual =
        Files.readString(Path.of("README.md")) + Files.readString(Path.of("docs/api.md"));
    List<Arguments> examples =
        CURL.matcher(manual)
            .results()
            .map(
                curl -> arguments(curl.group(1), curl.group(2).replace("\\n", "\n"), curl.group(3)))
            .toList();
    assertThat(examples)
        .hasSize((int) manual.lines().filter(line -> line.startsWith("$ curl")).count());
    return examples;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void getsTheReplyThatIsShown(String target, String body, String reply) throws Exception {
    try (LocalGateway gateway =
        new LocalGateway(0, Functions.loggingTo(OutputStream.nullOutputStream()))) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(gateway.url() + target))
              .version(HttpClient.Version.HTTP_1_1)
              .POST(BodyPublishers.ofString(body))
              .build();
      assertThat(HttpClient.newHttpClient().send(request, BodyHandlers.ofString()).body().strip())
          .isEqualTo(reply);
    }
  }
}
