package gridsolver.course;

import gridsolver.api.InOrder;
import gridsolver.check.Outcome;
import gridsolver.check.Results;
import gridsolver.course.intake.SkipReason;
import gridsolver.course.intake.Submission;
import gridsolver.judge.Judge;
import gridsolver.message.Message;
import gridsolver.message.Refusal;
import gridsolver.program.Workshop;
import gridsolver.report.Report;
import gridsolver.report.marks.FailedCase;
import gridsolver.report.marks.Mark;
import gridsolver.report.marks.MarkSheet;
import gridsolver.report.marks.Rubric;
import gridsolver.suite.Case;
import gridsolver.suite.Group;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;

/** Judges a class, one submission to a core. Whatever goes wrong with one costs only its row. */
public final class Grader<G> {
  private final Judge<G> judge;
  private final Workshop workshop;
  private final List<Case<G>> cases;
  private final Rubric rubric;

  public Grader(Judge<G> judge, Workshop workshop, List<Case<G>> cases) {
    this.judge = judge;
    this.workshop = workshop;
    this.cases = cases;
    rubric = new Rubric(cases.stream().map(Case::group).toList());
  }

  /**
   * Gives every submission a row, also if the workshop is closed meanwhile, as Ctrl-C does.
   *
   * @param progress is told how many are done
   */
  public MarkSheet grade(List<Submission> submissions, IntConsumer progress) {
    Mark[] marks = new Mark[submissions.size()];
    InOrder.each(
        submissions.size(),
        judge.setting().cores().count(),
        index -> {
          Mark mark = mark(submissions.get(index));
          synchronized (marks) {
            marks[index] = mark;
            progress.accept((int) Arrays.stream(marks).filter(Objects::nonNull).count());
          }
          return mark;
        },
        mark -> true);
    return new MarkSheet(List.of(marks), rubric);
  }

  private Mark mark(Submission submission) {
    return new Mark(submission.info(), judge(submission));
  }

  private Mark.Result judge(Submission submission) {
    Refusal unreadable = submission.error();
    if (unreadable != null) {
      return new Mark.Skipped(unreadable.reason(), unreadable.isMachineFault());
    }
    try {
      Report report = judge.mark(() -> workshop.build(submission.program()), cases);
      return new Mark.Judged(report, rubric.score(report.tried()), failedCases(report));
    } catch (Refusal toolchainOrMachine) {
      return new Mark.Skipped(toolchainOrMachine.reason(), true);
    } catch (CancellationException stoppedByUser) {
      return new Mark.Skipped(Message.of("skipped.interrupted"), true);
    } catch (RuntimeException | Error unforeseen) {
      return new Mark.Skipped(SkipReason.unforeseen(unforeseen).reason(), true);
    }
  }

  /** The first failure of each group. */
  private List<FailedCase> failedCases(Report report) {
    Map<Group, FailedCase> first = new LinkedHashMap<>();
    for (Results.Tried run : report.tried()) {
      if (run.outcome() != Outcome.RIGHT) {
        G grid = cases.get(run.number() - 1).grid();
        first.putIfAbsent(run.group(), new FailedCase(run, () -> judge.kit().subject().text(grid)));
      }
    }
    return List.copyOf(first.values());
  }
}
