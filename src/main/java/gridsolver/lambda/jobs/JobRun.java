package gridsolver.lambda.jobs;

import gridsolver.api.Limits;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.api.reply.ReplyCap;
import gridsolver.api.reply.Tally;
import gridsolver.lambda.jobs.ObjectStore.Version;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Takes one job from its input to its stored result. Events come at least once and in any order,
 * and runs on one key may overlap, so three rules decide what stays:
 *
 * <ol>
 *   <li>A run solves the object as it is, not as the event saw it, and writes only if the input is
 *       still that one and no other run has written since it looked.
 *   <li>It then looks at the input once more, and starts again if that has changed. The condition
 *       on the write is not enough: a newer result with the old one's bytes has the old one's ETag.
 *   <li>A result that time cut short never replaces a result of the same job and input.
 * </ol>
 */
final class JobRun<G> {
  /**
   * How a job ended.
   *
   * @param written false if an earlier run's result was left in place
   */
  record Outcome(S3Address output, Tally tally, boolean written) {}

  private static final int MAX_ROUNDS = 3;
  private static final int MAX_WRITES = 5;
  private static final Duration LEAST_UPLOAD_TIME = Duration.ofSeconds(5);
  private static final Version NO_INPUT = new Version("", 0, Map.of());

  private final ObjectStore store;
  private final JobSolver<G> solver;
  private final Job<G> job;
  private final S3Address output;
  private boolean mayHaveWritten;

  JobRun(ObjectStore store, JobSolver<G> solver, S3Address output) {
    this.store = store;
    this.solver = solver;
    this.job = solver.job();
    this.output = output;
  }

  /** Returns null for a queued job whose input has been deleted or replaced. */
  @Nullable Outcome run(Limits limits) throws IOException {
    for (int round = 1; round <= MAX_ROUNDS; round++) {
      try (Spool input = new Spool();
          Spool body = new Spool()) {
        // First, so that an output which the role may not use fails before any solving.
        Version stored = store.head(output);
        Version source = download(input);
        if (source == null) {
          return null;
        }
        Result result = solver.write(input, source.size(), beforeUpload(limits), body);
        Outcome outcome = publish(result, body, source, stored, round == 1);
        if (outcome != null || (job.queued() && !mayHaveWritten)) {
          return outcome;
        }
      }
    }
    throw contended();
  }

  private @Nullable Version download(Spool spool) {
    S3Address input = job.input();
    if (input == null) {
      return NO_INPUT;
    }
    Version source = store.download(input, solver.maxInputBytes(), spool);
    if (source == null && !job.queued()) {
      throw Job.missing(input);
    }
    return source;
  }

  /** Returns null if the input is no longer {@code source}. */
  private @Nullable Outcome publish(
      Result result, Spool body, Version source, @Nullable Version firstSeen, boolean hadAllTime)
      throws IOException {
    String jobId = job.id(source.etag());
    for (int attempt = 1; attempt <= MAX_WRITES; attempt++) {
      Version stored = attempt == 1 ? firstSeen : store.head(output);
      if (!source.etag().equals(inputEtag())) {
        return null;
      }
      if (result.cutShort()) {
        Tally earlier = Result.storedTally(stored, jobId);
        if (earlier != null) {
          return new Outcome(output, earlier, false);
        }
        if (!hadAllTime) {
          break; // It would be final, and a retry has the function's whole time.
        }
      }
      mayHaveWritten = true; // Even if refused: that may be the SDK's retry of a write that landed.
      if (store.replace(output, stored, body, result.contentType(), result.metadata(jobId))) {
        String etag = inputEtag();
        boolean replaced = etag != null && !etag.equals(source.etag());
        return replaced ? null : new Outcome(output, result.tally(), true);
      }
    }
    throw contended();
  }

  /** Null if the input has been deleted. */
  private @Nullable String inputEtag() {
    S3Address input = job.input();
    Version present = input == null ? NO_INPUT : store.head(input);
    return present == null ? null : present.etag();
  }

  /** Keeps back a tenth of the time, 90 s of 900, to mark the cases not reached and to upload. */
  private static Limits beforeUpload(Limits limits) {
    long time = limits.remaining().toNanos();
    long kept = Math.max(time / 10, Math.min(time / 2, LEAST_UPLOAD_TIME.toNanos()));
    return Limits.of(Duration.ofNanos(time - kept), ReplyCap.FILE, limits.nanoClock());
  }

  private Problem contended() {
    return new Problem(
        ProblemCode.INTERNAL,
        "The input or the output changed while "
            + output.printable()
            + " was being made. It is safe to try again.");
  }
}
