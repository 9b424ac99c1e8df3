package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.ApiException;
import gridsolver.api.ErrorCode;
import gridsolver.api.Excerpt;
import gridsolver.api.JsonLinesSolver.Progress;
import gridsolver.api.RequestLimits;
import gridsolver.lambda.jobs.StepMessage.JoinProgress;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The steps of a job that outlasts one run. Each may be killed, or run twice, at any point. */
record StepHandler<G>(JobRunner<G> runner, StateMachine machine, StepMessage step) {
  /**
   * Only a part's last line can reach past this, and what is read of it then has more characters
   * than a line may have, in any encoding.
   */
  static final long MAX_READ_BYTES = InputSplitter.MAX_PART_BYTES + (256L << 20);

  /** Does the step and answers the machine, which retries a failure sooner than the queue would. */
  void run(RequestLimits limits, boolean hasWholeRun) throws IOException {
    PartialResults partialResults = machine.partialResults(runner.store(), plan());
    Object answer;
    try {
      answer =
          switch (step.step()) {
            case "split" -> split(partialResults);
            case "solve" -> solve(partialResults, limits, hasWholeRun);
            case "join" -> new ResultJoiner<>(runner, step.state(), partialResults).join(limits);
            case "give-up" -> giveUp(partialResults);
            default ->
                throw ApiException.invalid("There is no step " + Excerpt.of(step.step()) + ".");
          };
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      ApiException problem =
          failure instanceof ApiException known
              ? known.withHint("This is the step " + step.step() + " of " + describe() + ".")
              : ApiException.internal(
                  "The step " + step.step() + " of " + describe() + " failed.", failure);
      runner.reporter().report(problem);
      answer = problem;
    }
    machine.answer(step, answer);
  }

  /** Returns no parts if the input has changed. */
  private List<InputPart> split(PartialResults partialResults) {
    Progress opening = partialResults.find(PartialResults.FIRST);
    if (opening == null) {
      return List.of();
    }
    InputSplitter splitter = new InputSplitter(plan(), opening.nextLine(), machine.concurrency());
    ByteRange range = new ByteRange(plan().input(), 0, plan().size());
    List<InputPart> parts = runner.store().read(range, plan().etag(), splitter::split);
    return parts == null ? List.of() : parts;
  }

  private InputPart solve(PartialResults partialResults, RequestLimits limits, boolean hasWholeRun)
      throws IOException {
    InputPart part = requireNonNull(step.state().part());
    Progress partial = partialResults.find(part.next());
    if (partial == null && partialResults.areOpen()) {
      try (TempFile input = new TempFile();
          TempFile results = new TempFile()) {
        long end = Math.min(part.end(), part.start() + MAX_READ_BYTES);
        ByteRange range = new ByteRange(plan().input(), part.start(), end);
        if (!runner.store().copy(range, plan().etag(), input.rewrite())) {
          return part.cancelled();
        }
        Progress progress;
        try (OutputStream bytes = new BufferedOutputStream(results.rewrite())) {
          progress =
              new JobSolver<>(runner.puzzle(), plan().job(runner.puzzle()))
                  .lines(JobSolver.beforeUpload(limits), bytes)
                  .solveFrom(
                      plan().encoding().reader(input.read(), part.start()),
                      part.line(),
                      part.next(),
                      hasWholeRun);
        }
        if (progress.nextLine() == part.next()) {
          return part;
        }
        partial = partialResults.add(part.next(), progress, results);
      }
    }
    if (partial == null || !partialResults.areOpen()) {
      partialResults.clear();
      return part.cancelled();
    }
    return part.after(partial);
  }

  private JoinProgress giveUp(PartialResults partialResults) {
    String detail =
        "There is no result of %s, which ended with %s. Fix the cause, then upload the file or make the call again."
            .formatted(describe(), step.state().error());
    runner.reporter().report(new ApiException(ErrorCode.INTERNAL, detail));
    partialResults.close();
    partialResults.clear();
    new MultipartUpload(runner.store(), plan().output(), step.state().upload()).abort();
    return new JoinProgress(true, null);
  }

  private String describe() {
    return "the execution " + plan().name() + " for " + plan().input().printable();
  }

  private ExecutionInput plan() {
    return step.state().plan();
  }
}
