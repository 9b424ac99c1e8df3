package gridsolver.report.marks;

import gridsolver.message.Phrase;

/** The words of the table of marks, and of a student's report. */
enum Marked implements Phrase {
  VERDICT,
  PASSED,
  SCORE,
  CPU,
  MEMORY,
  NAME,
  SHARED,
  SHARED_BY,
  NONE_SHARED,
  COUNTS,
  SEVERAL_ROWS,
  BEST,
  NOT_JUDGED,
  STUDENT,
  SUBMISSION,
  SHA_256,
  FAILED_CASE,
  WRONG_OUTPUT,
  NO_OUTPUT,
  CRASHED,
  TOO_SLOW,
  TOO_MUCH_MEMORY,
  TOTAL,
  GROUP,
  FILE,
  SKIPPED,
  CASE_SAVED
}
