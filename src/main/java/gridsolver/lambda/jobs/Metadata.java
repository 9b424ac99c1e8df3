package gridsolver.lambda.jobs;

import gridsolver.api.JsonLines.Progress;
import gridsolver.api.reply.Tally;
import gridsolver.lambda.jobs.ObjectStore.Version;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The S3 metadata of a result, or of a piece of one: its counts, and one field more. */
final class Metadata {
  private static final String JOB = "job";
  private static final String NEXT_LINE = "next-line";

  private Metadata() {}

  static Map<String, String> ofResult(String jobId, Tally tally) {
    return with(tally, JOB, jobId);
  }

  static Map<String, String> ofPiece(Progress progress) {
    return with(progress.tally(), NEXT_LINE, Long.toString(progress.nextLine()));
  }

  /** The counts of a stored result, if it is one of this job. */
  static @Nullable Tally tallyOf(@Nullable Version stored, String jobId) {
    return stored != null && jobId.equals(stored.metadata().get(JOB)) ? tally(stored) : null;
  }

  static Progress progressOf(Version piece) {
    return new Progress(tally(piece), number(piece, NEXT_LINE));
  }

  private static Map<String, String> with(Tally tally, String name, String value) {
    return Map.of(
        name,
        value,
        "solved",
        Long.toString(tally.solved()),
        "unproven",
        Long.toString(tally.unproven()),
        "failed",
        Long.toString(tally.failed()));
  }

  private static Tally tally(Version stored) {
    return new Tally(
        number(stored, "solved"), number(stored, "unproven"), number(stored, "failed"));
  }

  private static long number(Version stored, String name) {
    return Long.parseLong(stored.metadata().getOrDefault(name, "0"));
  }
}
