package gridsolver.judge.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import gridsolver.judge.JudgedProblem;
import gridsolver.judge.run.TestCase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * A problem package in Kattis's legacy format, which DOMjudge imports too.
 *
 * @param puzzle its name, which chooses the programs
 * @param number the problem's, which chooses the statement
 */
public record KattisLayout(String puzzle, int number, int memoryMb) {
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

  public <G> Pack pack(JudgedProblem<G> problem, String seed) {
    Map<String, String> files = new LinkedHashMap<>();
    String english = statement("en");
    String title = english.substring("# ".length(), english.indexOf('\n'));
    UUID id = UUID.nameUUIDFromBytes(("gridsolver " + number + " " + seed).getBytes(UTF_8));
    files.put("problem.yaml", SETTINGS.formatted(title, id, number, memoryMb));
    files.put("problem_statement/problem.en.tex", LatexStatement.of(english));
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
    Map<String, TestCase<G>> cases = Pack.namedCases(problem, seed);
    cases.forEach(
        (name, next) -> {
          files.put("data/secret/" + name + ".in", problem.text(next.grid()));
          files.put("data/secret/" + name + ".ans", problem.answer(next.grid()) + "\n");
          files.put("data/secret/" + name + ".desc", next.purpose() + "\n");
        });
    files.putAll(KattisPrograms.of(puzzle, number));
    return new Pack(files, cases.size());
  }

  /** Without its limits: the judge shows its own, and has its own allowance for each language. */
  private String statement(String language) {
    return Statement.markdown(number, language)
        .replaceFirst("(?ms)^## (Limits|제한)\n.*?(?=^## )", "");
  }
}
