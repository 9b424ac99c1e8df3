package gridsolver.lambda.jobs;

import gridsolver.api.CaseCounts;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.lambda.jobs.S3Store.ObjectVersion;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The S3 metadata of a result, or of a partial result of one: its counts, and one field more. */
final class ResultMetadata {
  private static final String JOB = "job";
  private static final String NEXT_LINE = "next-line";

  private ResultMetadata() {}

  static Map<String, String> ofResult(String jobId, CaseCounts counts) {
    return with(counts, JOB, jobId);
  }

  static Map<String, String> ofPartialResult(Progress progress) {
    return with(progress.counts(), NEXT_LINE, Long.toString(progress.nextLine()));
  }

  /** The counts of a stored result, if it is one of this job. */
  static @Nullable CaseCounts countsOf(@Nullable ObjectVersion stored, String jobId) {
    return stored != null && jobId.equals(stored.metadata().get(JOB)) ? counts(stored) : null;
  }

  static Progress progressOf(ObjectVersion partial) {
    return new Progress(counts(partial), number(partial, NEXT_LINE));
  }

  private static Map<String, String> with(CaseCounts counts, String name, String value) {
    return Map.of(
        name,
        value,
        "solved",
        Long.toString(counts.solved()),
        "unproven",
        Long.toString(counts.unproven()),
        "failed",
        Long.toString(counts.failed()));
  }

  private static CaseCounts counts(ObjectVersion stored) {
    return new CaseCounts(
        number(stored, "solved"), number(stored, "unproven"), number(stored, "failed"));
  }

  private static long number(ObjectVersion stored, String name) {
    return Long.parseLong(stored.metadata().getOrDefault(name, "0"));
  }
}
