package gridsolver.api;

import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A request's option values, each checked once, as it was read. Immutable. */
public final class Options {
  public static final Options NONE = new Options(new LinkedHashMap<>());

  private final Map<Option<?>, Object> values;

  private Options(Map<Option<?>, Object> values) {
    this.values = values;
  }

  /** Adds a value, unless it is bad or the option already has another. Null means absent. */
  public Options with(Option<?> option, @Nullable String text) {
    if (text == null) {
      return this;
    }
    Map<Option<?>, Object> more = new LinkedHashMap<>(values);
    Object value = option.parse(text);
    Object earlier = more.put(option, value);
    if (earlier != null && !earlier.equals(value)) {
      throw ApiException.invalid(
          "%s is given as both %s and %s. Give it once."
              .formatted(option, Excerpt.of(earlier.toString()), Excerpt.of(value.toString())));
    }
    return new Options(more);
  }

  /** These values, and those of {@code defaults} that they leave open. */
  public Options withDefaults(Options defaults) {
    Map<Option<?>, Object> merged = new LinkedHashMap<>(defaults.values);
    merged.putAll(values);
    return new Options(merged);
  }

  public Options without(Option<?> option) {
    Map<Option<?>, Object> fewer = new LinkedHashMap<>(values);
    fewer.remove(option);
    return new Options(fewer);
  }

  /** Each value by its option's label. Solve's values are as {@link #with} takes them. */
  public Map<String, String> toStrings() {
    Map<String, String> texts = new TreeMap<>();
    values.forEach((option, value) -> texts.put(option.label(), value.toString()));
    return texts;
  }

  /** Rejects any option but these, which are all that {@code action} takes. */
  public void requireOnly(List<Option<?>> taken, String action) {
    for (Option<?> option : values.keySet()) {
      if (!taken.contains(option)) {
        throw ApiException.invalid(
            action + " does not take " + option + ". It takes " + labels(taken) + ".");
      }
    }
  }

  static String labels(Collection<Option<?>> options) {
    return options.stream().map(Option::label).collect(Collectors.joining(", "));
  }

  public boolean has(Option<?> option) {
    return values.containsKey(option);
  }

  /** Whether these give every value of {@code others}. */
  public boolean containsAll(Options others) {
    return values.entrySet().containsAll(others.values.entrySet());
  }

  public <T> T get(Option<T> option) {
    return get(option, option.defaultValue());
  }

  @SuppressWarnings("unchecked") // Each value was made by its key's parse.
  public <T> T get(Option<T> option, T defaultValue) {
    return (T) values.getOrDefault(option, defaultValue);
  }

  public Duration timeLimit() {
    return Duration.ofMillis(get(Option.TIME_LIMIT_MS));
  }
}
