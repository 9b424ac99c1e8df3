package gridsolver.explain;

import gridsolver.message.Phrase;

/** What a failure was seen to depend on, in any puzzle. */
public enum Lead implements Phrase {
  SCOPED,
  UNSTABLE,
  UNFINISHED,
  TRACE_UNFINISHED,
  NO_OUTPUT,
  ANSWER_ON_ERRORS,
  EXTRA_OUTPUT,
  NOT_WHOLE,
  NO_VALUE,
  STRAY_EXIT_CODE,
  ENDLESS_RECURSION,
  FULL_STACK,
  LARGE_WHEN_SMALL,
  LARGE,
  SLOW_PRINTING,
  WAITING,
  SLOW_WHEN_SMALL,
  ALWAYS_THE_SAME,
  ALWAYS_ONE_MORE,
  ALWAYS_ONE_LESS,
  ALWAYS_TWICE,
  ALWAYS_HALF,
  ALWAYS_THE_CELLS
}
