package gridsolver.lambda.jobs;

import gridsolver.api.JsonLines.Progress;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.api.reply.ProblemJson;
import gridsolver.api.reply.ReplyCap;
import gridsolver.api.reply.Tally;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a run has put in its spool.
 *
 * @param cutShort whether time ran out on any case, so that another run might have done better
 * @param refusal the problem that replaces the reply, if the input was rejected as a whole
 */
record Result(String contentType, Progress progress, boolean cutShort, @Nullable Problem refusal) {
  static final String LINES_TYPE = "application/x-ndjson";

  static Result finished(String contentType, Tally tally, boolean cutShort) {
    return new Result(contentType, new Progress(tally, Progress.FINISHED), cutShort, null);
  }

  /** Puts the problem in the spool, in place of anything else. */
  static Result refused(Problem problem, Spool body) throws IOException {
    new ProblemJson(problem).toJson(ReplyCap.FILE).writeTo(body.rewrite());
    return new Result(
        ProblemJson.CONTENT_TYPE,
        new Progress(Tally.ONE_FAILED, Progress.FINISHED),
        problem.code() == ProblemCode.OUT_OF_TIME,
        problem);
  }

  Tally tally() {
    return progress.tally();
  }
}
