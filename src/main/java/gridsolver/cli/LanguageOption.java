package gridsolver.cli;

import gridsolver.api.Excerpt;
import gridsolver.judge.message.JudgeException;
import gridsolver.judge.report.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The flag of the commands that speak Korean. {@link Main#messages} gives the language. */
final class LanguageOption {
  private static final String FLAG = "--lang";
  private static final Set<String> COMMANDS = Set.of("statement", "check", "grade", "doctor");

  @Option(
      names = FLAG,
      paramLabel = "en|ko",
      description =
          "English, or Korean, which is model-written (default: the system's on a terminal, else en).")
  String code = "";

  /** Rejects a language that there is no bundle for. */
  static void validate(CommandLine.ParseResult command) {
    String code = command.matchedOptionValue(FLAG, Messages.ENGLISH.code());
    if (Stream.of(Messages.values()).noneMatch(each -> each.code().equals(code))) {
      throw JudgeException.of("usage.no-such-language", Excerpt.of(code));
    }
  }

  /** Reads the arguments itself, since those that picocli rejects need a language too. */
  static Messages of(List<String> arguments, boolean onTerminal) {
    if (arguments.isEmpty() || !COMMANDS.contains(arguments.get(0))) {
      return Messages.ENGLISH;
    }
    String code = onTerminal ? Locale.getDefault(Locale.Category.DISPLAY).getLanguage() : "";
    String before = "";
    for (String word : arguments.stream().takeWhile(word -> !word.equals("--")).toList()) {
      if (before.equals(FLAG) || word.startsWith(FLAG + "=")) {
        code = word.substring(word.indexOf('=') + 1);
      }
      before = word;
    }
    return code.equals(Messages.KOREAN.code()) ? Messages.KOREAN : Messages.ENGLISH;
  }
}
