package gridsolver.judge.language;

import gridsolver.judge.message.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Python: the modules and packages that it imports, and its limit on recursion. */
final class PythonSyntax implements SourceSyntax {
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?m)(?:^|[;:])[ \\t]*(?:from +(\\.*)(\\S*) +)?import\\b *(\\([^)]*|[^;\\n]+)");

  /** A learner's answer to another problem may well be called queue.py, and is no module. */
  private static final Pattern STANDARD_MODULE =
      Pattern.compile(
          "array|bisect|collections|copy|functools|heapq|itertools|math|queue|random|string|sys|time");

  private static final Pattern READING = Pattern.compile("(\\binput\\s*\\(|\\bstdin\\b)");
  private static final Pattern PRINTING = Pattern.compile("\\b(print|stdout)\\b");
  private static final Pattern TOP_LEVEL_WORK =
      Pattern.compile(
          "(?m)^((?:if|for|while|with|try)\\b|(?![\\w.]*setrecursionlimit)[\\w.]+ ?\\()");

  private static final Pattern LIMIT = Pattern.compile("setrecursionlimit\\s*\\(([^;\\n]*)\\)");
  private static final Pattern FACTOR =
      Pattern.compile("([0-9]+(?:\\.[0-9]+)?(?:e[0-9]+)?)(?:(\\^|<<)([0-9]+))?");

  private static final int DEFAULT_LIMIT = 1000;

  @Override
  public String code(Source file) {
    return file.text().replaceAll("#.*|\\\\\\R", "");
  }

  @Override
  public List<Source> uses(Source file, List<Source> program, SourceTree tree) {
    List<Source> used = new ArrayList<>();
    for (Matcher line = IMPORT.matcher(code(file)); line.find(); ) {
      int dots = Objects.requireNonNullElse(line.group(1), "").length();
      String folder = dots == 0 ? program.get(0).folder() : file.folder();
      for (String name : line.group(3).replace("(", "").split(",", -1)) {
        String module =
            Objects.requireNonNullElse(line.group(2), "") + "." + name.strip().split("\\s", 2)[0];
        String path = "./" + "../".repeat(Math.max(0, dots - 1));
        for (String part : module.split("\\.", -1)) {
          if (!part.isEmpty()) {
            tree.named(folder, path + part + ".py", path + part + "/__init__.py")
                .forEach(used::add);
            path += part + "/";
          }
        }
      }
    }
    used.removeIf(this::isAnotherProgram);
    return used;
  }

  private boolean isAnotherProgram(Source file) {
    return STANDARD_MODULE.matcher(file.stem()).matches() && contains(READING, file);
  }

  @Override
  public boolean runsAlone(Source file) {
    return contains(TOP_LEVEL_WORK, file) && contains(PRINTING, file);
  }

  @Override
  public Optional<Message> adviceOnDepth(List<Source> program, int calls) {
    String code = program.stream().map(this::code).collect(Collectors.joining("\n"));
    double limit =
        LIMIT
            .matcher(code)
            .results()
            .mapToDouble(call -> value(resolve(call.group(1), code)))
            .max()
            .orElse(DEFAULT_LIMIT);
    int digits = Math.max(6, Integer.toString(calls).length());
    return limit >= calls
        ? Optional.empty()
        : Optional.of(
            Message.of("language.recursion-limit", "sys.setrecursionlimit(10**" + digits + ")"));
  }

  /** What is assigned to the expression, if it is a name. */
  private static String resolve(String expression, String code) {
    Matcher assignment =
        Pattern.compile("(?m)^\\s*" + Pattern.quote(expression) + " *= *(.*)").matcher(code);
    return assignment.find() ? assignment.group(1) : expression;
  }

  /** A sum of products such as 2 * 10**6 + 5. A factor that is no number, as in n * m, is 0. */
  private static double value(String expression) {
    return Stream.of(expression.replaceAll("int|[ _()]", "").replace("**", "^").split("\\+", -1))
        .map(term -> Stream.of(term.split("\\*", -1)).mapToDouble(PythonSyntax::factor))
        .mapToDouble(factors -> factors.reduce(1, (a, b) -> a * b))
        .sum();
  }

  private static double factor(String text) {
    Matcher factor = FACTOR.matcher(text);
    if (!factor.matches()) {
      return 0;
    }
    double base = Double.parseDouble(factor.group(1));
    if (factor.group(2) == null) {
      return base;
    }
    double power = Double.parseDouble(factor.group(3));
    return factor.group(2).equals("^") ? Math.pow(base, power) : base * Math.pow(2, power);
  }
}
