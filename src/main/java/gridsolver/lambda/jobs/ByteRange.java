package gridsolver.lambda.jobs;

/** The bytes of an object from {@code start} up to {@code end}. */
record ByteRange(S3Location object, long start, long end) {
  long length() {
    return end - start;
  }

  /** As an HTTP header gives it. */
  String toHeader() {
    return "bytes=" + start + "-" + (end - 1);
  }
}
