package gridsolver.lambda.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.Excerpt;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an SQS event whose messages are S3 notifications, or steps of long jobs. */
final class SqsEvent {
  record Message(String id, String body) {}

  /** An object that arrived under inbox/, and the place of its result. */
  record Upload(S3Location input, S3Location output) {}

  private static final String INBOX = "inbox/";
  private static final String RESULTS = "results/";

  private SqsEvent() {}

  static List<Message> messages(String event) {
    try {
      if (!(at(JSON.std.anyFrom(event), "Records") instanceof List<?> records)) {
        throw notFromAQueue(null);
      }
      List<Message> messages = new ArrayList<>();
      for (Object record : records) {
        if (!(at(record, "body") instanceof String body)) {
          throw notFromAQueue(null);
        }
        messages.add(new Message(String.valueOf(at(record, "messageId")), body));
      }
      return messages;
    } catch (IOException | IllegalArgumentException unreadable) {
      throw notFromAQueue(unreadable);
    }
  }

  /** The step that a message asks for, or null if it is not from the state machine. */
  static @Nullable StepMessage step(Message message) {
    try {
      Object body = JSON.std.anyFrom(message.body());
      boolean isStep = at(body, "token") != null && at(body, "state", "plan") != null;
      return isStep ? JSON.std.beanFrom(StepMessage.class, message.body()) : null;
    } catch (IOException | IllegalArgumentException unreadable) {
      throw notANotification(message, unreadable);
    }
  }

  /**
   * The uploads that an SQS message tells of.
   *
   * @throws ApiException if it is no S3 notification, so that it ends in the dead-letter queue
   */
  static List<Upload> uploads(Message message) {
    try {
      Object notification = JSON.std.anyFrom(message.body());
      // S3 sends this once, when a queue is first subscribed.
      if ("s3:TestEvent".equals(at(notification, "Event"))) {
        return List.of();
      }
      if (!(at(notification, "Records") instanceof List<?> records)) {
        throw notANotification(message, null);
      }
      List<Upload> uploads = new ArrayList<>();
      for (Object record : records) {
        if (!(at(record, "s3", "bucket", "name") instanceof String bucket
            && at(record, "s3", "object", "key") instanceof String encodedKey)) {
          throw notANotification(message, null);
        }
        // Keys are form-encoded: + is a space, and %2B a plus sign.
        String key = URLDecoder.decode(encodedKey, UTF_8);
        boolean folderMarker = key.endsWith("/");
        if (key.startsWith(INBOX) && !folderMarker) {
          String resultKey = RESULTS + key.substring(INBOX.length());
          uploads.add(new Upload(new S3Location(bucket, key), new S3Location(bucket, resultKey)));
        }
      }
      return uploads;
    } catch (IOException | IllegalArgumentException unreadable) {
      throw notANotification(message, null);
    }
  }

  private static @Nullable Object at(@Nullable Object json, String... path) {
    Object value = json;
    for (String name : path) {
      value = value instanceof Map<?, ?> fields ? fields.get(name) : null;
    }
    return value;
  }

  private static ApiException notFromAQueue(@Nullable Exception cause) {
    return new ApiException(
        ErrorCode.INVALID_INPUT,
        "The event has Records, but they are not SQS messages. Send S3's notifications through a queue,"
            + " or call the function directly with input and output.",
        cause);
  }

  private static ApiException notANotification(Message message, @Nullable Exception cause) {
    return new ApiException(
        ErrorCode.INVALID_INPUT,
        String.format(
            "The queue message %s, with the id %s, is not an S3 notification."
                + " Upload a file under inbox/, or call the function directly with input and output.",
            Excerpt.of(message.body()), message.id()),
        cause);
  }
}
