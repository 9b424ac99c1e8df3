package gridsolver.lambda.jobs;

import com.amazonaws.services.lambda.runtime.events.SQSEvent.SQSMessage;
import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.Limits;
import gridsolver.api.Puzzle;
import gridsolver.api.boards.Game2048Puzzle;
import gridsolver.api.problem.Problem;
import gridsolver.api.reply.JsonObject;
import gridsolver.api.reply.Reply;
import gridsolver.api.reply.ReplyCap;
import gridsolver.api.reply.Tally;
import gridsolver.api.request.Format;
import gridsolver.api.request.Option;
import gridsolver.api.request.Options;
import gridsolver.api.request.Request;
import gridsolver.lambda.jobs.JobRun.Outcome;
import gridsolver.lambda.jobs.QueueEvent.Upload;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One function's jobs. Making it starts the AWS SDK, so make it for the first job, and keep it. */
public final class Jobs<G> {
  private final Puzzle<G> puzzle;
  private final Map<String, String> environment;
  private final PrintStream log;
  private final ObjectStore store = new ObjectStore();

  public Jobs(Puzzle<G> puzzle, Map<String, String> environment, PrintStream log) {
    this.puzzle = puzzle;
    this.environment = environment;
    this.log = log;
  }

  /**
   * Runs a request that has an {@code input} or an {@code output}.
   *
   * @param event the JSON that it was read from
   */
  public Reply runRequest(Request<G> request, String event, Limits limits, String requestId)
      throws IOException {
    Job<G> job = Job.direct(request, event);
    String named = request.output();
    if (named == null) {
      return replyDirectly(job, limits);
    }
    S3Address output = S3Address.parse("output", named);
    if (output.equals(job.input())) {
      throw Problem.invalid(
          "input and output are both "
              + output.printable()
              + ", so the result would replace the input. Name another output.");
    }
    Outcome outcome = Objects.requireNonNull(run(job, output, limits, requestId));
    return reply(json -> writeSummary(outcome, json), outcome.tally());
  }

  /** Runs a job for each upload of an SQS event. Failures are thrown as one, after the rest ran. */
  public Reply runQueue(String event, Limits limits, String requestId) {
    List<Problem> failures = new ArrayList<>();
    List<Upload> uploads = new ArrayList<>();
    for (SQSMessage message : QueueEvent.messages(event)) {
      try {
        uploads.addAll(QueueEvent.uploads(message));
      } catch (Problem failure) {
        failures.add(failure);
      }
    }
    List<Outcome> outcomes = new ArrayList<>();
    for (int index = 0; index < uploads.size(); index++) {
      Upload upload = uploads.get(index);
      Limits share = limits.within(limits.remaining().dividedBy(uploads.size() - index));
      try {
        Outcome outcome =
            run(Job.queued(upload.input(), queueDefaults()), upload.output(), share, requestId);
        if (outcome != null) {
          outcomes.add(outcome);
        }
      } catch (Problem failure) {
        failures.add(failure);
      } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
        String input = upload.input().printable();
        failures.add(
            Problem.internal("The job for " + input + " failed. The log has the cause.", failure));
      }
    }
    if (!failures.isEmpty()) {
      throw together(failures);
    }
    Tally tally = outcomes.stream().map(Outcome::tally).reduce(Tally.NONE, Tally::plus);
    return reply(json -> writeSummaries(outcomes, json), tally);
  }

  /** The first failure, which suppresses the others so that the log has them all. */
  private static Problem together(List<Problem> failures) {
    if (failures.size() == 1) {
      return failures.get(0);
    }
    Problem first =
        failures.get(0).withHint("The log has all " + failures.size() + " failures of this event.");
    failures.stream().skip(1).forEach(first::addSuppressed);
    return first;
  }

  private Options queueDefaults() {
    return Options.NONE
        .with(Game2048Puzzle.MAX_MOVES, environment.get("JOB_MAX_MOVES"))
        .with(Option.TIME_LIMIT_MS, environment.get("JOB_TIME_LIMIT_MS"));
  }

  private @Nullable Outcome run(Job<G> job, S3Address output, Limits limits, String requestId)
      throws IOException {
    Outcome outcome = new JobRun<>(store, new JobSolver<>(puzzle, job), output).run(limits);
    if (outcome != null && outcome.written()) {
      String namespace = environment.getOrDefault("METRICS_NAMESPACE", "Gridsolver");
      JobMetrics metrics = new JobMetrics(namespace, puzzle.name(), requestId, outcome);
      log.writeBytes(metrics.toJson(ReplyCap.FILE).append("\n").toByteArray());
    }
    return outcome;
  }

  private Reply replyDirectly(Job<G> job, Limits limits) throws IOException {
    job.request().throwIfFaulty();
    S3Address input = Objects.requireNonNull(job.input());
    JobSolver<G> solver = new JobSolver<>(puzzle, job);
    try (Spool spool = new Spool()) {
      ObjectStore.Version source = store.download(input, solver.maxInputBytes(), spool);
      if (source == null) {
        throw Job.missing(input);
      }
      return solver.reply(spool, source.size(), limits);
    }
  }

  private static Reply reply(JsonObject body, Tally tally) {
    return new Reply(Format.JSON, body.toJson(ReplyCap.LAMBDA), tally, null);
  }

  private static void writeSummaries(List<Outcome> outcomes, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart("jobs");
    for (Outcome outcome : outcomes) {
      json.writeStartObject();
      writeSummary(outcome, json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void writeSummary(Outcome outcome, JsonGenerator json) throws IOException {
    json.writeStringField("output", outcome.output().toString());
    json.writeNumberField("solved", outcome.tally().solved());
    json.writeNumberField("failed", outcome.tally().failed());
    json.writeNumberField("unproven", outcome.tally().unproven());
  }
}
