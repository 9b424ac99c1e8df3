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
import org.jspecify.annotations.Nullable;

/** A long job's last step: makes one result of its partial results, and clears them away. */
final class ResultJoiner<G> {
  private final JobRunner<G> runner;
  private final StepMessage.State state;
  private final ExecutionInput plan;
  private final Job<G> job;
  private final PartialResults partialResults;
  private final ResultWriter writer;

  ResultJoiner(JobRunner<G> runner, StepMessage.State state, PartialResults partialResults) {
    this.runner = runner;
    this.state = state;
    this.plan = state.plan();
    this.job = plan.job(runner.puzzle());
    this.partialResults = partialResults;
    this.writer = new ResultWriter(runner.store(), job, plan.output());
  }

  JoinProgress join(RequestLimits limits) throws IOException {
    JobOutcome outcome = null;
    try (MultipartUpload upload =
        new MultipartUpload(runner.store(), plan.output(), state.upload())) {
      List<InputPart> parts = requireNonNull(state.parts());
      Progress opening = partialResults.find(PartialResults.FIRST);
      if (opening != null && areFinished(parts) && plan.etag().equals(writer.inputEtag())) {
        CaseCounts counts =
            parts.stream().map(InputPart::tally).reduce(opening.counts(), CaseCounts::plus);
        Map<String, String> metadata = ResultMetadata.ofResult(job.id(plan.etag()), counts);
        if (counts.equals(CaseCounts.NONE)) {
          outcome = rejectAsEmpty();
        } else if (upload.send(layout(parts), metadata, JobSolver.beforeUpload(limits))) {
          JobResult result =
              JobResult.finished(JobResult.LINES_TYPE, counts, counts.unproven() > 0);
          outcome = publish(result, upload::complete);
        } else {
          return new JoinProgress(false, upload.detach());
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

  private List<List<ByteRange>> layout(List<InputPart> parts) {
    List<ByteRange> found = partialResults.list();
    int stored = 1 + parts.stream().mapToInt(InputPart::pieces).sum();
    if (found.size() != stored) {
      throw new ApiException(
          ErrorCode.INTERNAL,
          "%s holds %d objects, but the job stored %d. Leave that folder to the job."
              .formatted(partialResults.folder().printable(), found.size(), stored));
    }
    return UploadLayout.of(found);
  }

  private @Nullable JobOutcome rejectAsEmpty() throws IOException {
    try (TempFile body = new TempFile()) {
      JobResult result = JobResult.rejected(JsonLinesSolver.noCases(), body);
      return publish(result, writer.put(result, plan.etag(), body));
    }
  }

  private @Nullable JobOutcome publish(JobResult result, ResultWriter.ConditionalWrite write)
      throws IOException {
    JobOutcome outcome =
        writer.publish(result, plan.etag(), runner.store().head(plan.output()), true, write);
    if (outcome != null) {
      runner.reporter().reportOutcome(job, outcome);
    }
    return outcome;
  }
}
