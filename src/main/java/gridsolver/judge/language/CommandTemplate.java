package gridsolver.judge.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The values for the blanks of a command, such as {source}. A word with a blank is repeated for
 * each of the blank's values, so it is left out if there are none.
 */
final class CommandTemplate {
  private static final Pattern BLANK = Pattern.compile("\\{([a-z-]+)}");

  /** Node.js stops a little short of the real stack, so that an overflow is an exception. */
  private static final int SAFE_KB_PER_MB = 960;

  private final Map<String, List<String>> values = new HashMap<>();

  /** Starts with {stack-mb}, {safe-stack-kb}, and {stack}, which is the recipe's flags. */
  CommandTemplate(BuildCommand recipe, long stackMb) {
    set("stack-mb", stackMb).set("safe-stack-kb", stackMb * SAFE_KB_PER_MB);
    setAll("stack", fill(recipe.stack()));
  }

  CommandTemplate set(String name, Object value) {
    return setAll(name, List.of(value.toString()));
  }

  CommandTemplate setAll(String name, List<String> several) {
    values.put(name, several);
    return this;
  }

  List<String> fill(String command) {
    return Stream.of(command.split(" ", -1))
        .filter(word -> !word.isEmpty())
        .flatMap(this::words)
        .toList();
  }

  private Stream<String> words(String word) {
    Matcher blank = BLANK.matcher(word);
    return blank.find()
        ? Objects.requireNonNull(values.get(blank.group(1)), word).stream()
            .map(value -> word.substring(0, blank.start()) + value + word.substring(blank.end()))
        : Stream.of(word);
  }
}
