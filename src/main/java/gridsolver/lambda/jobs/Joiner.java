package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.JsonLines;
import gridsolver.api.JsonLines.Progress;
import gridsolver.api.Limits;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.api.reply.Tally;
import gridsolver.lambda.jobs.Step.Joining;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A long job's last step: makes one result of its pieces, and clears them away. */
final class Joiner<G> {
  private final JobRun<G> runs;
  private final Step.State state;
  private final Plan plan;
  private final Job<G> job;
  private final Pieces pieces;
  private final Publisher publisher;

  Joiner(JobRun<G> runs, Step.State state, Pieces pieces) {
    this.runs = runs;
    this.state = state;
    this.plan = state.plan();
    this.job = plan.job(runs.puzzle());
    this.pieces = pieces;
    this.publisher = new Publisher(runs.store(), job, plan.output());
  }

  Joining join(Limits limits) throws IOException {
    JobOutcome outcome = null;
    try (MultipartUpload upload =
        new MultipartUpload(runs.store(), plan.output(), state.upload())) {
      List<Part> parts = requireNonNull(state.parts());
      Progress opening = pieces.find(Pieces.OPENING);
      if (opening != null && areFinished(parts) && plan.etag().equals(publisher.inputEtag())) {
        Tally tally = parts.stream().map(Part::tally).reduce(opening.tally(), Tally::plus);
        Map<String, String> metadata = Metadata.ofResult(job.id(plan.etag()), tally);
        if (tally.equals(Tally.NONE)) {
          outcome = refuseAsEmpty();
        } else if (upload.send(layout(parts), metadata, JobSolver.beforeUpload(limits))) {
          Result result = Result.finished(Result.LINES_TYPE, tally, tally.unproven() > 0);
          outcome = publish(result, upload::complete);
        } else {
          return new Joining(false, upload.leave());
        }
      }
      upload.abort();
    }
    // From here on, an event for this input starts an execution of its own.
    pieces.close();
    String etag = publisher.inputEtag();
    boolean isSettled = etag == null ? outcome != null : publisher.storedTally(etag) != null;
    pieces.clear();
    if (!isSettled) {
      runs.run(job, plan.output(), limits, false);
    }
    return new Joining(true, null);
  }

  private static boolean areFinished(List<Part> parts) {
    return !parts.isEmpty() && parts.stream().allMatch(part -> part.next() == Progress.FINISHED);
  }

  private List<List<Span>> layout(List<Part> parts) {
    List<Span> found = pieces.list();
    int stored = 1 + parts.stream().mapToInt(Part::pieces).sum();
    if (found.size() != stored) {
      throw new Problem(
          ProblemCode.INTERNAL,
          "%s holds %d objects, but the job stored %d. Leave that folder to the job."
              .formatted(pieces.folder().printable(), found.size(), stored));
    }
    return UploadLayout.of(found);
  }

  private @Nullable JobOutcome refuseAsEmpty() throws IOException {
    try (Spool body = new Spool()) {
      Result result = Result.refused(JsonLines.noCases(), body);
      return publish(result, publisher.put(result, plan.etag(), body));
    }
  }

  private @Nullable JobOutcome publish(Result result, Publisher.Write write) throws IOException {
    JobOutcome outcome =
        publisher.publish(result, plan.etag(), runs.store().head(plan.output()), true, write);
    if (outcome != null) {
      runs.report().tell(job, outcome);
    }
    return outcome;
  }
}
