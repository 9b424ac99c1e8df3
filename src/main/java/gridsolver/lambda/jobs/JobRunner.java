package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.RequestLimits;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;

/**
 * Takes one job from its input to its stored result, or as far as one run gets.
 *
 * @param machine null where the function has no state machine
 */
record JobRunner<G>(
    S3Store store, Puzzle<G> puzzle, @Nullable StateMachine machine, JobReporter reporter) {
  private static final int MAX_ROUNDS = 3;

  /**
   * Returns null for a queued job whose input has been deleted or replaced.
   *
   * @param hasWholeRun whether the invocation has nothing else to do
   */
  @Nullable JobOutcome run(Job<G> job, S3Location output, RequestLimits limits, boolean hasWholeRun)
      throws IOException {
    JobSolver<G> solver = new JobSolver<>(puzzle, job);
    ResultWriter writer = new ResultWriter(store, job, output);
    AtomicBoolean mayHaveWritten = new AtomicBoolean();
    for (int round = 1; round <= MAX_ROUNDS; round++) {
      try (TempFile input = new TempFile();
          TempFile body = new TempFile()) {
        // First, so that an output which the role may not use fails before any solving.
        ObjectVersion stored = store.head(output);
        ObjectVersion source = download(solver, input);
        if (source == null) {
          return null;
        }
        String etag = source.etag();
        RequestLimits solving = JobSolver.beforeUpload(limits);
        JobResult result =
            solver.write(input, source.size(), solving, hasWholeRun && round == 1, body);
        JobOutcome outcome;
        if (result.progress().nextLine() == Progress.FINISHED) {
          ResultWriter.ConditionalWrite put =
              expected -> {
                // Set even if the write fails: the SDK may have retried a write that succeeded.
                mayHaveWritten.set(true);
                return writer.put(result, etag, body, expected);
              };
          outcome = writer.publish(result, etag, stored, round == 1 || job.whole(), put);
        } else {
          outcome = new JobOutcome(output, writer.storedCounts(etag), null);
          if (outcome.counts() == null) {
            startExecution(
                job, output, source, TextEncoding.of(input.read()), result.progress(), body);
          }
        }
        if (outcome != null) {
          reporter.reportOutcome(job, outcome);
          return outcome;
        }
        if (job.queued() && !mayHaveWritten.get()) {
          return null;
        }
      }
    }
    throw ResultWriter.concurrentChange(output);
  }

  /** The reply to a direct call that names no output. A rejection is thrown. */
  Reply reply(Job<G> job, RequestLimits limits) throws IOException {
    JobSolver<G> solver = new JobSolver<>(puzzle, job);
    try (TempFile input = new TempFile()) {
      long size = requireNonNull(download(solver, input)).size();
      try {
        Reply reply = solver.reply(input, size, limits);
        reporter.reportFailedCases(job, reply.counts(), "the reply");
        return reply;
      } catch (ApiException rejection) {
        reporter.reportRejectedInput(job, rejection, "the call's error");
        throw rejection;
      }
    }
  }

  private @Nullable ObjectVersion download(JobSolver<G> solver, TempFile file) {
    S3Location input = solver.job().input();
    if (input == null) {
      return ResultWriter.NO_INPUT;
    }
    ObjectVersion source = store.download(input, solver.maxInputBytes(), file);
    if (source == null && !solver.job().queued()) {
      throw new ApiException(
          ErrorCode.NOT_FOUND,
          "There is no object " + input.printable() + ". Upload it, or fix the request's input.");
    }
    return source;
  }

  /**
   * Starts an execution on the lines that are left, unless one is at work on them. An execution
   * closes its folder before its last look at the input, so one that is open will see this upload.
   */
  private void startExecution(
      Job<G> job,
      S3Location output,
      ObjectVersion source,
      TextEncoding encoding,
      Progress done,
      TempFile results)
      throws IOException {
    S3Location input = requireNonNull(job.input());
    if (machine == null) {
      throw ApiException.outOfTime(
          "One run cannot finish "
              + input.printable()
              + ", and this function has no state machine. Deploy with Jobs=ENABLED, or use solve --lines.");
    }
    Map<String, String> options = job.request().options().toStrings();
    // Step Functions rejects a name for 90 days after its execution has ended.
    for (int attempt = 1; ; attempt++) {
      String name = Job.digest(job.id(source.etag()) + " " + output) + "-" + attempt;
      ExecutionInput plan =
          new ExecutionInput(
              name, input, output, source.etag(), source.size(), encoding, options, job.queued());
      PartialResults partialResults = machine.partialResults(store, plan);
      ExecutionStatus status = machine.status(name);
      if (status == null) {
        partialResults.add(PartialResults.FIRST, done, results);
        machine.start(plan);
        return;
      }
      if (status == ExecutionStatus.RUNNING && partialResults.areOpen()) {
        return;
      }
    }
  }
}
