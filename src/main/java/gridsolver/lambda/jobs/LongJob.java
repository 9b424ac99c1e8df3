package gridsolver.lambda.jobs;

import static java.util.Objects.requireNonNull;

import gridsolver.api.JsonLines.Progress;
import gridsolver.api.Limits;
import gridsolver.api.problem.Excerpt;
import gridsolver.api.problem.Problem;
import gridsolver.api.problem.ProblemCode;
import gridsolver.lambda.jobs.Step.Joining;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The steps of a job that outlasts one run. Each may be killed, or run twice, at any point. */
final class LongJob<G> {
  /**
   * Only a part's last line can reach past this, and what is read of it then has more characters
   * than a line may have, in any encoding.
   */
  static final long MAX_READ_BYTES = Splitter.MAX_PART_BYTES + (256L << 20);

  private final JobRun<G> runs;
  private final ObjectStore store;
  private final StateMachine machine;
  private final Step step;
  private final Plan plan;
  private final Pieces pieces;

  LongJob(JobRun<G> runs, StateMachine machine, Step step) {
    this.runs = runs;
    this.store = runs.store();
    this.machine = machine;
    this.step = step;
    this.plan = step.state().plan();
    this.pieces = machine.pieces(store, plan);
  }

  /** Does the step and answers the machine, which retries a failure sooner than the queue would. */
  void run(Limits limits, boolean hasWholeRun) throws IOException {
    Object answer;
    try {
      answer =
          switch (step.step()) {
            case "split" -> split();
            case "solve" -> solve(requireNonNull(step.state().part()), limits, hasWholeRun);
            case "join" -> new Joiner<>(runs, step.state(), pieces).join(limits);
            case "give-up" -> giveUp();
            default -> throw Problem.invalid("There is no step " + Excerpt.of(step.step()) + ".");
          };
    } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError failure) {
      Problem problem =
          failure instanceof Problem known
              ? known.withHint("This is the step " + step.step() + " of " + describe() + ".")
              : Problem.internal(
                  "The step " + step.step() + " of " + describe() + " failed.", failure);
      runs.report().problems().accept(problem);
      machine.fail(step, problem);
      return;
    }
    machine.answer(step, answer);
  }

  /** Returns no parts if the input has changed. */
  private List<Part> split() {
    Progress opening = pieces.find(Pieces.OPENING);
    if (opening == null) {
      return List.of();
    }
    Splitter splitter = new Splitter(plan, opening.nextLine(), machine.concurrency());
    List<Part> parts =
        store.read(new Span(plan.input(), 0, plan.size()), plan.etag(), splitter::split);
    return parts == null ? List.of() : parts;
  }

  private Part solve(Part part, Limits limits, boolean hasWholeRun) throws IOException {
    Progress piece = pieces.find(part.next());
    if (piece == null && pieces.areOpen()) {
      try (Spool input = new Spool();
          Spool results = new Spool()) {
        long end = Math.min(part.end(), part.start() + MAX_READ_BYTES);
        if (!store.copy(new Span(plan.input(), part.start(), end), plan.etag(), input.rewrite())) {
          return part.dropped();
        }
        Progress progress;
        try (OutputStream bytes = new BufferedOutputStream(results.rewrite())) {
          progress =
              new JobSolver<>(runs.puzzle(), plan.job(runs.puzzle()))
                  .lines(JobSolver.beforeUpload(limits), bytes)
                  .solveFrom(
                      plan.encoding().reader(input.read(), part.start()),
                      part.line(),
                      part.next(),
                      hasWholeRun);
        }
        if (progress.nextLine() == part.next()) {
          return part;
        }
        piece = pieces.add(part.next(), progress, results);
      }
    }
    if (piece == null || !pieces.areOpen()) {
      pieces.clear();
      return part.dropped();
    }
    return part.after(piece);
  }

  private Joining giveUp() {
    runs.report()
        .problems()
        .accept(
            new Problem(
                ProblemCode.INTERNAL,
                "There is no result of "
                    + describe()
                    + ", which ended with "
                    + step.state().error()
                    + ". Fix the cause, then upload the file or make the call again."));
    pieces.close();
    pieces.clear();
    new MultipartUpload(store, plan.output(), step.state().upload()).abort();
    return new Joining(true, null);
  }

  private String describe() {
    return "the execution " + plan.name() + " for " + plan.input().printable();
  }
}
