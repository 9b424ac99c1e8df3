package gridsolver.program;

import gridsolver.message.Phrase;

/** What a program's source and its own tools say of a failure. */
public enum ProgramLead implements Phrase {
  STOPPED,
  STOPPED_AT,
  SANITIZED,
  SANITIZED_AT,
  WARNED,
  WARNED_AT,
  REST_OF_LINE,
  OPENS_FILE,
  MISSING_FILE,
  BUILD_STOPPED,
  NOT_UTF_8,
  WROTE_FILES,
  VISUAL_STUDIO_FUNCTION,
  VISUAL_STUDIO_HEADER,
  CPP_AS_C,
  RECURSION_LIMIT,
  TRY_PYPY
}
