package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import gridsolver.api.ApiException;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.ExecutionAlreadyExistsException;
import software.amazon.awssdk.services.sfn.model.ExecutionDoesNotExistException;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;
import software.amazon.awssdk.services.sfn.model.TaskDoesNotExistException;
import software.amazon.awssdk.services.sfn.model.TaskTimedOutException;

/**
 * The stack's state machine, as one function knows it. The machine sends each step through the
 * function's own queue, so JobConcurrency bounds uploads and steps together, however many
 * executions there are.
 */
final class StateMachine {
  static final String ARN_VARIABLE = "JOB_STATE_MACHINE";

  /** Step Functions' limit on the cause of a failed task. */
  private static final int MAX_CAUSE_LENGTH = 32_768;

  private final String arn;
  private final String queueUrl;
  private final S3Location parts;
  private final int concurrency;
  private @Nullable SfnClient client;

  StateMachine(Map<String, String> environment) {
    this.arn = setting(environment, ARN_VARIABLE);
    this.queueUrl = setting(environment, "JOB_QUEUE_URL");
    this.parts = S3Location.parse("JOB_PARTS", setting(environment, "JOB_PARTS"));
    this.concurrency = Integer.parseInt(setting(environment, "JOB_CONCURRENCY"));
  }

  private static String setting(Map<String, String> environment, String name) {
    return requireNonNull(environment.get(name), ARN_VARIABLE + " is set without " + name);
  }

  int concurrency() {
    return concurrency;
  }

  PartialResults partialResults(S3Store store, ExecutionInput plan) {
    return new PartialResults(
        store, new S3Location(parts.bucket(), parts.key() + "/" + plan.name() + "/"));
  }

  /** Returns null if there is no such execution. */
  @Nullable ExecutionStatus status(String name) {
    String execution = arn.replace(":stateMachine:", ":execution:") + ":" + name;
    try {
      return client().describeExecution(request -> request.executionArn(execution)).status();
    } catch (ExecutionDoesNotExistException missing) {
      return null;
    }
  }

  void start(ExecutionInput plan) throws IOException {
    String input = JSON.std.asString(Map.of("queue", queueUrl, "plan", plan));
    try {
      client()
          .startExecution(request -> request.stateMachineArn(arn).name(plan.name()).input(input));
    } catch (ExecutionAlreadyExistsException started) {
      // A duplicate of this event started the execution first.
    }
  }

  /** Ends a step's task: as a failure if the answer is an {@link ApiException}. */
  void answer(StepMessage step, Object answer) throws IOException {
    try {
      if (answer instanceof ApiException problem) {
        String error = problem.code().label();
        String cause =
            problem.detail().substring(0, Math.min(problem.detail().length(), MAX_CAUSE_LENGTH));
        client().sendTaskFailure(task -> task.taskToken(step.token()).error(error).cause(cause));
      } else {
        String output = JSON.std.asString(answer);
        client().sendTaskSuccess(task -> task.taskToken(step.token()).output(output));
      }
    } catch (TaskTimedOutException | TaskDoesNotExistException closed) {
      // A repeat of the message has answered, or the execution has ended.
    }
  }

  /** Made when it is first needed, which for most jobs is never. */
  private synchronized SfnClient client() {
    if (client == null) {
      client = SfnClient.builder().httpClientBuilder(UrlConnectionHttpClient.builder()).build();
    }
    return client;
  }
}
