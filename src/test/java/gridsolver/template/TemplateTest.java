package gridsolver.template;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Rules that `sam validate --lint` cannot know, and whose breach would show only on AWS. */
class TemplateTest {
  static final List<String> PUZZLES = Template.PUZZLES;

  private final Template template = Template.load();

  @Test
  void routesEachActionToItsPuzzle() {
    assertThat(template.routes("2048"))
        .containsExactly("POST /2048/solve", "POST /2048/play", "GET /2048/generate");
    assertThat(template.routes("safe-zones"))
        .containsExactly("POST /safe-zones/solve", "GET /safe-zones/generate");
  }

  @Test
  void letsBrowsersSendTheKeyAndReadRefusals() {
    JsonNode api = template.properties("Api");

    assertThat(api.at("/Auth/ApiKeyRequired").asText()).isEqualTo("true");
    assertThat(api.at("/Auth/AddApiKeyRequiredToCorsPreflight").asText()).isEqualTo("false");
    assertThat(api.at("/Cors/AllowHeaders").asText()).contains("X-Api-Key", "Content-Type");
    assertThat(api.has("BinaryMediaTypes")).isFalse();
    assertThat(api.required("GatewayResponses").findValuesAsText("Access-Control-Allow-Origin"))
        .containsExactly("'*'", "'*'");
  }

  @Test
  void fitsTheLimitsOfNewAccounts() {
    assertThat(template.at("/Globals/Function/MemorySize").asInt()).isBetween(1769, 3008);
    assertThat(template.at("").findValues("ReservedConcurrentExecutions")).isEmpty();
    assertThat(template.at("").findValuesAsText("MaximumConcurrency")).containsExactly("2", "2");
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void turnsOnTheOptimizingCompiler(String puzzle) {
    assertThat(template.environment(puzzle).get("JAVA_TOOL_OPTIONS"))
        .contains("-XX:TieredStopAtLevel=4");
  }

  /** Lambda holds the whole name to its pattern, and cfn-lint only a part. */
  @ParameterizedTest
  @FieldSource("PUZZLES")
  void declaresOnlyVariablesThatLambdaTakes(String puzzle) {
    assertThat(template.environment(puzzle).keySet())
        .isNotEmpty()
        .allMatch(name -> name.matches("[a-zA-Z][a-zA-Z0-9_]+"))
        .as("the runtime's own prefixes")
        .noneMatch(name -> name.startsWith("AWS_") || name.startsWith("LAMBDA_"));
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void confinesEachRoleToItsOwnPrefixes(String puzzle) {
    assertThat(template.resources(puzzle, "s3:GetObject"))
        .containsAll(template.resources(puzzle, "s3:PutObject"))
        .allMatch(resource -> resource.matches("Bucket.Arn/[a-z/]+/" + puzzle + "/\\*"));
    assertThat(template.allows(puzzle, "s3:GetObject", template.inboxPrefix(puzzle))).isTrue();
    assertThat(template.allows(puzzle, "s3:PutObject", "results/" + puzzle + "/a")).isTrue();
    assertThat(template.allows(puzzle, "s3:PutObject", "daily/" + puzzle + "/a")).isTrue();
    assertThat(template.resources(puzzle, "s3:ListBucket")).containsExactly("Bucket.Arn");
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void letsNoResultStartAnotherJob(String puzzle) {
    assertThat(template.inboxPrefix(puzzle)).isEqualTo("inbox/" + puzzle + "/");
    assertThat(template.resources(puzzle, "s3:PutObject")).noneMatch(arn -> arn.contains("inbox"));
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void schedulesOnlyWhatTheRoleMayDo(String puzzle) throws IOException {
    JsonNode event = new ObjectMapper().readTree(template.scheduledEvent(puzzle, "TIME"));
    String input = event.required("input").asText().replace("s3://Bucket/", "");
    String output = event.required("output").asText().replace("s3://Bucket/", "");

    assertThat(input).startsWith("scheduled/");
    assertThat(output).contains("TIME");
    assertThat(event.required("whole").asBoolean()).isTrue();
    assertThat(template.allows(puzzle, "s3:GetObject", input)).isTrue();
    assertThat(template.allows(puzzle, "s3:PutObject", output)).isTrue();
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void leavesSchedulesOffAndUnnamed(String puzzle) {
    JsonNode schedule = template.trigger(puzzle, "Schedule");

    assertThat(schedule.path("State").asText()).isEqualTo("DISABLED");
    assertThat(schedule.has("Name")).isFalse();
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void sendsEveryLastingFailureToAnAlarmedQueue(String puzzle) {
    String onFailure =
        template
            .trigger(puzzle, "EventInvokeConfig")
            .requiredAt("/DestinationConfig/OnFailure/Destination")
            .asText();
    String undelivered =
        template.trigger(puzzle, "Schedule").requiredAt("/Target/DeadLetterConfig/Arn").asText();
    String deadLetters = uploadQueue(puzzle).at("/RedrivePolicy/deadLetterTargetArn").asText();
    List<String> alarmed =
        template
            .at("/Resources")
            .valueStream()
            .map(resource -> resource.at("/Properties/Dimensions/0/Value").asText())
            .map(name -> name.replace(".QueueName", ".Arn"))
            .filter(arn -> !arn.isEmpty())
            .toList();

    assertThat(alarmed).contains(onFailure, undelivered, deadLetters);
    assertThat(template.resources(puzzle, "sqs:SendMessage")).containsExactly(onFailure);
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void givesEachMessageTheWholeOfOneRun(String puzzle) {
    assertThat(template.trigger(puzzle, "Uploads").at("/BatchSize").asInt()).isOne();
    assertThat(uploadQueue(puzzle).path("VisibilityTimeout").asInt())
        .isEqualTo(6 * template.at("/Globals/Function/Timeout").asInt());
  }

  @ParameterizedTest
  @CsvSource({
    "Gridsolver/STACK, Failed, Puzzle, 2048",
    "Gridsolver/STACK, Failed, Puzzle, safe-zones",
    "AWS/States, ExecutionsFailed, StateMachineArn, LongJobs",
    "AWS/States, ExecutionsTimedOut, StateMachineArn, LongJobs",
    "AWS/ApiGateway, 5XXError, ApiName, STACK"
  })
  void tellsOfTheFirstFailure(String namespace, String metric, String dimension, String value) {
    Template named = Template.load(Map.of("AWS::StackName", "STACK"));

    assertThat(named.environment("2048")).containsEntry("METRICS_NAMESPACE", "Gridsolver/STACK");
    assertThat(named.at("/Resources").findParents("AlarmActions"))
        .filteredOn(alarm -> alarm.path("MetricName").asText().equals(metric))
        .filteredOn(alarm -> alarm.at("/Dimensions/0/Value").asText().equals(value))
        .singleElement()
        .extracting(
            alarm ->
                Stream.of("/Namespace", "/Dimensions/0/Name", "/Threshold", "/AlarmActions/0")
                    .map(field -> alarm.at(field).asText())
                    .toList())
        .isEqualTo(List.of(namespace, dimension, "0", "AlarmTopic"));
  }

  /** The emulator does not hold a state machine to its role. */
  @Test
  void letsTheStateMachineRunItsChildrenAndReachBothQueues() {
    String name = template.properties("LongJobs").requiredAt("/StateMachineName/0").asText();
    JsonNode statements =
        template.properties("LongJobsRole").requiredAt("/Policies/0/PolicyDocument/Statement");

    assertThat(Template.oneOrMany(statements.at("/0/Resource")))
        .containsExactly("Game2048Queue.Arn", "SafeZonesQueue.Arn");
    assertThat(Template.oneOrMany(statements.at("/1/Action")))
        .contains(
            "states:StartExecution",
            "states:DescribeExecution",
            "states:StopExecution",
            "states:RedriveExecution");
    assertThat(statements.at("/1/Resource/0/0").asText()).endsWith(":stateMachine:" + name);
    assertThat(statements.at("/1/Resource/1/0").asText()).endsWith(":execution:" + name + "*");
  }

  @Test
  void deletesTheStateMachineWhileTheFunctionsStillAnswerIt() {
    String name = template.properties("LongJobs").requiredAt("/StateMachineName/0").asText();

    assertThat(Template.oneOrMany(template.at("/Resources/LongJobs/DependsOn")))
        .containsExactly("Game2048FunctionUploads", "SafeZonesFunctionUploads");
    assertThat(template.at("/Globals/Function/Environment/Variables/JOB_STATE_MACHINE/0").asText())
        .endsWith(":stateMachine:" + name);
  }

  @Test
  void announcesNewResultsOnEventBridge() {
    assertThat(template.properties("Bucket").findValuesAsText("EventBridgeEnabled"))
        .containsExactly("true");
  }

  @ParameterizedTest
  @FieldSource("PUZZLES")
  void deletesOnlyItsOwnParts(String puzzle) {
    assertThat(template.environment(puzzle))
        .containsEntry("JOB_PARTS", "s3://Bucket/parts/" + puzzle);
    assertThat(template.resources(puzzle, "s3:DeleteObject"))
        .containsExactly("Bucket.Arn/parts/" + puzzle + "/*");
  }

  @Test
  void letsTheBucketNotifyItsQueuesByTheNameThatItHas() {
    JsonNode name = template.properties("Bucket").required("BucketName");

    for (String policy : Template.oneOrMany(template.at("/Resources/Bucket/DependsOn"))) {
      JsonNode source = template.properties(policy).findValue("aws:SourceArn");
      assertThat(source.get(0).asText()).endsWith(":::" + name.get(0).asText());
      assertThat(source.get(1)).isEqualTo(name.get(1));
    }
    assertThat(template.at("/Resources/Bucket/DependsOn")).hasSameSizeAs(PUZZLES);
  }

  @Test
  void keepsTheBucketAndItsPolicyAfterTheStack() {
    assertThat(template.at("/Resources/Bucket/DeletionPolicy").asText()).startsWith("Retain");
    assertThat(template.at("/Resources/BucketPolicy/DeletionPolicy").asText()).startsWith("Retain");
  }

  @Test
  void leavesNothingBehindWhenTheFirstDeployFails() {
    assertThat(template.at("/Resources").findValuesAsText("DeletionPolicy"))
        .containsOnly("RetainExceptOnCreate");
  }

  @Test
  void matchesTheSampleOfTheSchedule() throws IOException {
    ObjectMapper json = new ObjectMapper();
    String event =
        Template.load(Map.of("Bucket", "amzn-s3-demo-bucket"))
            .scheduledEvent("2048", "2026-12-25T03:00:00Z");

    assertThat(json.readTree(Path.of("events/2048-schedule.json").toFile()))
        .isEqualTo(json.readTree(event));
  }

  private JsonNode uploadQueue(String puzzle) {
    String queue = template.notification(puzzle).required("Queue").asText();
    return template.properties(queue.replace(".Arn", ""));
  }
}
