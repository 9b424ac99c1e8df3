package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.Excerpt;
import gridsolver.judge.process.Platform;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes commands that a shell reads back word for word. */
enum ShellCommand {
  POSIX("[\\w./:,+@%-][\\w./:,+@%=-]*"),
  /** It splits a flag at a dot or a colon. */
  POWERSHELL("[\\w./\\\\][\\w./\\\\:+-]*|-[\\w-]*"),
  CMD("[\\w./\\\\:+-]+");

  /** A launcher script may stand between us and the user's shell, with a cmd.exe of its own. */
  private static final int MOST_ANCESTORS = 2;

  private final Pattern plainWord;

  ShellCommand(String plainWord) {
    this.plainWord = Pattern.compile(plainWord);
  }

  /** This program, started as it was for this run, with the given arguments. */
  static String ofGridsolver(List<String> arguments) {
    String launcher = System.getProperty("gridsolver.command");
    String classPath = System.getProperty("java.class.path");
    List<String> words = new ArrayList<>();
    if (launcher != null) {
      words.add(launcher);
    } else if (classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)) {
      words.addAll(List.of("java", "-jar", classPath));
    } else {
      words.addAll(List.of("java", "-cp", classPath, Main.class.getName()));
    }
    words.addAll(arguments);
    return of(words);
  }

  /** For the shell that started us. */
  static String of(List<String> words) {
    return usersShell().write(words);
  }

  private static ShellCommand usersShell() {
    if (!Platform.isWindows()) {
      return POSIX;
    }
    List<String> ancestors =
        Stream.iterate(
                ProcessHandle.current().parent(),
                Optional::isPresent,
                each -> each.flatMap(ProcessHandle::parent))
            .limit(MOST_ANCESTORS)
            .map(each -> each.flatMap(process -> process.info().command()).orElse(""))
            .toList();
    return ofAncestors(ancestors);
  }

  /** Takes the paths of a Windows process's parent and grandparent. */
  static ShellCommand ofAncestors(List<String> programs) {
    for (String program : programs) {
      if (program.matches("(?i).*\\\\(powershell|pwsh)\\.exe")) {
        return POWERSHELL;
      }
      if (program.matches("(?i).*\\\\(ba|z)?sh\\.exe")) {
        return POSIX;
      }
    }
    return CMD;
  }

  String write(List<String> words) {
    String line = words.stream().map(this::quote).collect(Collectors.joining(" "));
    return this == POWERSHELL && line.startsWith("'") ? "& " + line : line;
  }

  private String quote(String word) {
    if (plainWord.matcher(word).matches()) {
      return word;
    }
    return switch (this) {
      case POSIX -> quoteForPosix(word);
      case POWERSHELL -> "'" + visible(word).replaceAll("['\u2018-\u201b]", "$0$0") + "'";
      // Quotes do not keep cmd from expanding %NAME%. The program reads \" as a quote.
      case CMD ->
          '"'
              + visible(word)
                  .replaceAll("(\\\\+)(?=[\"%]|$)", "$1$1")
                  .replace("\"", "\"\"")
                  .replace("%", "\"^%\"")
              + '"';
    };
  }

  /** No Windows file has a control character in its name, and the terminal would obey one. */
  private static String visible(String word) {
    return Excerpt.printable(word, Integer.MAX_VALUE);
  }

  private static String quoteForPosix(String word) {
    StringBuilder quoted = new StringBuilder("'");
    for (int index = 0; index < word.length(); index++) {
      char character = word.charAt(index);
      if (character == '\'') {
        quoted.append("'\\''");
      } else if (Character.isISOControl(character) && character != '\n') {
        // The terminal would obey the character itself, and it would not survive being copied.
        quoted.append("'\"$(printf '");
        for (byte part : String.valueOf(character).getBytes(UTF_8)) {
          quoted.append(String.format(Locale.ROOT, "\\%03o", part & 0xff));
        }
        quoted.append("')\"'");
      } else {
        quoted.append(character);
      }
    }
    return quoted.append('\'').toString();
  }
}
