package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.lambda.TestFunction;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The JSON that S3 and SQS send. */
public final class JobEvents {
  private JobEvents() {}

  /** The event in which Lambda hands over these SQS messages. */
  public static String queueEvent(String... messages) {
    return text(
        Map.of(
            "Records",
            Arrays.stream(messages)
                .map(body -> Map.of("messageId", "id-1", "eventSource", "aws:sqs", "body", body))
                .toList()));
  }

  /** S3's notification of an upload, with the key encoded as S3 does it. */
  public static String notification(String key) {
    Map<String, ?> s3 =
        Map.of(
            "bucket", Map.of("name", FakeS3.BUCKET),
            "object", Map.of("key", URLEncoder.encode(key, UTF_8).replace("%2F", "/")));
    return text(Map.of("Records", List.of(Map.of("eventName", "ObjectCreated:Put", "s3", s3))));
  }

  static String text(Map<String, ?> json) {
    return TestFunction.tree(json).toString();
  }
}
