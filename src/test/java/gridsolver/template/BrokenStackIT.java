package gridsolver.template;

import static gridsolver.template.Emulator.await;
import static gridsolver.template.Emulator.aws;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A stack with open routes, the slow compiler, and roles that may not write results. */
@Timeout(600)
class BrokenStackIT {
  private static EmulatedStack stack;

  @BeforeAll
  static void deploy(@TempDir Path folder) throws IOException {
    stack = new EmulatedStack("faulty", folder, BrokenStackIT::spoil).deploy();
  }

  private static void spoil(JsonNode resources) {
    resources
        .withObject("/Api/Properties/Auth")
        .put("ApiKeyRequired", false)
        .remove("AddApiKeyRequiredToCorsPreflight");
    resources
        .withObject("/SafeZonesFunction/Properties/Environment/Variables")
        .put("JAVA_TOOL_OPTIONS", "-Xss1m");
    for (JsonNode statement : resources.findParents("Action")) {
      if (statement.toString().contains("/results/")) {
        ((ObjectNode) statement).put("Action", "s3:GetObject");
      }
    }
    // Its five tries then take seconds.
    EmulatedStack.set(resources.get("SafeZonesQueue"), "VisibilityTimeout", 1);
  }

  @Test
  void tryStackNamesEachError() {
    assertThat(stack.tryStack(120).expect(1))
        .contains("ok      POST /2048/solve with the key")
        .containsPattern("FAILED  POST /2048/solve without the key: .*open to anyone")
        .containsPattern("FAILED  C2 in the log of safe-zones: it is C1")
        .containsPattern("FAILED  an upload to inbox/2048/: Could not write.*403.*s3:PutObject");
    assertThat(stack.keys("")).noneMatch(name -> name.contains("try-stack"));
  }

  @Test
  void anUploadThatKeepsFailingEndsInTheDeadLetterQueue() throws InterruptedException {
    stack.put("inbox/safe-zones/doomed", "[\"RL\"]");
    String queue = stack.physicalId("FailedUploadsQueue");

    JsonNode letters =
        await(
            () -> aws("sqs receive-message --max-number-of-messages 10 --queue-url", queue),
            seen -> seen.toString().contains("doomed"));

    assertThat(letters.findValuesAsText("Body"))
        .filteredOn(body -> body.contains("doomed"))
        .hasSize(1);
  }

  @Test
  void aLongJobFailsWithItsCauseInTheLogAndLeavesNoParts() throws InterruptedException {
    // Too large for one run to begin on.
    stack.put("inbox/2048/large.jsonl", ("[[2,2]]" + " ".repeat(1 << 20) + "\n").repeat(256));

    assertThat(stack.executions()).containsExactly("FAILED");

    List<String> errors =
        await(() -> stack.logged("ERROR"), all -> all.toString().contains("There is no result"));
    assertThat(errors)
        .anyMatch(detail -> detail.matches("There is no result.*large.jsonl.*s3:PutObject.*"));
    assertThat(stack.keys("parts/")).isEmpty();
  }

  @Test
  void tryStackNamesAMissingStack() {
    assertThat(Emulator.run(List.of("src/main/sh/try-stack", "never-deployed", "0")).expect(2))
        .contains("does not exist", "AWS_DEFAULT_REGION");
  }
}
