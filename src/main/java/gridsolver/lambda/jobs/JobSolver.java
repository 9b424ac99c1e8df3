package gridsolver.lambda.jobs;

import gridsolver.api.Action;
import gridsolver.api.ApiException;
import gridsolver.api.ApiService;
import gridsolver.api.CaseCounts;
import gridsolver.api.ErrorCode;
import gridsolver.api.Format;
import gridsolver.api.InvalidUtf8;
import gridsolver.api.JsonLinesSolver;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.ReplyBuffer;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.api.RequestLimits;
import gridsolver.api.TextFiles;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Answers one job from its downloaded input. It makes no call to S3. */
record JobSolver<G>(Puzzle<G> puzzle, Job<G> job) {
  /** A body is read whole. This holds the largest map, with spaces or in UTF-16. */
  static final long MAX_BODY_BYTES = 64L << 20;

  // One run's JSON Lines and their results. Together they fit the template's /tmp.
  static final long MAX_LINES_BYTES = 256L << 20;
  static final long MAX_RESULTS_BYTES = 1L << 30;

  /** One run reads all this, to split it. */
  static final long MAX_WHOLE_BYTES = 10L << 30;

  private static final Duration MIN_UPLOAD_TIME = Duration.ofSeconds(5);

  /** Keeps back a tenth of the time, 90 s of 900, to finish the results and to upload them. */
  static RequestLimits beforeUpload(RequestLimits limits) {
    long time = limits.remaining().toNanos();
    long kept = Math.max(time / 10, Math.min(time / 2, MIN_UPLOAD_TIME.toNanos()));
    return RequestLimits.of(Duration.ofNanos(time - kept), ReplyLimit.FILE, limits.nanoClock())
        .withThreads(limits.threads());
  }

  /** The largest input that one run solves. */
  long maxInputBytes() {
    return job.readsLines() ? MAX_LINES_BYTES : MAX_BODY_BYTES;
  }

  /** The reply to a call without output. JSON Lines is not one JSON value, so it is text. */
  Reply reply(TempFile input, long inputBytes, RequestLimits limits) throws IOException {
    checkSize(inputBytes);
    if (!job.readsLines()) {
      return answer(read(input), limits);
    }
    ReplyBuffer body = new ReplyBuffer(limits.replyLimit());
    CaseCounts counts = lines(limits, body).solveAll(TextFiles.reader(input.read()));
    return new Reply(Format.TEXT, body, counts, null);
  }

  /**
   * Puts the reply in {@code output}; or the problem, if the input is rejected. A whole job may
   * stop short of the end. An error of the event, or of ours, is thrown.
   */
  JobResult write(
      TempFile input, long inputBytes, RequestLimits limits, boolean hasWholeRun, TempFile output)
      throws IOException {
    Request<G> own = null;
    try (OutputStream bytes = new BufferedOutputStream(output.rewrite())) {
      checkSize(inputBytes);
      if (job.whole()) {
        Progress progress = solveFirstLines(input, inputBytes, lines(limits, bytes), hasWholeRun);
        return new JobResult(
            JobResult.LINES_TYPE, progress, progress.counts().unproven() > 0, null);
      }
      if (job.readsLines()) {
        CaseCounts counts = lines(limits, bytes).solveAll(TextFiles.reader(input.read()));
        return JobResult.finished(JobResult.LINES_TYPE, counts, ranOutOfTime(counts, limits));
      }
      own = job.input() == null ? job.request() : read(input);
      Reply reply = answer(own, limits);
      reply.body().writeTo(bytes);
      // A case from a random seed is new each time: no earlier run can have done better on it.
      boolean cutShort = reply.randomSeed() == null && ranOutOfTime(reply.counts(), limits);
      return JobResult.finished(reply.format().contentType(), reply.counts(), cutShort);
    } catch (ApiException problem) {
      if (!isCausedByInput(problem, own)) {
        throw problem; // Stored, it would replace a good result, and never be tried again.
      }
      return JobResult.rejected(problem, output);
    }
  }

  /** Whether a problem is the input's. {@code own} is null unless that was read without error. */
  private boolean isCausedByInput(ApiException problem, @Nullable Request<G> own) {
    if (job.input() == null || problem.code() == ErrorCode.INTERNAL) {
      return false;
    }
    // A valid input is still invalid if the event's action or format does not suit it.
    return own == null
        || problem.code() != ErrorCode.INVALID_INPUT
        || (own.action() == Action.SOLVE && own.options().has(Option.FORMAT));
  }

  JsonLinesSolver<G> lines(RequestLimits limits, OutputStream results) {
    return new JsonLinesSolver<>(
        puzzle, job.request().options(), limits, MAX_RESULTS_BYTES, results);
  }

  /** If the input is too large for one run, the temporary file has only its first bytes. */
  private Progress solveFirstLines(
      TempFile input, long inputBytes, JsonLinesSolver<G> lines, boolean hasWholeRun)
      throws IOException {
    if (inputBytes > MAX_LINES_BYTES) {
      InvalidUtf8.rejectGzip(TextFiles.read(input.read()));
      return new Progress(CaseCounts.NONE, 1);
    }
    Progress progress = lines.solveFrom(TextFiles.reader(input.read()), 1, 1, hasWholeRun);
    if (progress.equals(new Progress(CaseCounts.NONE, Progress.FINISHED))) {
      throw JsonLinesSolver.noCases();
    }
    return progress;
  }

  private void checkSize(long inputBytes) {
    long limit = job.whole() ? MAX_WHOLE_BYTES : maxInputBytes();
    if (inputBytes > limit) {
      String advice =
          job.readsLines() && !job.whole()
              ? JsonLinesSolver.ASK_FOR_WHOLE
              : "Split it into smaller objects.";
      throw ApiException.tooLarge(
          "The input has " + inputBytes + " bytes. The limit is " + limit + ". " + advice);
    }
  }

  /** The input's request, with its own options alone. Throws the errors that it has by itself. */
  private Request<G> read(TempFile input) throws IOException {
    Action action = job.request().action();
    Request<G> own = puzzle.requests().fromBody(TextFiles.read(input.read()), action, Options.NONE);
    own.throwIfInvalid();
    puzzle.check(action, own.options());
    if (own.cases() == null && action != Action.GENERATE) {
      own.requireGrid();
    }
    return own;
  }

  private Reply answer(Request<G> own, RequestLimits limits) {
    return ApiService.answer(
        puzzle, own.withDefaults(job.request().options()), Format.JSON, limits);
  }

  private static boolean ranOutOfTime(CaseCounts counts, RequestLimits limits) {
    return counts.unproven() > 0 || (counts.failed() > 0 && limits.remaining().isZero());
  }
}
