package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import gridsolver.template.Template;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The owner's script, with the real AWS CLI, on a sound stack and on faulty ones. */
@Timeout(600)
class TryStackIT {
  private static final Template TEMPLATE = Template.load();
  private static final String DECLARED_OPTIONS =
      TEMPLATE.environment("2048").getOrDefault("JAVA_TOOL_OPTIONS", "");

  private static String tryStack(String stack, int seconds, int exitCode) throws Exception {
    ProcessBuilder builder = new ProcessBuilder("src/main/sh/try-stack", stack, "" + seconds);
    Map<String, String> environment =
        FunctionProcess.loopback(builder, ServedStack.MOTO).environment();
    environment.put("AWS_DEFAULT_REGION", "us-east-1");
    environment.put("no_proxy", "*");
    Process process = builder.redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isEqualTo(exitCode);
    return said;
  }

  @Test
  void passesASoundStackOnEveryRouteAndLeavesNoFiles() throws Exception {
    try (ServedStack stack = new ServedStack(DECLARED_OPTIONS)) {
      String said = tryStack(stack.name, 120, 0);

      for (String puzzle : Template.PUZZLES) {
        assertThat(said).contains("C2 in the log of " + puzzle, TEMPLATE.inboxPrefix(puzzle));
        for (String route : TEMPLATE.routes(puzzle)) {
          assertThat(said)
              .contains(route + " with the key", route + " without the key", route + " preflight");
        }
      }
      assertThat(said).doesNotContain("FAILED", "key-of-");
      assertThat(stack.files.keys("")).isEmpty();
    }
  }

  @Test
  void namesAnOpenRouteASlowCompilerAndARoleThatMayNotWrite() throws Exception {
    try (ServedStack stack = new ServedStack("-XX:TieredStopAtLevel=1")) {
      stack.admits = request -> true;
      stack.files.proxy.interruptions().refuseEvery("PUT", 403, "AccessDenied");

      assertThat(tryStack(stack.name, 120, 1))
          .contains("ok      POST /2048/solve with the key")
          .containsPattern("FAILED  POST /2048/solve without the key: .*open to anyone")
          .containsPattern("FAILED  C2 in the log of safe-zones: it is C1")
          .containsPattern(
              "FAILED  an upload to inbox/2048/: Could not write.*AccessDenied.*s3:PutObject");
      assertThat(stack.files.keys("")).isEmpty();
    }
  }

  @Test
  void namesARefusedKeyAndPreflightAndASilentLog() throws Exception {
    try (ServedStack stack = new ServedStack(DECLARED_OPTIONS)) {
      stack.admits = request -> false;

      assertThat(tryStack(stack.name, 0, 1))
          .containsPattern("FAILED  GET /2048/generate with the key: status 403.*usage plan")
          .containsPattern(
              "FAILED  GET /2048/generate preflight: .*AddApiKeyRequiredToCorsPreflight")
          .containsPattern("FAILED  C2 in the log of 2048: no line");
    }
  }

  @Test
  void namesAMissingStack() throws Exception {
    assertThat(tryStack("never-deployed", 0, 2)).contains("does not exist", "AWS_DEFAULT_REGION");
  }
}
