package gridsolver.judge.grade;

import gridsolver.api.Excerpt;
import gridsolver.judge.diagnose.Mistake;
import gridsolver.judge.message.Message;
import gridsolver.judge.process.ResourceUsage;
import gridsolver.judge.report.Messages;
import gridsolver.judge.report.Report;
import gridsolver.judge.run.Verdict;
import org.jspecify.annotations.Nullable;

/** One row of a gradebook: a submission and its result, or why it was not judged. */
record GradeRow(Submission submission, Result result) {
  private static final int MAX_CAUSE_LENGTH = 2000;

  sealed interface Result {}

  record Judged(Report report, Rubric.Score score) implements Result {}

  /** A row is unfinished if the error is not the student's, so that another run could judge it. */
  record Skipped(Message cause, boolean isUnfinished) implements Result {}

  Student student() {
    return submission.student();
  }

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
    return student().isKnown() ? student().label() : submission.path();
  }

  ResourceUsage usage() {
    return result instanceof Judged judged ? judged.report.usage() : ResourceUsage.UNKNOWN;
  }

  @Nullable Mistake mistake() {
    return result instanceof Judged judged ? judged.report.diagnosis().mistake() : null;
  }

  /** On one line: a known mistake, or why there are no points. */
  @Nullable String cause(Messages messages) {
    if (mistake() == null && rank() > 0) {
      return null;
    }
    Message cause =
        result instanceof Judged judged ? judged.report.cause() : ((Skipped) result).cause;
    return Excerpt.printable(
        messages.format(cause).strip().replaceAll("\\s+", " "), MAX_CAUSE_LENGTH);
  }
}
