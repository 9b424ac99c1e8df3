package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.JsonLines.Progress;
import gridsolver.api.Limits;
import gridsolver.api.Puzzle;
import gridsolver.api.problem.Problem;
import gridsolver.api.reply.Reply;
import gridsolver.lambda.jobs.ObjectStore.Version;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;

/**
 * Takes one job from its input to its stored result, or as far as one run gets.
 *
 * @param machine null where the function has no state machine
 */
record JobRun<G>(
    ObjectStore store, Puzzle<G> puzzle, @Nullable StateMachine machine, JobReport report) {
  private static final int MAX_ROUNDS = 3;

  /**
   * Returns null for a queued job whose input has been deleted or replaced.
   *
   * @param hasWholeRun whether the invocation has nothing else to do
   */
  @Nullable JobOutcome run(Job<G> job, S3Address output, Limits limits, boolean hasWholeRun)
      throws IOException {
    JobSolver<G> solver = new JobSolver<>(puzzle, job);
    Publisher publisher = new Publisher(store, job, output);
    for (int round = 1; round <= MAX_ROUNDS; round++) {
      try (Spool input = new Spool();
          Spool body = new Spool()) {
        // First, so that an output which the role may not use fails before any solving.
        Version stored = store.head(output);
        Version source = download(solver, input);
        if (source == null) {
          return null;
        }
        String etag = source.etag();
        Limits solving = JobSolver.beforeUpload(limits);
        Result result =
            solver.write(input, source.size(), solving, hasWholeRun && round == 1, body);
        JobOutcome outcome;
        if (result.progress().nextLine() == Progress.FINISHED) {
          Publisher.Write put = publisher.put(result, etag, body);
          outcome = publisher.publish(result, etag, stored, round == 1 || job.whole(), put);
        } else {
          outcome = new JobOutcome(output, publisher.storedTally(etag), null);
          if (outcome.tally() == null) {
            handOver(job, output, source, Encoding.of(input.read()), result.progress(), body);
          }
        }
        if (outcome != null) {
          report.tell(job, outcome);
          return outcome;
        }
        if (job.queued() && !publisher.mayHaveWritten()) {
          return null;
        }
      }
    }
    throw Publisher.contended(output);
  }

  /** The reply to a direct call that names no output. A rejection is thrown. */
  Reply reply(Job<G> job, Limits limits) throws IOException {
    JobSolver<G> solver = new JobSolver<>(puzzle, job);
    try (Spool input = new Spool()) {
      long size = requireNonNull(download(solver, input)).size();
      try {
        Reply reply = solver.reply(input, size, limits);
        report.count(job, reply.tally(), "the reply");
        return reply;
      } catch (Problem refusal) {
        report.refused(job, refusal, "the call's error");
        throw refusal;
      }
    }
  }

  private @Nullable Version download(JobSolver<G> solver, Spool spool) {
    S3Address input = solver.job().input();
    if (input == null) {
      return Publisher.NO_INPUT;
    }
    Version source = store.download(input, solver.maxInputBytes(), spool);
    if (source == null && !solver.job().queued()) {
      throw Job.missing(input);
    }
    return source;
  }

  /**
   * Starts an execution on the lines that are left, unless one is at work on them. An execution
   * closes its folder before its last look at the input, so one that is open will see this upload.
   */
  private void handOver(
      Job<G> job, S3Address output, Version source, Encoding encoding, Progress done, Spool results)
      throws IOException {
    if (machine == null) {
      throw Problem.outOfTime(
          "One run cannot finish "
              + requireNonNull(job.input()).printable()
              + ", and this function has no state machine. Deploy with Jobs=ENABLED, or use solve --lines.");
    }
    // Step Functions rejects a name for 90 days after its execution has ended.
    for (int attempt = 1; ; attempt++) {
      String name = Job.digest(job.id(source.etag()) + " " + output) + "-" + attempt;
      Plan plan = Plan.of(name, job, output, source, encoding);
      Pieces pieces = machine.pieces(store, plan);
      ExecutionStatus status = machine.status(name);
      if (status == null) {
        pieces.add(Pieces.OPENING, done, results);
        machine.start(plan);
        return;
      }
      if (status == ExecutionStatus.RUNNING && pieces.areOpen()) {
        return;
      }
    }
  }
}
