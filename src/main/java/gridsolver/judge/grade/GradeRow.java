package gridsolver.judge.grade;

import gridsolver.api.Excerpt;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row: a program and its result, or why nothing was judged. */
public record GradeRow(SubmissionInfo info, Result result) {
  private static final int LONGEST_CAUSE = 2000;

  public sealed interface Result {}

  public record Judged(Report report, Rubric.Score score, List<FailedCase> failedCases)
      implements Result {}

  /** A row is unfinished if another run could judge it: the fault is not the student's. */
  public record Skipped(Message cause, boolean isUnfinished) implements Result {}

  Verdict verdict() {
    return result instanceof Judged judged ? judged.report.verdict() : Verdict.SKIPPED;
  }

  Rubric.@Nullable Score score() {
    return result instanceof Judged judged ? judged.score : null;
  }

  /** For comparing rows: one that was skipped ranks below a score of 0. */
  int rank() {
    return result instanceof Judged judged ? judged.score.total() : -1;
  }

  /** Whose row it is, as far as that is known. */
  String label() {
    return info.student().isKnown() ? info.student().label() : info.path();
  }

  ResourceUsage usage() {
    return result instanceof Judged judged ? judged.report.usage() : ResourceUsage.UNKNOWN;
  }

  @Nullable Mistake mistake() {
    return result instanceof Judged judged ? judged.report.diagnosis().mistake() : null;
  }

  /** On one line: a known mistake, or why there are no points. */
  @Nullable String cause(Messages messages) {
    Message cause = null;
    if (result instanceof Skipped skipped) {
      cause = skipped.cause;
    } else if (result instanceof Judged judged
        && (mistake() != null || judged.score.total() == 0)) {
      cause = judged.report.cause();
    }
    return cause == null
        ? null
        : Excerpt.printable(messages.format(cause).strip().replaceAll("\\s+", " "), LONGEST_CAUSE);
  }
}
