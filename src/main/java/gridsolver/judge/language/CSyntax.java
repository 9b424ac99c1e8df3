package gridsolver.judge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gridsolver.judge.message.Message;
import gridsolver.judge.process.Platform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * C and C++: headers in quotes, and the files with no main that include one of them, or define a
 * function that the program only declares.
 */
final class CSyntax implements SourceSyntax {
  private static final Pattern MAIN = Pattern.compile("\\b(main\\s*\\(|int\\s+main\\b)");
  private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*\"([^\"\\n]+)\"");
  private static final Pattern UNIT = Pattern.compile("(?i).*\\.(c|cpp|cc|cxx)");

  /** A type, a function's name and its parameters, from the start of a line. */
  private static final String FUNCTION = "(?m)^\\w[^\\n(=;]*[ *&](\\w+) *\\([^;{}]*\\)\\s*";

  private static final Pattern DECLARATION = Pattern.compile(FUNCTION + ";");
  private static final Pattern DEFINITION = Pattern.compile(FUNCTION + "\\{");

  private static final Pattern CPP_IN_C =
      Pattern.compile(
          "error: '?(?:[a-z_]+|bits/stdc\\+\\+\\.h)(?:: No such|' file not)|using namespace |std::");
  private static final Pattern VISUAL_STUDIO_FUNCTION =
      Pattern.compile("\\b_?(([fs]?scanf|[fs]?printf|strn?cpy|strcat|f(?:re)?open|memcpy)_s)\\b");
  private static final Pattern VISUAL_STUDIO_HEADER =
      Pattern.compile("((?:stdafx|pch|conio|[Ww]indows)\\.h)(?:: No such file|' file not found)");

  /** A prefix that hides scanf_s on Windows, since no other system has it. */
  private static final String HIDDEN = "windows_only_";

  @Override
  public boolean hasEntry(Source file) {
    return contains(MAIN, file);
  }

  @Override
  public List<Source> uses(Source file, List<Source> program, SourceTree tree) {
    Set<String> missing = find(DECLARATION, file).collect(Collectors.toCollection(HashSet::new));
    program.forEach(known -> find(DEFINITION, known).forEach(missing::remove));
    List<Source> units =
        Stream.of(file.folder(), program.get(0).folder())
            .distinct()
            .filter(folder -> !missing.isEmpty() || !isUnitName(file))
            .flatMap(folder -> tree.matching(folder, UNIT))
            .filter(unit -> !hasEntry(unit))
            .filter(
                unit ->
                    includes(unit, file)
                        || find(DEFINITION, unit).anyMatch(missing::contains)
                        || (unit.error() != null
                            && !isUnitName(file)
                            && unit.stem().equals(file.stem())))
            .sorted(Comparator.comparingInt(unit -> unit.path().length()))
            .toList();
    List<Source> used = new ArrayList<>();
    includedPaths(file).forEach(path -> header(path, tree).ifPresent(used::add));
    for (Source unit : units) {
      // A copy such as "board (1).c" would define everything twice.
      if (Stream.concat(program.stream(), used.stream())
          .noneMatch(known -> isUnitName(known) && Arrays.equals(known.bytes(), unit.bytes()))) {
        used.add(unit);
      }
    }
    return used;
  }

  /** Windows and macOS ignore case in a file's name, and a score must not depend on the system. */
  private static Optional<Source> header(String path, SourceTree tree) {
    Pattern anyCase =
        Pattern.compile(SourcePaths.name(path), Pattern.LITERAL | Pattern.CASE_INSENSITIVE);
    return tree.file(path)
        .or(() -> tree.matching(SourcePaths.folder(path), anyCase).findFirst())
        .map(file -> file.at(path));
  }

  @Override
  public boolean isUnit(Source file, List<Source> program) {
    return isUnitName(file) && program.stream().noneMatch(other -> includes(other, file));
  }

  @Override
  public byte[] contents(Source file, List<Source> program) {
    String text = new String(file.bytes(), ISO_8859_1);
    return Platform.isWindows() && !text.contains("WIN32") && !text.contains("WIN64")
        ? text.replaceAll("\\b[fs]?scanf_s\\b", HIDDEN + "$0").getBytes(ISO_8859_1)
        : file.bytes();
  }

  @Override
  public String restore(String message) {
    return message.replace(HIDDEN, "");
  }

  @Override
  public Optional<Message> adviceOnBuild(Source main, String errors) {
    if (main.path().toLowerCase(Locale.ROOT).endsWith(".c") && CPP_IN_C.matcher(errors).find()) {
      return Optional.of(Message.of("language.cpp-as-c"));
    }
    Matcher function = VISUAL_STUDIO_FUNCTION.matcher(errors);
    if (function.find()) {
      return Optional.of(
          Message.of("language.visual-studio-function", function.group(1), function.group(2)));
    }
    return VISUAL_STUDIO_HEADER
        .matcher(errors)
        .results()
        .findFirst()
        .map(header -> Message.of("language.visual-studio-header", header.group(1)));
  }

  private Stream<String> includedPaths(Source file) {
    return find(INCLUDE, file).flatMap(name -> SourcePaths.resolve(file.folder(), name).stream());
  }

  private boolean includes(Source includer, Source header) {
    return includedPaths(includer).anyMatch(header.path()::equalsIgnoreCase);
  }

  private static boolean isUnitName(Source file) {
    return UNIT.matcher(SourcePaths.name(file.path())).matches();
  }
}
