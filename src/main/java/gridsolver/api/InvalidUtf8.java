package gridsolver.api;

/** Rejects bytes that were not UTF-8, by the U+FFFD that a decoder leaves in their place. */
public final class InvalidUtf8 {
  private InvalidUtf8() {}

  public static boolean isIn(String text) {
    return text.indexOf('\uFFFD') >= 0;
  }

  /** For a value that would be echoed or used as a seed: different bytes would become one text. */
  public static String reject(String name, String value) {
    if (isIn(value)) {
      throw ApiException.invalid(
          name
              + " is "
              + Excerpt.of(value)
              + ", which holds bytes that are not UTF-8. Save or send it as UTF-8.");
    }
    return value;
  }

  /** Every gzip stream opens with the bytes 1F 8B. */
  public static void rejectGzip(String start) {
    if (start.startsWith("\u001F\uFFFD")) {
      throw ApiException.invalid("The input is compressed with gzip. Send it uncompressed.");
    }
  }
}
