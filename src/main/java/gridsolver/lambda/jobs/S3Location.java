package gridsolver.lambda.jobs;

import gridsolver.api.ApiException;
import gridsolver.api.Excerpt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An object's bucket and key. As in the AWS CLI, the key is literal: nothing in it is
 * percent-encoded.
 */
public record S3Location(String bucket, String key) {
  private static final Pattern FORM =
      Pattern.compile("s3://([a-z0-9][a-z0-9.-]{1,61}[a-z0-9])/(.*[^/])", Pattern.DOTALL);

  /** S3 allows 63 characters for a bucket and 1,024 bytes for a key. */
  private static final int MAX_LENGTH = "s3:///".length() + 63 + 1024;

  /** Reads the value of the request field {@code name}. */
  static S3Location parse(String name, String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw ApiException.invalid(
          name + " is " + Excerpt.of(text) + ", but must name an object, as s3://BUCKET/KEY does.");
    }
    return new S3Location(parts.group(1), parts.group(2));
  }

  /** The address for a message, with nothing invisible in it. */
  String printable() {
    return Excerpt.printable(toString(), MAX_LENGTH);
  }

  @Override
  public String toString() {
    return "s3://" + bucket + "/" + key;
  }
}
