package gridsolver.judge.grade;

import gridsolver.api.OrderedExecutor;
import gridsolver.judge.Judge;
import gridsolver.judge.language.ProgramBuilder;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.message.Message;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.RunOutcome;
import gridsolver.judge.run.SuiteResult;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestGroup;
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
  private final ProgramBuilder builder;
  private final List<TestCase<G>> cases;
  private final Rubric rubric;

  public Grader(Judge<G> judge, ProgramBuilder builder, List<TestCase<G>> cases) {
    this.judge = judge;
    this.builder = builder;
    this.cases = cases;
    rubric = new Rubric(cases.stream().map(TestCase::group).toList());
  }

  /**
   * Gives every submission a row, also if the workshop is closed meanwhile, as Ctrl-C does.
   *
   * @param progress is told how many are done
   */
  public Gradebook grade(List<Submission> submissions, IntConsumer progress) {
    GradeRow[] marks = new GradeRow[submissions.size()];
    OrderedExecutor.forEach(
        submissions.size(),
        judge.context().cores().count(),
        index -> {
          GradeRow mark = mark(submissions.get(index));
          synchronized (marks) {
            marks[index] = mark;
            progress.accept((int) Arrays.stream(marks).filter(Objects::nonNull).count());
          }
          return mark;
        },
        mark -> true);
    return new Gradebook(List.of(marks), rubric);
  }

  private GradeRow mark(Submission submission) {
    return new GradeRow(submission.info(), judge(submission));
  }

  private GradeRow.Result judge(Submission submission) {
    JudgeException unreadable = submission.error();
    if (unreadable != null) {
      return new GradeRow.Skipped(unreadable.reason(), unreadable.isMachineError());
    }
    try {
      Report report = judge.grade(() -> builder.build(submission.program()), cases);
      return new GradeRow.Judged(report, rubric.score(report.tried()), failedCases(report));
    } catch (JudgeException toolchainOrMachine) {
      return new GradeRow.Skipped(toolchainOrMachine.reason(), true);
    } catch (CancellationException stoppedByUser) {
      return new GradeRow.Skipped(Message.of("skipped.interrupted"), true);
    } catch (RuntimeException | Error unforeseen) {
      return new GradeRow.Skipped(SkipReasons.unforeseen(unforeseen).reason(), true);
    }
  }

  /** The first failure of each group. */
  private List<FailedCase> failedCases(Report report) {
    Map<TestGroup, FailedCase> first = new LinkedHashMap<>();
    for (SuiteResult.CaseSummary run : report.tried()) {
      if (run.outcome() != RunOutcome.RIGHT) {
        G grid = cases.get(run.number() - 1).grid();
        first.putIfAbsent(run.group(), new FailedCase(run, () -> judge.problem().text(grid)));
      }
    }
    return List.copyOf(first.values());
  }
}
