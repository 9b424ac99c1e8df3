package gridsolver.judge.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import gridsolver.judge.run.TestSuite;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A problem package in Kattis's legacy format, which DOMjudge imports too.
 *
 * @param puzzle its name, which chooses the programs
 * @param number the problem's, which chooses the statement
 */
public record KattisLayout(String puzzle, int number, int memoryMb) {
  private static final Pattern EDIT = Pattern.compile("(?m)^(\\w+): (.+)\n- (.+)\n\\+ (.+)$");

  // This format has no time limit: Kattis multiplies the accepted solution's time, and rounds to
  // whole seconds. At the default of 5, a slow judge would give more than the problem's 1 s.
  private static final String SETTINGS =
      """
      name: "%s"
      uuid: %s
      source: Gridsolver, after Baekjoon %s
      limits:
        memory: %s
        time_multiplier: 3
      """;

  /** The contents by relative path. */
  public <G> Map<String, String> pack(JudgedProblem<G> problem, String seed) {
    Map<String, String> files = new LinkedHashMap<>();
    String english = statement("en");
    String title = english.substring("# ".length(), english.indexOf('\n'));
    UUID id = UUID.nameUUIDFromBytes(("gridsolver " + number + " " + seed).getBytes(UTF_8));
    files.put("problem.yaml", SETTINGS.formatted(title, id, number, memoryMb));
    files.put("problem_statement/problem.en.tex", Statement.latex(english));
    // DOMjudge takes its time limit from a file of its own, and shows no LaTeX.
    files.put("domjudge-problem.ini", "timelimit = 1\n");
    files.put("problem_statement/problem.txt", english);
    // As LaTeX, it would need a Korean font on the judge.
    files.put("attachments/statement.ko.md", statement("ko"));
    int sampleNumber = 0;
    for (Statement.Sample sample : Statement.samples(number)) {
      String name = "data/sample/" + ++sampleNumber;
      files.put(name + ".in", sample.input());
      files.put(name + ".ans", sample.output());
    }
    for (var named : TestSuite.namedCases(problem, seed).entrySet()) {
      String name = named.getKey();
      TestCase<G> next = named.getValue();
      files.put("data/secret/" + name + ".in", problem.text(next.grid()));
      files.put("data/secret/" + name + ".ans", problem.answer(next.grid()) + "\n");
      files.put("data/secret/" + name + ".desc", next.purpose() + "\n");
    }
    files.putAll(programs());
    return files;
  }

  /** Without its limits: the judge shows its own, and has its own allowance for each language. */
  private String statement(String language) {
    return Statement.markdown(number, language)
        .replaceFirst("(?ms)^## (Limits|제한)\n.*?(?=^## )", "");
  }

  /**
   * The validator and the solutions by path, from the resources under kattis/PUZZLE. Each wrong
   * solution is the accepted one with one edit, so that it is rejected for that mistake alone.
   *
   * <p>An entry of edits.txt has three lines: {@code NAME: WHY}, {@code - OLD} and {@code + NEW}.
   * An entry named for a problem's number comes first, and adapts the accepted solution to that
   * problem.
   */
  Map<String, String> programs() {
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
