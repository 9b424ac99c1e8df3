package gridsolver.course;

import gridsolver.check.Report;
import org.jspecify.annotations.Nullable;

/**
 * One row of the marks.
 *
 * @param score null for a submission that could not be judged, which is not the same as none
 */
record Mark(Submission submission, Report report, @Nullable Score score) {
  static Mark skipped(Submission submission, String cause) {
    return new Mark(submission, Report.skipped(cause), null);
  }
}
