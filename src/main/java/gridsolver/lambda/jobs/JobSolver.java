package gridsolver.lambda.jobs;

import gridsolver.api.JsonLines;
import gridsolver.api.Limits;
import gridsolver.api.Puzzle;
import gridsolver.api.Service;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.api.read.SavedText;
import gridsolver.api.reply.ProblemJson;
import gridsolver.api.reply.Reply;
import gridsolver.api.reply.ReplyBuffer;
import gridsolver.api.reply.ReplyCap;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Action;
import gridsolver.api.request.Format;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Answers one job from its downloaded input. It makes no call to S3. */
record JobSolver<G>(Puzzle<G> puzzle, Job<G> job) {
  /** A body is read whole. This holds the largest map, with spaces or in UTF-16. */
  static final long MAX_BODY_BYTES = 64L << 20;

  // A JSON Lines object and its results. Together they fit the template's /tmp.
  static final long MAX_LINES_BYTES = 256L << 20;
  static final long MAX_RESULTS_BYTES = 1L << 30;

  private static final String LINES_TYPE = "application/x-ndjson";

  long maxInputBytes() {
    return readsLines() ? MAX_LINES_BYTES : MAX_BODY_BYTES;
  }

  /** The reply for a caller who named no output. JSON Lines are no JSON value, so they are text. */
  Reply reply(Spool input, long inputBytes, Limits limits) throws IOException {
    check(inputBytes);
    if (!readsLines()) {
      return answer(input, limits);
    }
    ReplyBuffer body = new ReplyBuffer(limits.replyCap());
    return new Reply(Format.TEXT, body, solveLines(input, limits, body), null);
  }

  /** Puts the reply in {@code output}; or the problem, if the job is refused. */
  Result write(Spool input, long inputBytes, Limits limits, Spool output) throws IOException {
    try (OutputStream bytes = new BufferedOutputStream(output.rewrite())) {
      check(inputBytes);
      if (readsLines()) {
        Tally tally = solveLines(input, limits, bytes);
        return new Result(LINES_TYPE, tally, ranOutOfTime(tally, limits));
      }
      Reply reply = answer(input, limits);
      reply.body().writeTo(bytes);
      // A case from a random seed is new each time: no earlier run can have done better on it.
      boolean cutShort = reply.randomSeed() == null && ranOutOfTime(reply.tally(), limits);
      return new Result(reply.format().contentType(), reply.tally(), cutShort);
    } catch (Problem problem) {
      if (problem.code() == ProblemCode.INTERNAL) {
        throw problem; // Stored, it would be neither logged nor tried again.
      }
      new ProblemJson(problem).toJson(ReplyCap.FILE).writeTo(output.rewrite());
      boolean cutShort = problem.code() == ProblemCode.OUT_OF_TIME;
      return new Result(ProblemJson.CONTENT_TYPE, Tally.ONE_FAILED, cutShort);
    }
  }

  private void check(long inputBytes) {
    job.request().throwIfFaulty();
    if (inputBytes > maxInputBytes()) {
      throw Problem.tooLarge(
          "The input has "
              + inputBytes
              + " bytes. The limit is "
              + MAX_BODY_BYTES
              + ", or "
              + MAX_LINES_BYTES
              + " for JSON Lines. Split it into smaller objects.");
    }
  }

  private boolean readsLines() {
    S3Address input = job.input();
    return input != null
        && job.request().action() == Action.SOLVE
        && JsonLines.isNameOfOne(input.key());
  }

  private Reply answer(Spool input, Limits limits) throws IOException {
    Request<G> request = job.request();
    if (job.input() != null) {
      request =
          puzzle
              .requests()
              .fromBody(SavedText.read(input.read()), request.action(), request.options());
    }
    return Service.answer(puzzle, request.withDefaults(job.defaults()), Format.JSON, limits);
  }

  private Tally solveLines(Spool input, Limits limits, OutputStream results) throws IOException {
    Options options = job.request().options().over(job.defaults());
    return new JsonLines<>(puzzle, MAX_RESULTS_BYTES)
        .solve(SavedText.reader(input.read()), options, limits, results);
  }

  private static boolean ranOutOfTime(Tally tally, Limits limits) {
    return tally.unproven() > 0 || (tally.failed() > 0 && limits.remaining().isZero());
  }
}
