package gridsolver.judge.message;

import java.util.List;
import java.util.Locale;

/**
 * A message for the user, independent of language. The key is from messages.properties. An argument
 * is a number, a text, a message, or a list of those. A user's text must already be printable.
 */
public record Message(String key, List<Object> arguments) {
  public static Message of(String key, Object... arguments) {
    return new Message(key, List.of(arguments));
  }

  /** The message for a constant: {@code report.} and {@code NO_OUTPUT} give report.no-output. */
  public static Message forConstant(String prefix, Enum<?> constant, Object... arguments) {
    return of(prefix + constant.name().toLowerCase(Locale.ROOT).replace('_', '-'), arguments);
  }
}
