package gridsolver.lambda.jobs;

import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.ErrorCode;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.api.ReplyLimit;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * What a run has put in its temporary file.
 *
 * @param cutShort whether time ran out on any case, so that another run might have done better
 * @param rejection the problem that replaces the reply, if the input was rejected as a whole
 */
record JobResult(
    String contentType, Progress progress, boolean cutShort, @Nullable ApiException rejection) {
  static final String LINES_TYPE = "application/x-ndjson";

  static JobResult finished(String contentType, CaseCounts counts, boolean cutShort) {
    return new JobResult(contentType, new Progress(counts, Progress.FINISHED), cutShort, null);
  }

  /** Puts the problem in the temporary file, in place of anything else. */
  static JobResult rejected(ApiException problem, TempFile body) throws IOException {
    problem.toJson(ReplyLimit.FILE).writeTo(body.rewrite());
    return new JobResult(
        ApiException.CONTENT_TYPE,
        new Progress(CaseCounts.ONE_FAILED, Progress.FINISHED),
        problem.code() == ErrorCode.OUT_OF_TIME,
        problem);
  }

  CaseCounts counts() {
    return progress.counts();
  }
}
