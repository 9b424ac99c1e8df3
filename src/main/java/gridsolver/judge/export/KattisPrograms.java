package gridsolver.judge.export;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A package's validator and solutions, from the resources under kattis/PUZZLE. Each wrong solution
 * is the accepted one with one edit, so that it is rejected for that mistake alone.
 *
 * <p>An entry of edits.txt has three lines: {@code NAME: WHY}, {@code - OLD} and {@code + NEW}. One
 * that is named for a problem's number comes first, and fits the accepted solution to that problem.
 */
final class KattisPrograms {
  private static final Pattern EDIT = Pattern.compile("(?m)^(\\w+): (.+)\n- (.+)\n\\+ (.+)$");

  private KattisPrograms() {}

  /** The sources, by their paths in the package. */
  static Map<String, String> of(String puzzle, int number) {
    String folder = "kattis/" + puzzle + "/";
    String accepted = Statement.resource(folder + "accepted.cpp");
    Map<String, String> files = new LinkedHashMap<>();
    for (MatchResult edit :
        EDIT.matcher(Statement.resource(folder + "edits.txt")).results().toList()) {
      String name = edit.group(1);
      if (name.equals(Integer.toString(number))) {
        accepted = apply(edit, accepted);
      } else if (!Character.isDigit(name.charAt(0))) {
        files.put(
            "submissions/wrong_answer/" + name + ".cpp",
            "// Wrong on purpose: " + edit.group(2) + "\n\n" + apply(edit, accepted));
      }
    }
    files.put("submissions/accepted/plain.cpp", accepted);
    files.put("input_validators/validate.cpp", Statement.resource(folder + "validate.cpp"));
    return files;
  }

  private static String apply(MatchResult edit, String source) {
    if (!source.contains(edit.group(3))) {
      throw new IllegalStateException("The accepted solution has no " + edit.group(3));
    }
    return source.replace(edit.group(3), edit.group(4));
  }
}
