package gridsolver.api;

/**
 * The most bytes that a reply may have where it is going, and what to do about a larger one.
 *
 * @param isQuoted whether the reply travels as a string inside other JSON
 */
public record ReplyLimit(long bytes, String advice, boolean isQuoted) {
  private static final String ASK_FOR_LESS =
      "Ask for less (no explain, a lower limit with offset, fewer cases, a smaller size)";

  /** Holds an HTTP response's status and headers. */
  private static final int ENVELOPE_BYTES = 512;

  /** What Lambda delivers from a synchronous invocation. */
  public static final ReplyLimit LAMBDA =
      new ReplyLimit(
          6_291_556, ASK_FOR_LESS + ", or use the command line or a job with an S3 output.", false);

  /** The same, for the body of an HTTP response. */
  public static final ReplyLimit HTTP = new ReplyLimit(LAMBDA.bytes, LAMBDA.advice, true);

  /** For files and S3 objects: room for the largest map's labels, within the function's heap. */
  public static final ReplyLimit FILE = new ReplyLimit(256L << 20, ASK_FOR_LESS + ".", false);

  /** The bytes that are left for the reply itself. */
  public long maxEncodedBytes() {
    return isQuoted ? bytes - ENVELOPE_BYTES : bytes;
  }

  /** The room that this JSON takes. */
  public long encodedSize(ReplyBuffer json) {
    return isQuoted ? json.size() + json.escapes() : json.size();
  }

  /** Rejects a reply that is known to need this many bytes or more. */
  public void check(long needed) {
    if (needed > bytes) {
      throw ApiException.tooLarge(
          "The reply would pass the limit of " + bytes + " bytes. " + advice);
    }
  }
}
