package gridsolver.api;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * A name that a request may give a value, and the rule for that value. The options of all puzzles
 * stand here, and each puzzle declares its own.
 *
 * @param <T> the type of a checked value
 */
public abstract class Option<T> {
  /** No upper bound. Values past an int are all past any grid's size, so they may be one. */
  public static final int UNBOUNDED = Integer.MAX_VALUE;

  public static final Option<Integer> TIME_LIMIT_MS =
      range(
          "timeLimitMs",
          1,
          900_000,
          10_000,
          "The time for one case's search, 1 to 900000 (default 10000).");
  public static final Option<Boolean> EXPLAIN = flag("explain", "Show how the answer is reached.");
  public static final Option<Boolean> ECHO = flag("echo", "Add the grid, as it was read, to json.");
  public static final Option<String> SEED =
      text(
          "seed",
          200,
          "",
          "Any text up to 200 characters (default: random, shown on standard error).");
  public static final Option<String> FAMILY =
      text("family", UNBOUNDED, "random", "The kind of case (default random).");
  public static final Option<Integer> SIZE =
      range("size", 1, UNBOUNDED, 1, "The longer side (default: a small one).");
  public static final Option<Format> FORMAT =
      oneOf(
          "format",
          List.of(Format.values()),
          Format.JSON,
          "text, json or svg (default text; json for a batch).");

  /** No action takes it: a job reads it from its event, and takes it out. */
  public static final Option<Boolean> WHOLE =
      flag("whole", "Take as many runs as the input needs.");

  private final String label;
  private final T defaultValue;
  private final String help;

  protected Option(String label, T defaultValue, String help) {
    this.label = label;
    this.defaultValue = defaultValue;
    this.help = help;
  }

  /** The name in query strings and JSON. */
  public final String label() {
    return label;
  }

  /** The value where a request gives none. */
  public final T defaultValue() {
    return defaultValue;
  }

  public final String help() {
    return help;
  }

  /** Checks a value. All spellings of one value give equal results. */
  protected abstract T parse(String value);

  protected final ApiException invalidValue(String value, String rule) {
    return ApiException.invalid(
        label + " is " + Excerpt.of(value) + ", but it must be " + rule + ".");
  }

  @Override
  public final String toString() {
    return label;
  }

  /** A whole number within bounds. */
  public static Option<Integer> range(
      String label, int min, int max, int defaultValue, String help) {
    return new Option<>(label, defaultValue, help) {
      @Override
      protected Integer parse(String value) {
        int number = (int) Math.min(WholeNumber.parse(value), UNBOUNDED);
        if (number < min || number > max) {
          String range = max == UNBOUNDED ? "of " + min + " or more" : "from " + min + " to " + max;
          throw invalidValue(value, "a whole number " + range);
        }
        return number;
      }
    };
  }

  private static <T> Option<T> oneOf(String label, List<T> choices, T defaultValue, String help) {
    return new Option<>(label, defaultValue, help) {
      @Override
      protected T parse(String value) {
        StringJoiner names = new StringJoiner(", ");
        for (T choice : choices) {
          String name = choice.toString().toLowerCase(Locale.ROOT);
          if (name.equals(value.toLowerCase(Locale.ROOT))) {
            return choice;
          }
          names.add(name);
        }
        throw invalidValue(value, "one of " + names);
      }
    };
  }

  private static Option<Boolean> flag(String label, String help) {
    return oneOf(label, List.of(true, false), false, help);
  }

  private static Option<String> text(
      String label, int maxLength, String defaultValue, String help) {
    return new Option<>(label, defaultValue, help) {
      @Override
      protected String parse(String value) {
        if (value.codePointCount(0, value.length()) > maxLength) {
          throw invalidValue(value, "at most " + maxLength + " characters long");
        }
        return value;
      }
    };
  }
}
