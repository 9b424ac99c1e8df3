package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import gridsolver.api.ApiException;
import gridsolver.api.CaseCounts;
import gridsolver.api.Format;
import gridsolver.api.JsonWritable;
import gridsolver.api.Option;
import gridsolver.api.Options;
import gridsolver.api.Puzzle;
import gridsolver.api.Reply;
import gridsolver.api.ReplyLimit;
import gridsolver.api.Request;
import gridsolver.api.RequestLimits;
import gridsolver.api.game2048.Game2048Puzzle;
import gridsolver.lambda.jobs.SqsEvent.Upload;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One function's jobs. Making it starts the AWS SDK, so make it for the first job, and keep it. */
public final class JobService<G> {
  /**
   * The invocation that jobs run in.
   *
   * @param problems takes each problem that the log should show, but that is not thrown
   */
  public record Call(String requestId, RequestLimits limits, Consumer<ApiException> problems) {}

  /** What a queue message asks for. */
  private record Task(S3Location input, Work work) {}

  private interface Work {
    void run(RequestLimits limits, boolean hasWholeRun) throws IOException;
  }

  private final Puzzle<G> puzzle;
  private final Map<String, String> environment;
  private final PrintStream log;
  private final S3Store store = new S3Store();
  private final @Nullable StateMachine machine;

  public JobService(Puzzle<G> puzzle, Map<String, String> environment, PrintStream log) {
    this.puzzle = puzzle;
    this.environment = environment;
    this.log = log;
    this.machine =
        environment.containsKey(StateMachine.ARN_VARIABLE) ? new StateMachine(environment) : null;
  }

  /**
   * Runs a request that has an {@code input} or an {@code output}.
   *
   * @param event the JSON that it was read from
   */
  public Reply runRequest(Request<G> request, String event, Call call) throws IOException {
    Job<G> job = Job.fromEvent(puzzle, request, event);
    String named = request.output();
    if (named == null) {
      return runner(call).reply(job, call.limits());
    }
    S3Location output = S3Location.parse("output", named);
    if (output.equals(job.input())) {
      throw ApiException.invalid(
          "input and output are both "
              + output.printable()
              + ", so the result would replace the input. Name another output.");
    }
    JobOutcome outcome = requireNonNull(runner(call).run(job, output, call.limits(), true));
    return reply(outcome, List.of(outcome));
  }

  /** Runs each upload and step of an SQS event. Failures are thrown as one, after the rest ran. */
  public Reply runQueue(String event, Call call) {
    List<ApiException> failures = new ArrayList<>();
    List<JobOutcome> outcomes = new ArrayList<>();
    List<Task> tasks = new ArrayList<>();
    for (SqsEvent.Message message : SqsEvent.messages(event)) {
      try {
        tasks.addAll(tasks(message, runner(call), outcomes));
      } catch (ApiException failure) {
        failures.add(failure);
      }
    }
    RequestLimits limits = call.limits();
    for (int index = 0; index < tasks.size(); index++) {
      Task task = tasks.get(index);
      RequestLimits share = limits.within(limits.remaining().dividedBy(tasks.size() - index));
      try {
        task.work().run(share, tasks.size() == 1);
      } catch (ApiException failure) {
        failures.add(failure);
      } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
        String input = task.input().printable();
        failures.add(
            ApiException.internal(
                "The job for " + input + " failed. The log has the cause.", failure));
      }
    }
    if (!failures.isEmpty()) {
      throw combine(failures);
    }
    return reply(json -> writeSummaries(outcomes, json), outcomes);
  }

  private List<Task> tasks(
      SqsEvent.Message message, JobRunner<G> runner, List<JobOutcome> outcomes) {
    StepMessage step = SqsEvent.step(message);
    if (step != null && machine != null) {
      Work work = new StepHandler<>(runner, machine, step)::run;
      return List.of(new Task(step.state().plan().input(), work));
    }
    Options defaults =
        Options.NONE
            .with(Game2048Puzzle.MAX_MOVES, environment.get("JOB_MAX_MOVES"))
            .with(Option.TIME_LIMIT_MS, environment.get("JOB_TIME_LIMIT_MS"));
    List<Task> tasks = new ArrayList<>();
    for (Upload upload : SqsEvent.uploads(message)) {
      Job<G> job = Job.forObject(upload.input(), defaults, true, machine != null);
      Work work =
          (limits, hasWholeRun) ->
              Optional.ofNullable(runner.run(job, upload.output(), limits, hasWholeRun))
                  .ifPresent(outcomes::add);
      tasks.add(new Task(upload.input(), work));
    }
    return tasks;
  }

  /** The first failure, which suppresses the others so that the log has them all. */
  private static ApiException combine(List<ApiException> failures) {
    if (failures.size() == 1) {
      return failures.get(0);
    }
    ApiException first =
        failures.get(0).withHint("The log has all " + failures.size() + " failures of this event.");
    failures.stream().skip(1).forEach(first::addSuppressed);
    return first;
  }

  private JobRunner<G> runner(Call call) {
    String namespace = environment.getOrDefault("METRICS_NAMESPACE", "Gridsolver");
    JobReporter report = new JobReporter(namespace, puzzle.name(), log, call);
    return new JobRunner<>(store, puzzle, machine, report);
  }

  private static Reply reply(JsonWritable body, List<JobOutcome> outcomes) {
    CaseCounts counts =
        outcomes.stream()
            .map(outcome -> Objects.requireNonNullElse(outcome.counts(), CaseCounts.NONE))
            .reduce(CaseCounts.NONE, CaseCounts::plus);
    return new Reply(Format.JSON, body.toJson(ReplyLimit.LAMBDA), counts, null);
  }

  private static void writeSummaries(List<JobOutcome> outcomes, JsonGenerator json)
      throws IOException {
    json.writeArrayFieldStart("jobs");
    for (JobOutcome outcome : outcomes) {
      json.writeStartObject();
      outcome.writeFields(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
