package gridsolver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.time.Duration;

/** What every input must lead to: an answer, or a problem that names its cause. */
public final class Outcomes {
  public static final TestFunction GAME = new TestFunction("2048");
  public static final TestFunction ZONES = new TestFunction("safe-zones");

  private Outcomes() {}

  /** The reply to solve for this body, or null if it was properly rejected. */
  static JsonNode solve(TestFunction function, String body) {
    byte[] event = function.restEvent("solve", body).toString().getBytes(UTF_8);
    JsonNode response =
        TestFunction.parse(new String(function.invokeRaw(event, Duration.ofMillis(400)), UTF_8));
    if (response.get("statusCode").asInt() != 200) {
      assertExplained(TestFunction.parse(response.get("body").asText()), function.log());
      return null;
    }
    boolean isJson = response.at("/headers/Content-Type").asText().equals("application/json");
    return isJson ? TestFunction.parse(response.get("body").asText()) : null;
  }

  public static void assertExplained(JsonNode problem, String log) {
    assertThat(problem.get("status").asInt()).as(log).isBetween(400, 499);
    assertExplains(problem.get("detail").asText());
  }

  public static void assertExplains(String detail) {
    assertThat(detail).hasSizeBetween(20, 999).doesNotContainPattern("\\p{Cc}");
  }
}
