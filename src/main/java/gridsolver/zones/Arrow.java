package gridsolver.zones;

/** The direction in which a cell sends a walker. */
public enum Arrow {
  UP('U', -1, 0),
  DOWN('D', 1, 0),
  LEFT('L', 0, -1),
  RIGHT('R', 0, 1);

  private final char letter;
  private final int rowStep;
  private final int columnStep;

  Arrow(char letter, int rowStep, int columnStep) {
    this.letter = letter;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** Returns the judge's letter: U, D, L or R. */
  public char letter() {
    return letter;
  }

  /** Returns what a step adds to the walker's row: -1, 0 or 1. */
  public int rowStep() {
    return rowStep;
  }

  /** Returns what a step adds to the walker's column: -1, 0 or 1. */
  public int columnStep() {
    return columnStep;
  }
}
