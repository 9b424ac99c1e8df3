package gridsolver.lambda.jobs;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A queue message in which the state machine asks for one run's work on a job.
 *
 * @param step split, solve, join or give-up
 * @param token what the answer is sent to
 */
public record StepMessage(String step, String token, State state) {
  /**
   * An execution's data. Each step's answer goes in one field, as template.yaml says.
   *
   * @param part only in a child execution
   * @param error the Error and Cause that ended the work
   */
  public record State(
      ExecutionInput plan,
      @Nullable List<InputPart> parts,
      @Nullable InputPart part,
      @Nullable JoinProgress joining,
      @Nullable Map<String, String> error) {

    @Nullable String upload() {
      return joining == null ? null : joining.upload();
    }
  }

  /**
   * How far the joining has got.
   *
   * @param upload the id of the multipart upload to go on with
   */
  public record JoinProgress(boolean done, @Nullable String upload) {}
}
