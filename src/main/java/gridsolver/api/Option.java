package gridsolver.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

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
      new Range(
          "timeLimitMs",
          1,
          900_000,
          10_000,
          "The time for one case's search, 1 to 900000 (default 10000).");
  public static final Option<Boolean> EXPLAIN =
      new OneOf<>("explain", List.of(true, false), false, "Show how the answer is reached.");
  public static final Option<Boolean> ECHO =
      new OneOf<>("echo", List.of(true, false), false, "Add the grid, as it was read, to json.");
  public static final Option<String> SEED =
      new Text(
          "seed",
          200,
          "",
          "Any text up to 200 characters (default: random, shown on standard error).");
  public static final Option<String> FAMILY =
      new Text("family", UNBOUNDED, "random", "The kind of case (default random).");
  public static final Option<Integer> SIZE =
      new Range("size", 1, UNBOUNDED, 1, "The longer side (default: a small one).");
  public static final Option<Format> FORMAT =
      new OneOf<>(
          "format",
          List.of(Format.values()),
          Format.JSON,
          "text, json or svg (default text; json for a batch).");

  /** No action takes it: a job reads it from its event, and takes it out. */
  public static final Option<Boolean> WHOLE =
      new OneOf<>("whole", List.of(true, false), false, "Take as many runs as the input needs.");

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
    return new Range(label, min, max, defaultValue, help);
  }

  private static final class Range extends Option<Integer> {

    private final int min;
    private final int max;

    Range(String label, int min, int max, int defaultValue, String help) {
      super(label, defaultValue, help);
      this.min = min;
      this.max = max;
    }

    @Override
    protected Integer parse(String value) {
      int number = (int) Math.min(WholeNumber.parse(value), UNBOUNDED);
      if (number < min || number > max) {
        throw invalidValue(
            value,
            "a whole number "
                + (max == UNBOUNDED ? "of " + min + " or more" : "from " + min + " to " + max));
      }
      return number;
    }
  }

  private static final class OneOf<T> extends Option<T> {
    private final Map<String, T> choices = new LinkedHashMap<>();

    OneOf(String label, List<T> values, T defaultValue, String help) {
      super(label, defaultValue, help);
      for (T value : values) {
        choices.put(value.toString().toLowerCase(Locale.ROOT), value);
      }
    }

    @Override
    protected T parse(String value) {
      T choice = choices.get(value.toLowerCase(Locale.ROOT));
      if (choice == null) {
        throw invalidValue(value, "one of " + String.join(", ", choices.keySet()));
      }
      return choice;
    }
  }

  private static final class Text extends Option<String> {
    private final int maxLength;

    Text(String label, int maxLength, String defaultValue, String help) {
      super(label, defaultValue, help);
      this.maxLength = maxLength;
    }

    @Override
    protected String parse(String value) {
      if (value.codePointCount(0, value.length()) > maxLength) {
        throw invalidValue(value, "at most " + maxLength + " characters long");
      }
      return value;
    }
  }
}
