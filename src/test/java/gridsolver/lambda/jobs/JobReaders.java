package gridsolver.lambda.jobs;

import static org.assertj.core.api.Assertions.assertThat;

/**
 * The reading that a job does before it calls S3, for the fuzzer. Errors are thrown as problems.
 */
public final class JobReaders {
  private JobReaders() {}

  public static void readQueue(String event) {
    for (SqsEvent.Message message : SqsEvent.messages(event)) {
      if (SqsEvent.step(message) != null) {
        continue;
      }
      for (SqsEvent.Upload upload : SqsEvent.uploads(message)) {
        assertThat(upload.output().key())
            .isEqualTo(upload.input().key().replaceFirst("^inbox/", "results/"))
            .startsWith("results/");
      }
    }
  }

  public static void readAddress(String address) {
    assertThat(S3Location.parse("input", address)).hasToString(address);
  }
}
