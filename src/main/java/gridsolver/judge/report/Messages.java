package gridsolver.judge.report;

import gridsolver.judge.message.Message;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Formats messages in one language. */
public enum Messages {
  ENGLISH("en", Locale.ROOT),
  KOREAN("ko", Locale.KOREAN);

  /** Unlike MessageFormat, this leaves apostrophes and the digits of a number as they are. */
  private static final Pattern ARGUMENT = Pattern.compile("\\{([0-9])}");

  private final String code;
  private final Locale locale;

  Messages(String code, Locale locale) {
    this.code = code;
    this.locale = locale;
  }

  /** As {@code --lang} takes it. */
  public String code() {
    return code;
  }

  public String format(String key, Object... arguments) {
    return format(Message.of(key, arguments));
  }

  public String format(Message message) {
    String template = ResourceBundle.getBundle("messages", locale).getString(message.key());
    List<String> arguments =
        message.arguments().stream()
            .map(this::formatArgument)
            .map(Matcher::quoteReplacement)
            .toList();
    return ARGUMENT
        .matcher(template)
        .replaceAll(found -> arguments.get(Integer.parseInt(found.group(1))));
  }

  private String formatArgument(Object argument) {
    if (argument instanceof List<?> several) {
      return several.stream().map(this::formatArgument).collect(Collectors.joining(", "));
    }
    return argument instanceof Message message ? format(message) : argument.toString();
  }
}
