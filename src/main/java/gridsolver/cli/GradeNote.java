package gridsolver.cli;

import gridsolver.message.Phrase;

/** What grade says beside its marks. */
enum GradeNote implements Phrase {
  NO_SANDBOX,
  PROGRESS,
  UNFINISHED,
  SAVED,
  EARLIER_KEPT,
  NOT_A_CLASS,
  NO_SUBMISSION,
  AMONG_SUBMISSIONS,
  JUDGING_FILE
}
