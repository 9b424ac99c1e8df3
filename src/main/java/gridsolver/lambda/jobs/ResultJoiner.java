package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.ErrorCode;
import gridsolver.api.JsonLinesSolver;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.api.RequestLimits;
import gridsolver.lambda.jobs.StepMessage.JoinProgress;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A long job's last step: makes one result of its partial results, and clears them away. */
record ResultJoiner<G>(
    JobRunner<G> runner, StepMessage.State state, PartialResults partialResults) {
  JoinProgress join(RequestLimits limits) throws IOException {
    ExecutionInput plan = state.plan();
    Job<G> job = plan.job(runner.puzzle());
    S3Store store = runner.store();
    ResultWriter writer = new ResultWriter(store, job, plan.output());
    JobOutcome outcome = null;
    try (MultipartUpload upload = new MultipartUpload(store, plan.output(), state.upload());
        TempFile body = new TempFile()) {
      List<InputPart> parts = requireNonNull(state.parts());
      Progress opening = partialResults.find(PartialResults.FIRST);
      if (opening != null && areFinished(parts) && plan.etag().equals(writer.inputEtag())) {
        CaseCounts counts =
            parts.stream().map(InputPart::tally).reduce(opening.counts(), CaseCounts::plus);
        Map<String, String> metadata = writer.metadata(plan.etag(), counts);
        JobResult result;
        ResultWriter.ConditionalWrite write;
        if (counts.equals(CaseCounts.NONE)) {
          result = JobResult.rejected(JsonLinesSolver.noCases(), body);
          write = expected -> writer.put(result, plan.etag(), body, expected);
        } else if (upload.send(listPieces(parts), metadata, JobSolver.beforeUpload(limits))) {
          result = JobResult.finished(JobResult.LINES_TYPE, counts, counts.unproven() > 0);
          write = upload::complete;
        } else {
          return new JoinProgress(false, upload.detach());
        }
        outcome = writer.publish(result, plan.etag(), store.head(plan.output()), true, write);
        if (outcome != null) {
          runner.reporter().reportOutcome(job, outcome);
        }
      }
      upload.abort();
    }
    // From here on, an event for this input starts an execution of its own.
    partialResults.close();
    String etag = writer.inputEtag();
    boolean isSettled = etag == null ? outcome != null : writer.storedCounts(etag) != null;
    partialResults.clear();
    if (!isSettled) {
      runner.run(job, plan.output(), limits, false);
    }
    return new JoinProgress(true, null);
  }

  private static boolean areFinished(List<InputPart> parts) {
    return !parts.isEmpty() && parts.stream().allMatch(part -> part.next() == Progress.FINISHED);
  }

  private List<ByteRange> listPieces(List<InputPart> parts) {
    List<ByteRange> found = runner.store().list(partialResults.folder());
    int stored = 1 + parts.stream().mapToInt(InputPart::pieces).sum();
    if (found.size() != stored) {
      throw new ApiException(
          ErrorCode.INTERNAL,
          "%s holds %d objects, but the job stored %d. Leave that folder to the job."
              .formatted(partialResults.folder().printable(), found.size(), stored));
    }
    return found;
  }
}
