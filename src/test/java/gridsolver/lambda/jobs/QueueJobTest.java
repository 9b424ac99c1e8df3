package gridsolver.lambda.jobs;

import static gridsolver.lambda.TestFunction.parse;
import static gridsolver.lambda.jobs.JobEvents.notification;
import static gridsolver.lambda.jobs.JobEvents.queueEvent;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import gridsolver.api.ReplyLimit;
import gridsolver.api.RequestLimits;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.lambda.TestFunction;
import gridsolver.template.Template;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uploads under inbox/, as SQS hands them over. */
class QueueJobTest {
  @AutoClose private final FakeS3 s3 = new FakeS3();
  private final TestFunction function = new TestFunction("2048");

  @ParameterizedTest
  @ValueSource(
      strings = {"a b.txt", "a+b.txt", "100%.txt", "%2F%20", "예제/입력 1.txt", "a//../b?c#d&\"e\""})
  void storesTheResultUnderTheSameName(String name) throws IOException {
    s3.put("inbox/2048/" + name, Boards.reaching(16));

    JsonNode reply = function.invoke(queueEvent(notification("inbox/2048/" + name)));

    assertThat(parse(s3.text("results/2048/" + name)).get("answer").asInt()).isEqualTo(16);
    assertThat(reply.at("/jobs/0/output").asText()).endsWith("/results/2048/" + name);
  }

  @Test
  void readsAMessageWithEveryFieldThatSqsSends() {
    s3.put("inbox/2048/a", Boards.reaching(16));
    String fields =
        """
        {'Records': [{'messageId': 'a', 'receiptHandle': 'b', 'md5OfBody': 'c',
          'md5OfMessageAttributes': null, 'attributes': {'ApproximateReceiveCount': '1'},
          'messageAttributes': {
            'text': {'stringValue': 'd', 'binaryValue': null, 'stringListValues': [], 'binaryListValues': [], 'dataType': 'String'},
            'bytes': {'binaryValue': 'AAE=', 'stringListValues': [], 'binaryListValues': [], 'dataType': 'Binary'}},
          'eventSource': 'aws:sqs', 'eventSourceARN': 'e', 'awsRegion': 'f', 'fieldOfTheFuture': {}}]}""";
    JsonNode event = parse(fields);
    event.withObject("/Records/0").put("body", notification("inbox/2048/a"));

    function.invoke(event);

    assertThat(parse(s3.text("results/2048/a")).get("answer").asInt()).isEqualTo(16);
  }

  @Test
  void passesOverWhatIsNoJob() throws IOException {
    s3.put("inbox/2048/folder/", "");
    s3.put("results/2048/old", Boards.reaching(4));

    JsonNode reply =
        function.invoke(
            queueEvent(
                "{\"Service\":\"Amazon S3\",\"Event\":\"s3:TestEvent\"}",
                notification("inbox/2048/folder/"),
                notification("inbox/2048/deleted"),
                notification("results/2048/old")));

    assertThat(reply).isEqualTo(parse("{\"jobs\":[]}"));
    assertThat(s3.requests()).noneMatch(request -> request.startsWith("PUT"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "hello",
        "null",
        "{\"grid\":[[2]]}",
        "{\"Records\":[{}]}",
        "{\"Records\":[{\"s3\":{\"bucket\":{\"name\":\"b\"},\"object\":{\"key\":\"%\"}}}]}"
      })
  void throwsForAForeignMessageAfterRunningTheOthers(String message) {
    s3.put("inbox/2048/a", Boards.reaching(4));

    assertThatThrownBy(() -> function.invoke(queueEvent(message, notification("inbox/2048/a"))))
        .hasMessageStartingWith("invalid-input: ")
        .hasMessageContaining("not an S3 notification");
    assertThat(s3.keys()).contains("results/2048/a");
  }

  @Test
  void saysWhatToSendInPlaceOfOtherRecords() throws IOException {
    for (String event :
        List.of(
            notification("inbox/2048/a"),
            "{\"Records\":1}",
            "{\"Records\":[",
            "{\"Records\":null}",
            "{\"Records\":[null]}")) {
      assertThatThrownBy(() -> function.invokeRaw(event.getBytes(UTF_8), Duration.ofMinutes(1)))
          .hasMessageContaining("not SQS messages");
    }
  }

  @Test
  void takesItsDefaultsFromTheTemplateAndLetsAFileOverrideThem() throws IOException {
    Map<String, String> environment =
        Template.load(Map.of("JobMaxMoves", "1", "AWS::StackName", "mine", "Bucket", FakeS3.BUCKET))
            .environment("2048");
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    s3.put("inbox/2048/plain", "[[2,2,2,2]]");
    s3.put("inbox/2048/own", "{\"grid\":[[2,2,2,2]],\"maxMoves\":2}");
    s3.put("inbox/2048/lines.jsonl", "[[2,2,2,2]]");
    String event =
        queueEvent(
            notification("inbox/2048/plain"),
            notification("inbox/2048/own"),
            notification("inbox/2048/lines.jsonl"));

    new JobService<>(Game2048Puzzle.INSTANCE, environment, new PrintStream(log, true, UTF_8))
        .runQueue(
            event,
            new JobService.Call(
                "id", RequestLimits.of(Duration.ofMinutes(1), ReplyLimit.LAMBDA), problem -> {}));

    assertThat(parse(s3.text("results/2048/plain")).get("answer").asInt()).isEqualTo(4);
    assertThat(parse(s3.text("results/2048/own")).get("answer").asInt()).isEqualTo(8);
    assertThat(parse(s3.text("results/2048/lines.jsonl")).get("answer").asInt()).isEqualTo(4);
    assertThat(log.toString(UTF_8)).contains("\"Namespace\":\"Gridsolver/mine\"");
  }
}
