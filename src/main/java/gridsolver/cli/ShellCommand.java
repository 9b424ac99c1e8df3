package gridsolver.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.api.Excerpt;
import gridsolver.judge.process.Platform;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes commands that a shell reads back word for word. */
enum ShellCommand {
  POSIX("[\\w./:,+@%-][\\w./:,+@%=-]*"),
  /** PowerShell splits a flag at a dot or a colon. */
  POWERSHELL("[\\w./\\\\][\\w./\\\\:+-]*|-[\\w-]*"),
  CMD("[\\w./\\\\:+-]+");

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n]]");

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
    return usersShell().write(words);
  }

  /** The shell that started us. */
  static ShellCommand usersShell() {
    if (!Platform.isWindows()) {
      return POSIX;
    }
    // A launcher script may run between us and the user's shell, in a cmd.exe of its own.
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    return ofAncestors(
        Stream.of(parent, parent.flatMap(ProcessHandle::parent))
            .flatMap(process -> process.flatMap(each -> each.info().command()).stream())
            .toList());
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
      case POSIX ->
          "'" + CONTROL.matcher(word.replace("'", "'\\''")).replaceAll(ShellCommand::printf) + "'";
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

  /** The terminal would obey a control character, and it would not survive being copied. */
  private static String printf(MatchResult control) {
    StringBuilder octal = new StringBuilder();
    for (byte part : control.group().getBytes(UTF_8)) {
      octal.append(String.format(Locale.ROOT, "\\%03o", part & 0xff));
    }
    return Matcher.quoteReplacement("'\"$(printf '" + octal + "')\"'");
  }
}
