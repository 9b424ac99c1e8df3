package gridsolver.judge.grade;

import gridsolver.api.OrderedExecutor;
import gridsolver.judge.Judge;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Judges a class, one submission per core. An error in one submission affects only its row. */
public record Grader<G>(Judge<G> judge, ProgramBuilder builder, List<TestCase<G>> cases) {
  /**
   * Gives every submission a row, even if the builder is closed meanwhile, as Ctrl-C does.
   *
   * @param progress receives the number of finished rows
   */
  public Gradebook grade(List<Submission> submissions, IntConsumer progress) {
    Rubric rubric = new Rubric(cases.stream().map(TestCase::group).toList());
    List<GradeRow> rows = new ArrayList<>();
    AtomicInteger finished = new AtomicInteger();
    OrderedExecutor.forEach(
        submissions.size(),
        judge.context().cores().count(),
        index -> {
          GradeRow.Result result = grade(submissions.get(index), rubric);
          progress.accept(finished.incrementAndGet());
          return new GradeRow(submissions.get(index), result);
        },
        rows::add);
    return new Gradebook(rows, rubric);
  }

  private GradeRow.Result grade(Submission submission, Rubric rubric) {
    JudgeException unreadable = submission.error();
    if (unreadable != null) {
      return new GradeRow.Skipped(unreadable.reason(), unreadable.isMachineError());
    }
    try {
      Report report = judge.grade(() -> builder.build(submission.program()), cases);
      return new GradeRow.Judged(report, rubric.score(report.tried()));
    } catch (JudgeException toolchainOrMachine) {
      return new GradeRow.Skipped(toolchainOrMachine.reason(), true);
    } catch (CancellationException stoppedByUser) {
      return new GradeRow.Skipped(Message.of("skipped.interrupted"), true);
    } catch (RuntimeException | Error unforeseen) {
      return new GradeRow.Skipped(Submission.unforeseen(unforeseen).reason(), true);
    }
  }
}
