package gridsolver.api;

/** A number in a problem's detail, named so that a caller can use it in its own message. */
public enum Count {
  WIDTH("width"),
  EXPECTED_WIDTH("expectedWidth"),
  ROWS("rows"),
  EXPECTED_ROWS("expectedRows"),
  /** The words that follow a header on its line. */
  WORDS("words");

  private final String label;

  Count(String label) {
    this.label = label;
  }

  /** The field's name in the reply. */
  public String label() {
    return label;
  }
}
