package gridsolver.api.read;

/** Finds one character again and again, in a single scan of a text. */
final class Finder {
  private final String text;
  private final char wanted;
  private int found = -1;

  Finder(String text, char wanted) {
    this.text = text;
    this.wanted = wanted;
  }

  /** Its first index from {@code from} on, or the text's length. {@code from} may not decrease. */
  int next(int from) {
    if (found < from) {
      int index = text.indexOf(wanted, from);
      found = index < 0 ? text.length() : index;
    }
    return found;
  }
}
