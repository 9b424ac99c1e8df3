package gridsolver.api;

import java.util.Locale;

/** The commonest errors in a grid, named so that a caller can word them in its own language. */
public enum ValidationRule {
  BAD_CELL,
  MIXED_ARROWS,
  BLANK_CELL,
  ROW_WIDTH,
  MISSING_ROWS,
  NOT_A_ROW,
  EXTRA_ROWS,
  NO_HEADER,
  BAD_JSON;

  /** The name that callers match on. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
