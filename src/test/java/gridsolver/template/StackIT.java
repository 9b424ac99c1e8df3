package gridsolver.template;

import static gridsolver.lambda.TestFunction.lines;
import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.template.Emulator.await;
import static gridsolver.template.Emulator.aws;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.lambda.TestFunction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.core.ResponseBytes;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;

/** The stack as it ships, with both schedules on. */
@Timeout(600)
class StackIT {
  private static final Template TEMPLATE = Template.load();
  private static EmulatedStack stack;

  @BeforeAll
  static void deploy(@TempDir Path folder) throws IOException {
    stack =
        new EmulatedStack("sound", folder, resources -> {})
            .deploy(
                "AlarmEmail=owner@example.com",
                "Game2048ScheduleState=ENABLED",
                "Game2048ScheduleExpression=\"rate(1 minute)\"",
                "SafeZonesScheduleState=ENABLED",
                "SafeZonesScheduleExpression=\"rate(1 minute)\"");
    stack.put("scheduled/2048/nightly.txt", "{\"grid\":[[2,2],[0,4]],\"maxMoves\":1}");
    stack.put("scheduled/safe-zones/nightly.txt", "[\"RL\",\"RL\"]");
  }

  @Test
  void passesTryStackOnEveryRouteAndLeavesNoFiles() {
    String said = stack.tryStack(120).expect(0);

    for (String puzzle : Template.PUZZLES) {
      assertThat(said).contains("C2 in the log of " + puzzle, TEMPLATE.inboxPrefix(puzzle));
      for (String route : TEMPLATE.routes(puzzle)) {
        assertThat(said)
            .contains(route + " with the key", route + " without the key", route + " preflight");
      }
    }
    JsonNode key =
        aws("apigateway get-api-key --include-value --api-key", stack.output("ApiKeyId"));
    assertThat(said).doesNotContain("FAILED", key.required("value").asText());
    assertThat(stack.keys("")).noneMatch(name -> name.contains("try-stack"));
  }

  @Test
  void solvesTwoHundredUploadsWithBadOnesAmongThem() throws InterruptedException {
    List<String> names = List.of("plain", "a space", "a+plus", "100%", "%2B", "예제/입력");
    Map<String, Integer> answers = new HashMap<>();
    for (int index = 0; index < 100; index++) {
      String name = "many/" + names.get(index % names.size()) + index + ".txt";
      boolean bad = index % 7 == 0;
      int tile = 2 << (index % 20);
      stack.put("inbox/2048/" + name, bad ? "2\n3 3\n" : "[[%d,%d]]".formatted(tile, tile));
      stack.put(
          "inbox/safe-zones/" + name, bad ? "" : (index + 1) + " 2\n" + "RL\n".repeat(index + 1));
      answers.put("results/2048/" + name, bad ? 0 : 2 * tile);
      answers.put("results/safe-zones/" + name, bad ? 0 : index + 1);
    }
    stack.put("inbox/2048/many/folder/", "");

    for (Map.Entry<String, Integer> upload : answers.entrySet()) {
      JsonNode result = parse(stack.get(upload.getKey()).asUtf8String());
      assertThat(result.path("answer").asInt()).as(upload.getKey()).isEqualTo(upload.getValue());
      assertThat(result.path("code").asText())
          .isEqualTo(upload.getValue() == 0 ? "invalid-input" : "");
    }
    assertThat(stack.keys("results/")).filteredOn(key -> key.contains("/many/")).hasSize(200);
    assertThat(stack.logged("WARN")).anyMatch(detail -> detail.contains("plain0.txt was rejected"));
    assertThat(stack.messagesIn("FailedUploadsQueue")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"2048, 4", "safe-zones, 2"})
  void solvesTheScheduledObject(String puzzle, int answer) throws InterruptedException {
    List<String> keys =
        await(() -> stack.keys("results/scheduled/" + puzzle), all -> !all.isEmpty());

    assertThat(parse(stack.get(keys.get(0)).asUtf8String()).path("answer").asInt())
        .isEqualTo(answer);
  }

  /** No run can prove the endless board, on any machine. */
  @Test
  void solvesAFileThatOutlastsSeveralRuns() throws InterruptedException {
    Random random = new Random(1);
    long[][] tiles = new long[64][];
    Arrays.setAll(tiles, row -> random.ints(64, 0, 10).mapToLong(power -> 2L << power).toArray());
    String endless =
        TestFunction.tree(Map.of("grid", tiles, "maxMoves", 20, "timeLimitMs", 900_000)) + "\n";
    String id = "x".repeat(1 << 20);
    stack.put(
        "inbox/2048/long.jsonl",
        endless.repeat(2)
            + ("{\"id\":\"" + id + "\",\"grid\":[[2,2]]}\r\n").repeat(60)
            + "\n[[3]]");

    ResponseBytes<GetObjectResponse> stored = stack.get("results/2048/long.jsonl");

    List<JsonNode> results = lines(stored.asUtf8String());
    assertThat(results).hasSize(63);
    assertThat(results.subList(0, 2))
        .allMatch(result -> result.path("optimal").asText().equals("false"));
    assertThat(results.subList(2, 62))
        .allMatch(
            result -> result.path("answer").asInt() == 4 && result.path("id").asText().equals(id));
    assertThat(results.get(62).get("inputLine").asInt()).isEqualTo(64);
    assertThat(stored.response().contentType()).isEqualTo("application/x-ndjson");
    assertThat(stored.response().metadata())
        .containsAllEntriesOf(Map.of("solved", "62", "unproven", "2", "failed", "1"));
    assertThat(stack.executions()).containsExactly("SUCCEEDED");
    assertThat(stack.keys("parts/")).isEmpty();
  }

  @Test
  void watchesTheApiByItsName() {
    JsonNode alarm =
        aws("cloudwatch describe-alarms --alarm-names", stack.physicalId("ApiErrorsAlarm"));
    JsonNode api = aws("apigateway get-rest-api --rest-api-id", stack.physicalId("Api"));

    assertThat(alarm.requiredAt("/MetricAlarms/0/Dimensions/0/Value")).isEqualTo(api.get("name"));
  }
}
