package gridsolver.api;

/** Measures text as a terminal shows it, where a Korean letter takes two columns. */
public final class TextWidth {
  /** Pairs of bounds: Hangul's leading consonants, CJK scripts, syllables, wide forms and emoji. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x2E80, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFF00, 0xFF60, 0x1F300, 0x3FFFD
  };

  private TextWidth() {}

  public static int of(String text) {
    return text.codePoints().map(TextWidth::of).sum();
  }

  private static int of(int character) {
    for (int range = 0; range < WIDE.length; range += 2) {
      if (character >= WIDE[range] && character <= WIDE[range + 1]) {
        return 2;
      }
    }
    // macOS spells a file's name in parts: a vowel or a final joins the consonant before it.
    boolean joins =
        (character >= 0x1160 && character <= 0x11FF)
            || Character.getType(character) == Character.NON_SPACING_MARK;
    return joins ? 0 : 1;
  }

  /** The spaces that bring the text to this many columns. */
  public static String padding(String text, int columns) {
    return " ".repeat(Math.max(0, columns - of(text)));
  }
}
