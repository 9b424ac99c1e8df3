package gridsolver.api;

/** Makes a caller's text safe to show in a message: short, and with nothing invisible. */
public final class Excerpt {
  private static final int QUOTED_LENGTH = 40;

  private Excerpt() {}

  /** The start of the text, in quotes. */
  public static String of(String text) {
    return "'" + printable(text, QUOTED_LENGTH) + "'";
  }

  /**
   * The text, with characters that could steer a terminal spelled out, cut once it shows {@code
   * maxLength}.
   */
  public static String printable(String text, int maxLength) {
    StringBuilder shown = new StringBuilder();
    int index = 0;
    while (shown.length() < maxLength && index < text.length()) {
      int character = text.codePointAt(index);
      index += Character.charCount(character);
      if (isInvisible(character)) {
        shown.append(String.format("<U+%04X>", character));
      } else {
        shown.appendCodePoint(character);
      }
    }
    return index < text.length() ? shown + "..." : shown.toString();
  }

  private static boolean isInvisible(int character) {
    int type = Character.getType(character);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
