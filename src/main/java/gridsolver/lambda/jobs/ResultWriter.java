package gridsolver.lambda.jobs;

import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.ErrorCode;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stores one job's result. Events come at least once and in any order, and runs on one key may
 * overlap, so three rules decide what stays:
 *
 * <ol>
 *   <li>A run solves the object as it is, not as the event saw it, and writes only if the input is
 *       still that one and no other run has written since it looked.
 *   <li>It then looks at the input once more, and starts again if that has changed. The condition
 *       on the write is not enough: a newer result with the old one's bytes has the old one's ETag.
 *   <li>A result that time cut short never replaces a result of the same job and input.
 * </ol>
 */
record ResultWriter(S3Store store, Job<?> job, S3Location output) {
  /** A write that happens only if the output is as expected. Null expects no object. */
  interface ConditionalWrite {
    boolean replace(@Nullable ObjectVersion expected) throws IOException;
  }

  /** The input of a job that has none. */
  static final ObjectVersion NO_INPUT = new ObjectVersion("", 0, Map.of());

  private static final int MAX_WRITES = 5;
  private static final String JOB = "job";

  Map<String, String> metadata(String etag, CaseCounts counts) {
    return ObjectVersion.metadataOf(counts, JOB, job.id(etag));
  }

  /** Writes a result from its temporary file, in one request. */
  boolean put(JobResult result, String etag, TempFile body, @Nullable ObjectVersion expected)
      throws IOException {
    return store.replace(
        output, expected, body, result.contentType(), metadata(etag, result.counts()));
  }

  /**
   * Returns null if the input's ETag is no longer {@code etag}.
   *
   * @param hadAllTime false if a retry would give the result's cases more time
   */
  @Nullable JobOutcome publish(
      JobResult result,
      String etag,
      @Nullable ObjectVersion firstSeen,
      boolean hadAllTime,
      ConditionalWrite write)
      throws IOException {
    for (int attempt = 1; attempt <= MAX_WRITES; attempt++) {
      ObjectVersion stored = attempt == 1 ? firstSeen : store.head(output);
      if (!etag.equals(inputEtag())) {
        return null;
      }
      if (result.cutShort()) {
        CaseCounts earlier = countsOf(stored, etag);
        if (earlier != null) {
          return new JobOutcome(output, earlier, null);
        }
        if (!hadAllTime) {
          break;
        }
      }
      if (write.replace(stored)) {
        String present = inputEtag();
        boolean replaced = present != null && !present.equals(etag);
        return replaced ? null : new JobOutcome(output, result.counts(), result);
      }
    }
    throw concurrentChange(output);
  }

  /** The counts of the stored result, if it is this job's on that version of the input. */
  @Nullable CaseCounts storedCounts(String etag) {
    return countsOf(store.head(output), etag);
  }

  private @Nullable CaseCounts countsOf(@Nullable ObjectVersion stored, String etag) {
    return stored != null && job.id(etag).equals(stored.metadata().get(JOB))
        ? stored.counts()
        : null;
  }

  /** Null if the input has been deleted. */
  @Nullable String inputEtag() {
    S3Location input = job.input();
    ObjectVersion present = input == null ? NO_INPUT : store.head(input);
    return present == null ? null : present.etag();
  }

  static ApiException concurrentChange(S3Location output) {
    return new ApiException(
        ErrorCode.INTERNAL,
        "The input or the output changed while "
            + output.printable()
            + " was being made. It is safe to try again.");
  }
}
