package gridsolver.api;

import java.math.BigDecimal;

/**
 * Reads a whole number as people and spreadsheets write one: {@code 16}, {@code 16.0}, {@code
 * 1.6E+01}.
 */
public final class WholeNumber {
  /** What {@link #parse} returns for anything but a whole number of zero or more. */
  public static final long NONE = -1;

  // BigDecimal takes quadratic time, and no number that we accept needs more characters.
  private static final int MAX_DECIMAL_LENGTH = 40;

  private WholeNumber() {}

  /**
   * The value or {@link #NONE}. Digits that overflow give {@code Long.MAX_VALUE}, and never wrap.
   */
  public static long parse(String text) {
    long value = 0;
    for (int index = 0; index < text.length(); index++) {
      int digit = Character.digit(text.charAt(index), 10);
      if (digit < 0) {
        return index == 0 ? NONE : parseDecimal(text);
      }
      value = value > (Long.MAX_VALUE - digit) / 10 ? Long.MAX_VALUE : value * 10 + digit;
    }
    return text.isEmpty() ? NONE : value;
  }

  private static long parseDecimal(String text) {
    try {
      return text.length() > MAX_DECIMAL_LENGTH ? NONE : new BigDecimal(text).longValueExact();
    } catch (NumberFormatException | ArithmeticException notWhole) {
      return NONE;
    }
  }
}
