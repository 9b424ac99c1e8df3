package gridsolver.api;

/** The characters that stand between cells. */
final class Separators {
  private static final String OPENING = "[{(";
  private static final String CLOSING = "]})";
  private static final String QUOTES = "\"'`“”‘’";
  private static final String COMMAS = ",;，；、";
  private static final String BARS = "|｜│";
  private static final String PUNCTUATION = OPENING + CLOSING + QUOTES + COMMAS + BARS;
  // The byte-order mark, and the zero-width space that web pages leave in copied text.
  private static final String UNSEEN = "\uFEFF\u200B";

  // Every character of a text is asked about, some several times, and nearly all are ASCII.
  private static final boolean[] ASCII_SEPARATORS = new boolean[128];

  static {
    for (char character = 0; character < ASCII_SEPARATORS.length; character++) {
      ASCII_SEPARATORS[character] = separates(character);
    }
  }

  private Separators() {}

  static boolean isSeparator(char character) {
    return character < ASCII_SEPARATORS.length ? ASCII_SEPARATORS[character] : separates(character);
  }

  private static boolean separates(char character) {
    return !Character.isLetterOrDigit(character)
        && (isSpace(character) || PUNCTUATION.indexOf(character) >= 0);
  }

  static boolean isLineBreak(char character) {
    return character == '\n'
        || character == '\r'
        || character == '\u0085'
        || character == '\u2028'
        || character == '\u2029';
  }

  static boolean isSpace(char character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || UNSEEN.indexOf(character) >= 0;
  }

  /** A comma or a semicolon: what a spreadsheet writes between cells, even blank ones. */
  static boolean isComma(char character) {
    return COMMAS.indexOf(character) >= 0;
  }

  static boolean isQuote(char character) {
    return QUOTES.indexOf(character) >= 0;
  }

  static boolean isBar(char character) {
    return BARS.indexOf(character) >= 0;
  }

  static boolean opens(char character) {
    return OPENING.indexOf(character) >= 0;
  }

  static boolean closes(char character) {
    return CLOSING.indexOf(character) >= 0;
  }
}
